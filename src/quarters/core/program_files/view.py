"""Decides which real file each of a program's paths means.

A program in a subfolder of its project also finds the files beside it, and a program that runs in a
copy changes only that copy.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from quarters.core.program_files.finding import Name, as_stored, folders_above
from quarters.core.program_files.open_files import OpenFiles
from quarters.core.program_files.project_copy import ProjectCopy, is_a_device


class FileView:
    """Translates one run's paths. The functions of `calls.py` ask it.

    Its methods must be called while no view is in use, since they look at the real disk.
    """

    def __init__(
        self, top: Path, entry: str, copy: ProjectCopy | None, open_files: OpenFiles
    ) -> None:
        self.open_files = open_files
        self.top, self.entry, self.copy = top, entry, copy
        self.beside = (top / entry).parent if "/" in entry else None
        self.lists_beside = False  # never during a walk, which would meet those files twice
        # In the page there are no real files to guard.
        self._guard = copy if sys.platform != "emscripten" else None

    @property
    def is_plain(self) -> bool:
        """Whether every path that is read leads where it says."""
        return not (self.beside or (self._guard and self._guard.is_changed))

    def to_read(self, name: str, follows: bool = True) -> str:
        name = self._near(name)
        if not (self._guard and self._guard.is_changed) or self._is_in_project(name):
            return name
        link = _resolved(name, follows=False)
        path = self._guard.to_read(link)
        if follows and path.is_symlink():
            link = _resolved(path)
            path = self._guard.to_read(link)
        return name if path == link else str(path)

    def to_write(self, name: str, follows: bool = True, **how: bool) -> str:
        """See `ProjectCopy.to_write`."""
        name = self._near(name)
        if not self._guard or not name or is_a_device(Path(os.path.abspath(name))):
            return name
        path = _resolved(self.to_read(name, follows=False) if follows else name, follows)
        if not self._guard.holds(Path(os.path.abspath(name))) and follows:
            path = self._guard.real(path)
        twin = self._guard.to_write(path, **how)
        return name if twin == _resolved(name, follows) else str(twin)

    def note_removal(self, name: str) -> None:
        if self._guard:
            self._guard.note_removal(_resolved(name, follows=False))

    def to_list(self, name: str, lists_beside: bool) -> dict[str, Path] | None:
        """The names in a folder, each with the folder that holds it. None if nothing is merged."""
        folder = _resolved(self.to_read(name))
        if self._guard and self._guard.is_changed and not self._guard.holds(folder):
            return self._guard.to_list(folder)
        other = self._from_beside(name) if lists_beside else None
        if other and other != folder and other.is_dir():
            return {inner: each for each in (other, folder) for inner in os.listdir(each)}
        return None

    def holds_real_files(self, name: str) -> bool:
        """Whether it is a folder outside the project that is not empty, whatever its twin is."""
        if not self._guard or self._is_in_project(name):
            return False
        folder = self._guard.real(_resolved(name))
        return folder.is_dir() and bool(self._guard.to_list(folder))

    def left_out(self, name: Name) -> Path | None:
        """The real file or folder that the name would find, if the copy lacks it."""
        if not self.copy:
            return None
        name = os.fspath(name).replace("\\", "/")
        folders = [self.copy.real(each) for each in (Path.cwd(), self.beside or self.top)]
        for folder in (*folders, *folders_above(self.copy.real(self.top))):
            meant = self.copy.real(Path(os.path.normpath(folder / name)))
            if (found := as_stored(meant)) and self.copy.lacks(found):
                return found
        return None

    def _near(self, name: str) -> str:
        """What the project's top lacks may lie beside the program. So may a new file's folder."""
        if not self.beside or os.path.lexists(name) or not (other := self._from_beside(name)):
            return name
        has_folder = os.path.isdir(os.path.dirname(os.path.abspath(name)))
        is_meant = os.path.lexists(other) or (not has_folder and other.parent.is_dir())
        return str(other) if name and is_meant else name

    def _from_beside(self, name: str) -> Path | None:
        if not self.beside or Path(os.path.abspath(name)).anchor != self.top.anchor:
            return None
        other = Path(os.path.normpath(self.beside / os.path.relpath(name or ".", self.top)))
        return other if other.is_relative_to(self.top) else None

    def _is_in_project(self, name: str) -> bool:
        """A quick test, since games load their pictures in every frame."""
        return os.path.abspath(name).startswith(f"{self.top}{os.sep}")


class _Turn(threading.local):
    """Holds, for each thread, the view of the program that is running on it."""

    view: FileView | None = None


turn = _Turn()  # other threads are the host's, and see the files as they are


@contextmanager
def using(view: FileView | None) -> Iterator[None]:
    """With None, Quarters works on files of its own during a program's turn."""
    earlier, turn.view = turn.view, view
    try:
        yield
    finally:
        turn.view = earlier


def actual(name: Name) -> str:
    """Where the name leads for the program whose turn it is."""
    view = turn.view
    with using(None):
        return view.to_read(os.fspath(name)) if view else os.fspath(name)


def _resolved(name: Name, follows: bool = True) -> Path:
    folder, last = os.path.split(os.fspath(name))
    if follows or last in ("", ".", ".."):
        return Path(os.path.realpath(name))
    return Path(os.path.realpath(folder), last)
