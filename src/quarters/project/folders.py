"""What a folder holds for a program."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath
from typing import TypeVar

from quarters.core.library_table import DECLARED

_NOT_THE_PROGRAMS = {"__pycache__", "__MACOSX", "node_modules", "venv", "Thumbs.db", "Icon\r"}
ENVIRONMENT_MARK = "pyvenv.cfg"  # at the top of a virtual environment, whatever that is named
_CARRIED = {each.name: each.carried for each in DECLARED.values() if each.carried}
P = TypeVar("P", bound=PurePath)


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _NOT_THE_PROGRAMS


def is_carried(path: P, exists: Callable[[P], bool]) -> bool:
    """Whether it is a library's own file or folder, in a copy of one that Quarters supplies."""
    copy = _CARRIED.get(path.parent.name)
    return bool(copy and path.name in copy["files"] and exists(path.parent / copy["mark"]))


def belongs(path: Path, root: Path) -> bool:
    """Hidden files, tools' folders, libraries and links that lead out of the root do not."""
    if is_clutter(path.name) or os.path.exists(path / ENVIRONMENT_MARK):
        return False
    if is_carried(path, os.path.exists):
        return False
    return not os.path.islink(path) or (
        os.path.isfile(path) and path.resolve().is_relative_to(root)
    )


def children_of(folder: Path, root: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if belongs(path, root)]


def files_in(path: Path, root: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.is_dir():
        for child in children_of(path, root):
            yield from files_in(child, root)
