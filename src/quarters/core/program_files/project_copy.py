"""A run's temporary copy of its project, which also takes what the program changes elsewhere.

The copy lies as deep in its temporary folder as the project does on the disk. Every real path so
has a twin in there, and `../../high.txt` leads to the twin of the file that it meant. This guards
against accidents. It is no sandbox.
"""

import os
import shutil
import tempfile
from pathlib import Path

from quarters.core.program_files.finding import COPY_PARENT, COPY_PREFIX, MOST_LEVELS

_DRIVES = "_drives"
_DEVICES = ("/dev/", "\\\\.\\")


class ProjectCopy:
    """The temporary folder of one run. `FileView` asks it where to read and to write."""

    def __init__(self, origin: Path | None) -> None:
        self._temporary = tempfile.TemporaryDirectory(
            prefix=COPY_PREFIX, ignore_cleanup_errors=True
        )
        self._root = Path(self._temporary.name).resolve()
        if not (origin and origin.name):  # then it stands for a folder that is nowhere
            origin = Path(self._root.anchor, *[self._root.name] * MOST_LEVELS, "project")
        self._origin = origin = origin.absolute()
        levels = ["_up"] * (len(origin.parents) - 1)
        self.folder = self._root.joinpath(*levels, COPY_PARENT, origin.name)
        self.folder.mkdir(parents=True)
        self.is_changed = False
        self._removed: set[Path] = set()  # real paths, with all below them

    def discard(self) -> None:
        self._temporary.cleanup()

    def holds(self, path: Path) -> bool:
        return path.is_relative_to(self._root)

    def real(self, path: Path) -> Path:
        """The path that one in the copy stands for."""
        if not self.holds(path):
            return path
        match path.relative_to(self._root).parts:
            case (first, drive, *rest) if first == _DRIVES:
                return Path(bytes.fromhex(drive).decode(), *rest)
        return _moved(path, self.folder, self._origin)

    def lacks(self, real: Path) -> bool:
        """Whether it was never copied."""
        return not (os.path.lexists(self._twin(real)) or self._is_removed(real))

    def to_read(self, path: Path) -> Path:
        """A real file, until the program changes it. A path in the copy never leaves that."""
        twin = self._twin(self.real(path))
        if self.holds(path):
            return twin
        is_replaced = os.path.lexists(twin) and not (twin.is_dir() and path.is_dir())
        return twin if is_replaced or self._is_removed(path) else path

    def to_list(self, folder: Path) -> dict[str, Path]:
        """The names in a real folder, each with the folder that now holds it."""
        twin = self._twin(folder)
        found = {name: folder for name in os.listdir(folder) if not self._is_removed(folder / name)}
        for name in os.listdir(twin) if twin.is_dir() else ():
            if (
                twin / name not in self.folder.parents
                and self.to_read(folder / name) == twin / name
            ):
                found[name] = twin
        return found

    def to_write(
        self, path: Path, *, keeps: bool, is_new: bool = False, whole: bool = False
    ) -> Path:
        """The twin, made like the real file, so that a call does to it what it would to that.

        `keeps` says that the content matters, `is_new` that the call fails on a file that is there,
        and `whole` that it concerns all within a folder.
        """
        self.is_changed = True
        real = self.real(path)
        twin = self._twin(real)
        if path.is_relative_to(self.folder):  # there a run depends on its project's files alone
            return path
        if os.path.isdir(real.parent) and not self._is_removed(real.parent):
            twin.parent.mkdir(parents=True, exist_ok=True)
        if not (is_new and self.holds(path)):
            self._bring(real, twin, keeps, whole)
        return twin

    def note_removal(self, twin: Path) -> None:
        self._removed.add(self.real(twin))

    def _bring(self, real: Path, twin: Path, keeps: bool, whole: bool) -> None:
        if self._is_removed(real) or self.holds(real):
            return
        if real.is_dir() and not real.is_symlink():
            twin.mkdir(exist_ok=True)
            for inner in real.iterdir() if whole else ():
                self._bring(inner, self._twin(inner), keeps, whole)
        elif os.path.lexists(real) and not os.path.lexists(twin):
            if real.is_symlink() or (keeps and real.is_file()):
                shutil.copy2(real, twin, follow_symlinks=False)
            else:
                twin.touch()

    def _twin(self, real: Path) -> Path:
        if real.anchor != self._origin.anchor:  # on another of Windows' drives
            return self._root.joinpath(_DRIVES, real.anchor.encode().hex(), *real.parts[1:])
        return _moved(real, self._origin, self.folder)

    def _is_removed(self, real: Path) -> bool:
        return not self._removed.isdisjoint((real, *real.parents))


def is_a_device(path: Path) -> bool:
    """Such as /dev/null or a pipe, which keep nothing that a write could destroy."""
    is_special = os.path.exists(path) and not (path.is_file() or path.is_dir())
    return is_special or (str(path).startswith(_DEVICES) and path.parent.name in ("dev", "fd", ""))


def _moved(path: Path, old: Path, new: Path) -> Path:
    return Path(os.path.normpath(new / os.path.relpath(path, old)))
