"""The hidden notes in a zip from the page: whose work it is, for what, and which file runs."""

import unicodedata
from pathlib import Path
from typing import Any, NamedTuple

from quarters.core.disk import read_file
from quarters.core.messages import InputError, Message
from quarters.project.archives import HAND_IN, NOTE, read_note

LONGEST_NAME = 100


class HandIn(NamedTuple):
    pupil: str
    assignment: str  # its id
    title: str
    time: str  # by the pupil's clock, in ISO 8601 and UTC


def has_note(folder: Path) -> bool:
    return (folder / NOTE).is_file() or (folder / HAND_IN).is_file()


def hand_in_of(folder: Path, name: str) -> HandIn | None:
    """`name` is the zip's, for a complaint."""
    note = _note(folder / HAND_IN, name)
    return HandIn(*(_text(note.get(field)) for field in HandIn._fields)) if note else None


def game_of(folder: Path, name: str) -> str:
    """The one of our games that the project began as."""
    return _text(_note(folder / NOTE, name).get("game"))


def entry_in(folder: Path, name: str) -> Path | None:
    entry = _note(folder / NOTE, name).get("entry")
    programs = folder.rglob("*.py") if entry else ()
    return next((path for path in programs if path.relative_to(folder).as_posix() == entry), None)


def _text(value: object) -> str:
    plain = (
        " ".join(value.encode(errors="replace").decode().split()) if isinstance(value, str) else ""
    )
    return unicodedata.normalize("NFC", plain)[:LONGEST_NAME]


def _note(path: Path, name: str) -> dict[str, Any]:
    if not path.is_file():
        return {}
    note = read_note(read_file(path), name)
    if note is None:
        raise InputError(Message("{name} is damaged, or is not a zip file.", name=name))
    return note
