"""Tcl's variables, by which a value is shared between the program and its widgets."""

from collections.abc import Callable
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from quarters.libraries.tk.delivery import call


class Trace(NamedTuple):
    modes: tuple[str, ...]  # "read", "write" or "unset", or their first letters
    callback: Callable[[str, str, str], object]


class Cell:
    def __init__(self, name: str) -> None:
        self.name = name
        self.value: Any = None  # None until it is first set
        self.writes = 0
        self.traces: dict[str, Trace] = {}
        self.watchers: dict[Callable[[], object], None] = {}  # of widgets
        self._is_traced = False  # as in Tcl, a trace may use its own variable
        _cells[name] = self

    def get(self) -> Any:
        self._trace("r")
        return self.value

    def set(self, value: object) -> None:
        self.value = tuple(value) if isinstance(value, list) else value
        self.writes += 1
        for watch in list(self.watchers):
            watch()
        self._trace("w")

    def _trace(self, letter: str) -> None:
        if self._is_traced or not self.traces:
            return
        self._is_traced = True
        try:
            for modes, callback in reversed(list(self.traces.values())):
                if mode := next((each for each in modes if each[0] == letter), None):
                    call(callback, self.name, "", mode)
        finally:
            self._is_traced = False


_cells: "WeakValueDictionary[str, Cell]" = WeakValueDictionary()


def cell_of(variable: object) -> Cell:
    """Of one of the program's variables, or of its name."""
    return _cells.get(name := str(variable)) or Cell(name)
