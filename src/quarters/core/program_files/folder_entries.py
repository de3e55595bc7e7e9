"""What os.scandir gives a program: the entries in one order, wherever the files really lie."""

import os
from typing import Any, Self

from quarters.core.program_files.finding import Name


class Entry:
    """Takes the place of an `os.DirEntry`.

    Its path begins with the folder as the program named it, on which pathlib relies.
    """

    def __init__(self, folder: Name, real: os.DirEntry[str]) -> None:
        self.path = os.path.join(folder, real.name)
        self._real = real

    def __fspath__(self) -> str:
        return self.path

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


class Entries:
    """Takes the place of the iterator that `os.scandir` returns. Disks list in any order."""

    def __init__(self, folder: Name | None, real: list[os.DirEntry[str]]) -> None:
        """Without a folder, the entries have the right paths as they are."""
        ordered = sorted(real, key=lambda each: each.name)
        self._entries = (each if folder is None else Entry(folder, each) for each in ordered)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Entry | os.DirEntry[str]:
        return next(self._entries)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._entries.close()
