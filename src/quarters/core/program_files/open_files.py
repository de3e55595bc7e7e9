"""The files that a program has open for writing."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from quarters.core.disk import unwritable
from quarters.core.messages import Message


class OpenFiles:
    """Tracks the program's open files, so that `Run` can flush them when it ends.

    It holds them weakly, so that a file which the program drops closes at once, as in Python.
    """

    def __init__(self, say: Callable[[Message], None]) -> None:
        self._say = say
        self._paths: WeakKeyDictionary[Any, Path | None] = WeakKeyDictionary()
        self._shelves: WeakValueDictionary[int, Any] = WeakValueDictionary()

    def add(self, file: Any) -> Any:
        if file.writable() and file.seekable():  # flushing a pipe may wait for ever
            is_named = not isinstance(file.name, int)
            self._paths[file] = Path(os.path.abspath(os.fsdecode(file.name))) if is_named else None
        return file

    def add_shelf(self, shelf: Any) -> Any:
        self._shelves[id(shelf)] = shelf
        return shelf

    def paths(self) -> set[Path]:
        return {path for _, path in self._still_open() if path}

    def flush(self) -> None:
        for shelf in list(self._shelves.values()):
            try:
                shelf.sync()
            except Exception as error:  # pickling runs the program's own code
                self._say(unwritable("shelve", error).message)
        for file, path in self._still_open():
            try:
                file.flush()
            except OSError as error:
                self._say(unwritable(path.name if path else str(file.name), error.strerror).message)

    def _still_open(self) -> list[tuple[Any, Path | None]]:
        found = []
        for file, path in self._paths.copy().items():
            with suppress(ValueError):  # its buffer has been detached
                if not file.closed:
                    found.append((file, path))
        return found
