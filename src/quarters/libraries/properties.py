"""Properties that several libraries' classes have."""

from collections.abc import Callable, Iterable
from typing import Any


def pair_of(first: str, second: str) -> property:
    """Two attributes as one, such as a position from an x and a y."""

    def put(self: object, value: Iterable[float]) -> None:
        one, other = value
        setattr(self, first, one)
        setattr(self, second, other)

    return property(lambda self: (getattr(self, first), getattr(self, second)), put)


class derived:
    """A value worked out on each reading, whose name a program may take for a value of its own."""

    def __init__(self, read: Callable[[Any], Any]) -> None:
        self._read = read

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else self._read(instance)
