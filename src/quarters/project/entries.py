"""Which file of a folder or a zip is its program."""

import posixpath
from collections.abc import Collection

from quarters.core.messages import InputError, Message
from quarters.core.program_files.finding import fold

MAIN_FILES = ("main.py", "__main__.py")
MOST_CHOICES = 30


def entry_among(files: Collection[str], folder: str, chosen: str | None, top: str = "") -> str:
    """`top` is the folder in a zip that holds all its files, which `chosen` may begin with."""
    programs = [name for name in files if name.lower().endswith(".py")]
    if chosen is not None:
        wanted = fold(posixpath.normpath(chosen.replace("\\", "/")))
        readings = wanted, wanted.removeprefix(f"{fold(top or folder)}/")
        alike = (name for reading in readings for name in files if fold(name) == reading)
        if found := chosen if chosen in files else next(alike, None):
            return found
    if not programs:
        raise InputError(Message("The folder {name} holds no Python file.", name=folder))
    if chosen is not None:
        raise InputError(
            Message(
                "{name} holds no file named {entry}. Give --entry one of these: {files}",
                name=folder,
                entry=chosen,
                files=_choices(programs),
            )
        )
    depth = min(name.count("/") for name in programs)
    nearest = [name for name in programs if name.count("/") == depth]
    # In several folders lie several programs, whatever their names.
    inner, *others = {posixpath.dirname(name) for name in nearest}
    for usual in () if others else (*MAIN_FILES, f"{posixpath.basename(inner) or folder}.py"):
        if posixpath.join(inner, usual) in nearest:
            return posixpath.join(inner, usual)
    if len(nearest) == 1:
        return nearest[0]
    raise InputError(
        Message(
            "The folder {name} has no main.py. Name the file to run with --entry: {files}",
            name=folder,
            files=_choices(nearest),
        )
    )


def _choices(programs: list[str]) -> str:
    return ", ".join(programs[:MOST_CHOICES] + ["…"] * (len(programs) > MOST_CHOICES))
