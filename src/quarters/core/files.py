"""Finding a program's files by the names that it uses for them."""

import os
import unicodedata
from pathlib import Path


def fold(name: str) -> str:
    """A name without what differs between systems: letter case, and how accents are stored."""
    return unicodedata.normalize("NFC", name).casefold()


def find_file(name: "str | os.PathLike[str]", folder: Path) -> Path | None:
    """The file that the name would mean on Windows, from the working folder or from this one."""
    text = os.fspath(name)
    for base in (Path.cwd(), folder):
        if os.path.isfile(base / text):
            return base / text
        wanted = base / text.replace("\\", "/")
        found = _nearest(wanted)
        if found and found.is_file():
            return found
    return None


def _nearest(path: Path) -> Path | None:
    if os.path.exists(path):
        return path
    parent = _nearest(path.parent) if path.parent != path else None
    if parent is None or not parent.is_dir():
        return None
    if path.name == "..":
        return parent.parent
    names = (name for name in sorted(os.listdir(parent)) if fold(name) == fold(path.name))
    return next((parent / name for name in names), None)


def find_within(folder: Path, name: str) -> Path | None:
    """The file of exactly this name, if it lies inside the folder."""
    path = (folder / name).resolve()
    return path if path.is_relative_to(folder.resolve()) and path.is_file() else None
