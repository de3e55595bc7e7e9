"""arcade.types: colours and rectangles."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from quarters.core.built import table
from quarters.core.commands import channels, rgba
from quarters.libraries.arcade.dialect import IS_2

Point = Sequence[float]
RGB = Sequence[int]


class Color(tuple[int, int, int, int]):
    __slots__ = ()

    def __new__(cls, r: int, g: int, b: int, a: int = 255) -> Self:
        if not all(0 <= channel <= 255 for channel in (r, g, b, a)):
            raise ValueError(f"Each channel of a color must be from 0 to 255: {(r, g, b, a)}")
        return super().__new__(cls, (r, g, b, a))

    def __getnewargs__(self) -> tuple[int, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return "Color(r={}, g={}, b={}, a={})".format(*self)

    r, g, b, a = (property(lambda self, at=at: self[at]) for at in range(4))  # type: ignore[misc]
    rgb = property(lambda self: self[:3])


def colour_of(color: RGB) -> int:
    if isinstance(color, str) or len(color) not in (3, 4):
        raise ValueError(f"A color is 3 or 4 numbers, such as arcade.color.RED, not {color!r}.")
    return rgba(*color)


def name_colours(namespace: dict[str, Any], table_name: str) -> None:
    """Fill a module with named colours: three numbers each in arcade 2, a Color in 3."""
    for name, colour in table(table_name).items():
        parts = channels(colour)
        namespace[name] = parts[:3] if IS_2 and parts[3] == 255 else tuple.__new__(Color, parts)
    namespace["__all__"] = list(table(table_name))


class Rect(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float
    width: float
    height: float
    x: float
    y: float

    @property
    def center_x(self) -> float:
        return self.x

    @property
    def center_y(self) -> float:
        return self.y


def LBWH(left: float, bottom: float, width: float, height: float) -> Rect:
    right, top = left + width, bottom + height
    return Rect(left, right, bottom, top, width, height, left + width / 2, bottom + height / 2)


def LRBT(left: float, right: float, bottom: float, top: float) -> Rect:
    return LBWH(left, bottom, right - left, top - bottom)


def XYWH(x: float, y: float, width: float, height: float) -> Rect:
    return LBWH(x - width / 2, y - height / 2, width, height)
