"""Finds the lines that a lesson names."""

import textwrap

from quarters.core.messages import InputError, Message
from quarters.course.folder import Place
from quarters.course.source import Source, Statement


def excerpt(source: Source, shown: Source, names: list[str], at: Place) -> str:
    """The names are looked up in `source`, and the lines cut from its translation."""
    text, end = "", None
    for name in names:
        lines = _lines_of(source, name, at)
        if end is not None and end != lines.start:
            text += "\n"
        if end is None or lines.stop != end:  # two names may share a line
            text += textwrap.dedent("".join(shown.lines[index] + "\n" for index in lines))
        end = lines.stop
    return text


def _lines_of(source: Source, name: str, at: Place) -> range:
    first, _, last = (name, "", "") if name.startswith('"') else name.partition("..")
    opening, closing = _find(source, first), _find(source, last or first)
    if not opening or not closing or closing.last_line < opening.first_line:
        raise InputError(
            Message(
                "{name}, line {line}: The excerpt {excerpt} is not in {file}, or not just once.",
                excerpt=name,
                file=source.name,
                **at,
            )
        )
    start = opening.first_line - 1
    while start and source.lines[start - 1].lstrip().startswith(("#", "@")):
        start -= 1
    return range(start, closing.last_line)


def _find(source: Source, name: str) -> Statement | None:
    if name.startswith('"'):
        found = [
            statement
            for statement in source.all_statements()
            if source.lines[statement.first_line - 1].lstrip().startswith(name[1:-1])
        ]
        return found[0] if len(found) == 1 else None
    statement, level = None, source.statements
    for part in name.split("."):
        statement = next((each for each in level if part in each.names), None)
        level = statement.body if statement else []
    return statement
