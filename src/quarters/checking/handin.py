"""The hidden notes in a zip from the page: whose work it is, and which file runs."""

import unicodedata
import zipfile
from pathlib import Path
from typing import Any

from quarters.core.disk import read_file
from quarters.core.messages import InputError, Message
from quarters.project.archives import HAND_IN, NOTE, read_note

LONGEST_NAME = 100


def is_hand_in(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return HAND_IN in archive.namelist()
    except (OSError, ValueError, RuntimeError, zipfile.BadZipFile):
        return False


def pupil_in(folder: Path, name: str) -> str | None:
    """`name` is the zip's, for a complaint."""
    pupil = _note(folder / HAND_IN, name).get("pupil")
    if not isinstance(pupil, str):
        return None
    plain = " ".join(pupil.encode(errors="replace").decode().split())
    return unicodedata.normalize("NFC", plain)[:LONGEST_NAME]


def entry_in(folder: Path, name: str) -> Path | None:
    entry = _note(folder / NOTE, name).get("entry")
    return next((path for path in folder.glob("*.py") if path.name == entry), None)


def _note(path: Path, name: str) -> dict[str, Any]:
    if not path.is_file():
        return {}
    note = read_note(read_file(path), name)
    if note is None:
        raise InputError(Message("{name} is damaged, or is not a zip file.", name=name))
    return note
