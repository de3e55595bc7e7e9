"""What os.scandir gives for a folder whose files lie elsewhere, or in several places."""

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
    """Takes the place of the iterator that `os.scandir` returns."""

    def __init__(self, folder: Name, real: list[os.DirEntry[str]]) -> None:
        self._entries = (Entry(folder, each) for each in real)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Entry:
        return next(self._entries)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._entries.close()
