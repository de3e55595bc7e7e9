"""Properties that several libraries' classes have."""

from collections.abc import Iterable


def pair_of(first: str, second: str) -> property:
    """Two attributes as one, such as a position from an x and a y."""

    def put(self: object, value: Iterable[float]) -> None:
        one, other = value
        setattr(self, first, one)
        setattr(self, second, other)

    return property(lambda self: (getattr(self, first), getattr(self, second)), put)
