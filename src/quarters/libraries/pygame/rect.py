"""pygame.Rect."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from quarters.libraries.properties import pair_of


def _four(values: Any) -> list[int]:
    try:
        while len(values) == 1:
            values = values[0]
            if hasattr(values, "rect"):
                values = (values.rect() if callable(values.rect) else values.rect,)
        x, y, width, height = (*values[0], *values[1]) if len(values) == 2 else values
        return [int(x + 0), int(y + 0), int(width + 0), int(height + 0)]
    except (TypeError, ValueError):
        raise TypeError("Argument must be rect style object") from None


def _two(values: Any) -> tuple[int, int]:
    x, y = values[0] if len(values) == 1 else values
    return int(x), int(y)


def _half(length: int) -> int:
    return int(length / 2)  # towards zero, as in C


def _number(index: int) -> property:
    def put(self: "Rect", value: float) -> None:
        self._box[index] = int(value + 0)

    return property(lambda self: self._box[index], put)


def _edge(axis: int, middle: bool = False) -> property:
    def offset(self: "Rect") -> int:
        return _half(self._box[axis + 2]) if middle else self._box[axis + 2]

    def put(self: "Rect", value: float) -> None:
        self._box[axis] = int(value + 0) - offset(self)

    return property(lambda self: self._box[axis] + offset(self), put)


class Rect:
    __slots__ = ("_box",)

    x = left = _number(0)
    y = top = _number(1)
    w = width = _number(2)
    h = height = _number(3)
    right, bottom = _edge(0), _edge(1)
    centerx, centery = _edge(0, middle=True), _edge(1, middle=True)
    size, center = pair_of("w", "h"), pair_of("centerx", "centery")
    topleft, topright = pair_of("left", "top"), pair_of("right", "top")
    bottomleft, bottomright = pair_of("left", "bottom"), pair_of("right", "bottom")
    midtop, midbottom = pair_of("centerx", "top"), pair_of("centerx", "bottom")
    midleft, midright = pair_of("left", "centery"), pair_of("right", "centery")

    def __init__(self, *values: Any) -> None:
        self._box = _four(values) if values else [0, 0, 0, 0]

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[int]:
        return iter(self._box)

    def __getitem__(self, index: Any) -> Any:
        return self._box[index]

    def __setitem__(self, index: int, value: float) -> None:
        self._box[index] = int(value)

    def __bool__(self) -> bool:
        return bool(self._box[2] and self._box[3])

    def __eq__(self, other: object) -> bool:
        try:
            return self._box == _four((other,))
        except TypeError:
            return NotImplemented

    def __repr__(self) -> str:
        return f"Rect{tuple(self._box)}"

    def _like(self, *box: int) -> Self:
        made = object.__new__(type(self))
        made._box = list(box)
        return made

    def copy(self) -> Self:
        return self._like(*self._box)

    __copy__ = copy

    def update(self, *values: Any) -> None:
        self._box = _four(values)

    def move(self, *offset: Any) -> Self:
        (dx, dy), (x, y, width, height) = _two(offset), self._box
        return self._like(x + dx, y + dy, width, height)

    def inflate(self, *growth: Any) -> Self:
        (dx, dy), (x, y, width, height) = _two(growth), self._box
        return self._like(x - _half(dx), y - _half(dy), width + dx, height + dy)

    def clamp(self, *other: Any) -> Self:
        box, frame = self._box[:], _four(other)
        for axis in (0, 1):
            start, room, length = frame[axis], frame[axis + 2], box[axis + 2]
            if length >= room:
                box[axis] = start + _half(room) - _half(length)
            else:
                box[axis] = min(max(box[axis], start), start + room - length)
        return self._like(*box)

    def union(self, *other: Any) -> Self:
        x, y, width, height = _four(other)
        left, top = min(x, self.x), min(y, self.y)
        right, bottom = max(x + width, self.right), max(y + height, self.bottom)
        return self._like(left, top, right - left, bottom - top)

    def clip(self, *other: Any) -> Self:
        x, y, width, height = _four(other)
        own_x, own_y, own_width, own_height = self._box
        left, top = max(x, own_x), max(y, own_y)
        right, bottom = min(x + width, own_x + own_width), min(y + height, own_y + own_height)
        if right <= left or bottom <= top:
            return self._like(own_x, own_y, 0, 0)
        return self._like(left, top, right - left, bottom - top)

    def move_ip(self, *offset: Any) -> None:
        self._box = self.move(*offset)._box

    def inflate_ip(self, *growth: Any) -> None:
        self._box = self.inflate(*growth)._box

    def clamp_ip(self, *other: Any) -> None:
        self._box = self.clamp(*other)._box

    def union_ip(self, *other: Any) -> None:
        self._box = self.union(*other)._box

    def normalize(self) -> None:
        self._box = _upright(self._box)

    def contains(self, *other: Any) -> bool:
        x, y, width, height = _four(other)
        inside = self.x <= x < self.right and self.y <= y < self.bottom
        return bool(inside and x + width <= self.right and y + height <= self.bottom)

    def collidepoint(self, *point: Any) -> bool:
        (px, py), (x, y, width, height) = _two(point), self._box
        return x <= px < x + width and y <= py < y + height

    def colliderect(self, *other: Any) -> bool:
        (ax, ay, aw, ah), (bx, by, bw, bh) = _upright(self._box), _upright(_four(other))
        overlap = ax < bx + bw and bx < ax + aw and ay < by + bh and by < ay + ah
        return overlap and 0 not in (aw, ah, bw, bh)

    def collidelistall(self, others: Iterable[Any]) -> list[int]:
        return [index for index, other in enumerate(others) if self.colliderect(other)]

    def collidelist(self, others: Iterable[Any]) -> int:
        return next((index for index, other in enumerate(others) if self.colliderect(other)), -1)


def _upright(box: list[int]) -> list[int]:
    x, y, width, height = box
    return [min(x, x + width), min(y, y + height), abs(width), abs(height)]
