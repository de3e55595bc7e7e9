"""`StringVar` and its kin."""

from collections.abc import Callable
from itertools import count
from typing import Any, ClassVar

from quarters.libraries.tk.cells import Trace, cell_of
from quarters.libraries.tk.values import TclError, number_of, text_of, truth_of, words_of

_numbers, _trace_numbers = count(), count(1)


class Variable:
    __module__ = "tkinter"
    _default: ClassVar[object] = ""

    def __init__(
        self, master: object = None, value: object = None, name: str | None = None
    ) -> None:
        if master is not None and not hasattr(master, "tk"):
            raise AttributeError(f"{type(master).__name__!r} object has no attribute '_root'")
        self._name = name or f"PY_VAR{next(_numbers)}"
        self._cell = cell_of(self._name)
        if value is not None or self._cell.value is None:
            self.initialize(self._default if value is None else value)

    def __str__(self) -> str:
        return self._name

    def set(self, value: object) -> None:
        self._cell.set("None" if value is None else value)

    initialize = set

    def get(self) -> Any:
        return self._cell.get()

    def trace_add(self, mode: Any, callback: Callable[[str, str, str], object]) -> str:
        modes = tuple(words_of(mode))
        if unknown := [each for each in modes if each not in ("read", "write", "unset", "array")]:
            raise TclError(f'bad operation "{unknown[0]}": must be array, read, unset, or write')
        return self._add_trace(modes, callback)

    def trace_variable(self, mode: str, callback: Callable[[str, str, str], object]) -> str:
        return self._add_trace(tuple(mode), callback)

    trace = trace_variable

    def _add_trace(self, modes: tuple[str, ...], callback: Any) -> str:
        name = f"{next(_trace_numbers)}{getattr(callback, '__name__', '')}"
        self._cell.traces[name] = Trace(modes, callback)
        return name

    def trace_remove(self, mode: object, cbname: str) -> None:
        self._cell.traces.pop(cbname, None)

    trace_vdelete = trace_remove

    def trace_info(self) -> list[tuple[tuple[str, ...], str]]:
        return [(trace.modes, name) for name, trace in reversed(self._cell.traces.items())]

    def trace_vinfo(self) -> list[tuple[str, str]]:
        return [("".join(each[0] for each in modes), name) for modes, name in self.trace_info()]


class StringVar(Variable):
    __module__ = "tkinter"

    def get(self) -> str:
        return str(value) if isinstance(value := super().get(), tuple) else text_of(value)


class IntVar(Variable):
    __module__ = "tkinter"
    _default = 0

    def get(self) -> int:
        return int(value if isinstance(value := super().get(), int) else number_of(value))


class DoubleVar(Variable):
    __module__ = "tkinter"
    _default = 0.0

    def get(self) -> float:
        return number_of(super().get())


class BooleanVar(Variable):
    __module__ = "tkinter"
    _default = False

    def set(self, value: object) -> None:
        super().set(truth_of(value))

    initialize = set

    def get(self) -> bool:
        return truth_of(super().get())
