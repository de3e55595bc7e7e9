"""What a command tells about a project that it has opened."""

import posixpath
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from quarters.core.messages import InputError, Message
from quarters.core.outputs import start_of
from quarters.core.program_files.finding import MANIFEST, MOST_LEVELS
from quarters.project.decoding import decode
from quarters.project.earlier_outputs import is_named
from quarters.project.file_kinds import ASSETS
from quarters.project.project import Project

MOST_OF_A_KIND = 8


def listing(project: Project) -> str:
    """Many pictures or sounds in one folder are counted. Any other file is always named."""
    names = [_as_on_disk(project, name) for name in project.files]
    kinds = [_kind_of(name) for name in names]
    counts = Counter(filter(None, kinds))
    items = (
        f"{kind} ({counts[kind]})" if counts[kind] > MOST_OF_A_KIND else name
        for name, kind in zip(names, kinds, strict=True)
    )
    text = ", ".join(dict.fromkeys(items))
    return "".join(sign if sign.isprintable() else "?" for sign in text)


def empty_listing() -> Message:
    return Message(
        "The program lists a folder, but its files were left out, since they may be private. "
        "Move the program and what it needs into a folder of their own, and give that folder."
    )


def guessed_encodings(project: Project, encoding: str | None) -> list[Message]:
    """A source that cannot be read at all is left to the run, which may never need it."""
    notices: list[Message] = []
    for name, data in project.files.items():
        if name in (project.entry, MANIFEST) or name.endswith(".py"):
            with suppress(InputError):
                decode(name, data, None if name == MANIFEST else encoding, notices.append)
    return notices


def notices_on(project: Project, encoding: str | None) -> list[Message]:
    """What was guessed or left out when a submission was opened."""
    return guessed_encodings(project, encoding) + [empty_listing()] * project.has_empty_listing


def inputs_of(project: Project, is_output: Callable[[bytes], object]) -> list[Path]:
    """Its files on disk, but for earlier outputs that merely lie in its folder."""
    sources = [data for name, data in project.files.items() if name.endswith(".py")]

    def is_unused_output(path: Path) -> bool:
        return bool(is_output(start_of(path))) and not is_named(path, sources)

    return [path for path in set(project.places.values()) if not is_unused_output(path)]


def _as_on_disk(project: Project, name: str) -> str:
    """With ../ for what comes from a folder above."""
    path, entry = project.places.get(name), project.places.get(project.entry)
    if not (path and entry) or "/" in project.entry:
        return name
    origin = entry.parent
    for level, folder in enumerate(origin.parents[:MOST_LEVELS], 1):
        if path == folder / name and not path.is_relative_to(origin):
            return "../" * level + name
    return name


def _kind_of(name: str) -> str:
    ending = posixpath.splitext(name)[1].lower()
    return posixpath.join(posixpath.dirname(name), f"*{ending}") if ending in ASSETS else ""
