"""The state of the process that belongs to a program, and is in place only while it runs."""

import codecs
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from quarters.core.program_files.view import FileView, turn

_chdir = os.chdir  # the real one, which follows no view


class _Sink(io.BufferedIOBase):
    """The buffer behind the program's stdout and stderr, which passes their text to the host."""

    name = "<output>"

    def __init__(self, write: Callable[[str], None], is_terminal: bool) -> None:
        self._write, self._is_terminal = write, is_terminal
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._is_terminal

    def write(self, data: Any, /) -> int:
        self._write(self._decoder.decode(data))
        return len(data)

    def close(self) -> None:
        """A program may wrap this anew, and the old wrapper closes it on its way out."""


def output_to(write: Callable[[str], None], is_terminal: bool = False) -> io.TextIOWrapper:
    return io.TextIOWrapper(_Sink(write, is_terminal), "utf-8", "replace", "\n", write_through=True)


class Input(io.TextIOBase):
    """The program's `sys.stdin`, which asks the host for each line."""

    encoding = "utf-8"

    def __init__(self, read_line: Callable[[], str | None]) -> None:
        self._read_line = read_line

    def readable(self) -> bool:
        return True

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        line = self._read_line()
        return "" if line is None else line + "\n"

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))


class Surroundings:
    """The program's `__main__`, modules, working folder, view of the files and streams.

    dataclasses, pickle and pathlib look for these in the process itself, where the code that drives
    the run has its own. So a driver calls `enter` before it lets the program run, and `leave` when
    the program pauses or ends. This object holds whichever set is not in the process.
    """

    def __init__(
        self,
        folder: Path,
        main: ModuleType,
        open_file: Callable[..., Any],
        view: FileView,
        **system: Any,
    ) -> None:
        self._is_entered = False
        # pathlib opens files with these, and would take the system's encoding.
        self._io: tuple[Any, Any] = open_file, lambda encoding, stacklevel=2: encoding
        self._view: FileView | None = view
        self._folder = str(folder)
        self._modules: dict[str, ModuleType | None] = {"__main__": main}
        # With "" on the path, our own imports would find the learner's files.
        self._system = {"path": [place for place in sys.path if place], **system}

    def publish(self, module: ModuleType, is_needed: Callable[[str], bool]) -> None:
        """Put one of the program's modules in sys.modules, unless it would hide a needed one."""
        name = module.__name__
        top = name.partition(".")[0]
        if top in self._modules or not is_needed(top):
            self._modules.setdefault(name, sys.modules.get(name))
            sys.modules[name] = module

    def published(self) -> list[str]:
        """The names in sys.modules that are the program's."""
        return list(self._modules)

    def enter(self) -> None:
        """Put the program's surroundings into the process, and keep the driver's."""
        if self._is_entered:
            raise RuntimeError("It is the program's turn already.")
        self._is_entered = True
        self._exchange()

    def leave(self) -> None:
        """Put the driver's surroundings back, and keep the program's as it has changed them."""
        if not self._is_entered:
            raise RuntimeError("It is not the program's turn.")
        self._is_entered = False
        self._exchange()

    def _exchange(self) -> None:
        for name, module in self._modules.items():
            self._modules[name] = sys.modules.pop(name, None)
            if module is not None:
                sys.modules[name] = module
        for name, value in self._system.items():
            self._system[name] = getattr(sys, name)
            setattr(sys, name, value)
        theirs = io.open, io.text_encoding
        vars(io)["open"], vars(io)["text_encoding"] = self._io
        self._io = theirs
        self._view, turn.view = turn.view, self._view
        folder, self._folder = self._folder, os.getcwd()
        _chdir(folder)
