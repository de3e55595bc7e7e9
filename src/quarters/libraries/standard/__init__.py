"""Python's own modules, changed only where they touch time, chance or the outside."""

from itertools import count
from types import FunctionType, ModuleType
from typing import Any


def stand_in_for(real: ModuleType, namespace: dict[str, Any]) -> None:
    """Whatever the namespace does not define comes from the real module."""
    for value in list(namespace.values()):
        if isinstance(value, type | FunctionType) and value.__module__ == namespace["__name__"]:
            value.__module__ = real.__name__  # by which pickle finds it
    public = [name for name in dir(real) if not name.startswith("_")]
    namespace.update(
        __name__=real.__name__,
        __spec__=real.__spec__,
        __loader__=real.__loader__,
        __all__=getattr(real, "__all__", public),
        __getattr__=lambda name: getattr(real, name),
        __dir__=lambda: dir(real),
    )


def hash_in_order(kind: Any) -> None:
    """A set of these then has the same order in each run, and not that of their addresses."""
    numbers = count(1)

    def numbered(cls: Any, *arguments: object, **keywords: object) -> object:
        made = object.__new__(cls)
        made._quarters_number = next(numbers)
        return made

    kind.__new__ = staticmethod(numbered)
    kind.__hash__ = lambda self: self._quarters_number
