"""An error as the learner sees it: their own files and lines, and none of ours."""

import traceback
from collections.abc import Mapping
from typing import NamedTuple

from quarters.core.messages import Message

MOST_CALLERS = 8


class Source(NamedTuple):
    name: str
    text: str


class Place(NamedTuple):
    name: str
    line: int
    code: str
    function: str


class Mistake(NamedTuple):
    """What an editor marks."""

    name: str
    line: int
    what: str


def places_of(error: BaseException, sources: Mapping[str, Source]) -> list[Place]:
    """Where in the program the error happened, and the calls that led there, innermost first."""
    steps = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError) and error.filename:
        steps.append((error.filename, error.lineno or 1, "<module>"))
    places = []
    for filename, line, function in reversed(steps):
        if filename in sources and line:
            name, text = sources[filename]
            lines = text.split("\n")
            places.append(Place(name, line, lines[min(line, len(lines)) - 1].strip(), function))
    return places


def report(
    error: BaseException, sources: Mapping[str, Source], language: str, what: Message | None = None
) -> str:
    """Where, what, the line, and who called it."""
    said = what.text(language) if what else summary(error)
    places = places_of(error, sources)
    if not places:
        return said + "\n"
    first, *callers = places
    lines = [
        Message("{name}, line {line}: {what}", name=first.name, line=first.line, what=said).text(
            language
        ),
        f"    {first.code}",
    ]
    for place in list(dict.fromkeys(callers))[:MOST_CALLERS]:
        called = Message("Called from {name}, line {line}:", name=place.name, line=place.line)
        lines += [called.text(language), f"    {place.code}"]
    return "\n".join(lines) + "\n"


def mistake_of(
    error: BaseException, sources: Mapping[str, Source], language: str, what: Message | None = None
) -> Mistake | None:
    said = what.text(language) if what else summary(error)
    return next(
        (Mistake(place.name, place.line, said) for place in places_of(error, sources)), None
    )


def summary(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    try:
        text = str(error)
    except Exception:  # the program's own __str__ may be broken too
        text = ""
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
