"""Distances, ranges and other arithmetic."""

import math
from collections.abc import Iterable
from typing import Any


class _NoLength(float):
    """The package measures with numpy, by whose zero a program may divide without an error."""

    def __rtruediv__(self, other: Any) -> Any:
        return other * math.inf

    def __mul__(self, other: Any) -> Any:
        return self if isinstance(other, int | float) else NotImplemented

    __rmul__ = __mul__

    def __pow__(self, other: Any, modulus: None = None) -> Any:
        return self if other > 0 else math.inf if other else 1.0


_NO_LENGTH = _NoLength()


def length_of(x: float, y: float, z: float = 0) -> float:
    return math.hypot(x, y, z) or _NO_LENGTH


def dist(*places: Any) -> float:
    """Between two points, or between x1, y1 and x2, y2."""
    if len(places) == 2 and isinstance(places[0], Iterable):
        (a, b, c), (x, y, z) = ((*point, 0, 0)[:3] for point in places)
        return length_of(a - x, b - y, c - z)
    if len(places) not in (4, 6):
        raise TypeError("dist() takes x1, y1, x2, y2, or else two points.")
    half = len(places) // 2
    return length_of(*(a - b for a, b in zip(places[:half], places[half:], strict=True)))


def constrain(amount: float, low: float, high: float) -> float:
    return low if amount < low else high if amount > high else amount


def lerp(start: Any, stop: Any, amount: float) -> Any:
    return start + amount * (stop - start)


def remap(value: Any, *ranges: Any) -> Any:
    """From one range to another, each of which is a pair or two numbers."""
    ends = (*ranges[0], *ranges[1]) if len(ranges) == 2 else ranges
    if len(ends) != 4:
        raise TypeError("A value is mapped from a low and a high number to a low and a high one.")
    low, high, to_low, to_high = ends
    return to_low + (value - low) / (high - low) * (to_high - to_low)


def map_or_remap(value: Any, *ranges: Any) -> Any:
    """p5's map(), which still does the work of Python's when it is given a function."""
    return map(value, *ranges) if callable(value) else remap(value, *ranges)


def normalize(value: float, low: float, high: float) -> float:
    return (value - low) / (high - low)


def sq(number: float) -> float:
    return number**2


def fract(number: float) -> float:
    return math.modf(number)[0]
