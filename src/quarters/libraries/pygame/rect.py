"""pygame.Rect and pygame.FRect."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self

from quarters.libraries.pygame.edges import Edges, Four
from quarters.libraries.pygame.numbers import half, single, two, whole


def overlap(a: Four, b: Four) -> bool:
    (ax, ay, aw, ah), (bx, by, bw, bh) = _upright(*a), _upright(*b)
    meet = ax < bx + bw and bx < ax + aw and ay < by + bh and by < ay + ah
    return meet and 0 not in (aw, ah, bw, bh)


def _upright(x: Any, y: Any, w: Any, h: Any) -> Four:
    return (x, y, w, h) if w >= 0 and h >= 0 else (min(x, x + w), min(y, y + h), abs(w), abs(h))


def _in_place(method: Any) -> Callable[..., None]:
    def change(self: Edges, *values: Any, **more: Any) -> None:
        made = method(self, *values, **more)
        self._x, self._y, self._w, self._h = made._x, made._y, made._w, made._h

    return change


class _Rectangle(Edges):
    __slots__ = ()

    def copy(self) -> Self:
        return self._like(self._x, self._y, self._w, self._h)

    __copy__ = copy

    def update(self, *values: Any) -> None:
        self._x, self._y, self._w, self._h = self._four(values)

    def normalize(self) -> None:
        self._x, self._y, self._w, self._h = _upright(self._x, self._y, self._w, self._h)

    def move(self, *offset: Any) -> Self:
        dx, dy = self._two(offset)
        return self._like(self._x + dx, self._y + dy, self._w, self._h)

    def move_ip(self, *offset: Any) -> None:
        dx, dy = self._two(offset)
        self._set_x(self._x + dx)
        self._set_y(self._y + dy)

    def move_to(self, **attributes: Any) -> Self:
        if not attributes:
            raise TypeError("move_to cannot be called without keyword arguments")
        made = self.copy()
        for name, value in attributes.items():
            setattr(made, name, value)
        return made

    def inflate(self, *growth: Any) -> Self:
        (dx, dy), halve = self._two(growth), type(self)._half
        return self._like(self._x - halve(dx), self._y - halve(dy), self._w + dx, self._h + dy)

    def scale_by(self, x: Any = None, y: Any = None, *, scale_by: Any = None) -> Self:
        if scale_by is not None or hasattr(x, "__len__"):
            if y is not None or (scale_by is not None and x is not None):
                raise TypeError("a pair of factors cannot be combined with other arguments")
            x, y = two(x if scale_by is None else scale_by, "the factors must be a number pair")
        across, down = abs(single(x)), abs(single(x if y is None else y) or single(x))
        w, h = single(self._w * across), single(self._h * down)
        return self._like(*self._four((self.centerx - w / 2, self.centery - h / 2, w, h)))

    def clamp(self, *other: Any) -> Self:
        (x, y, w, h), halve = self._four(other), type(self)._half
        left, top = min(max(self._x, x), x + w - self._w), min(max(self._y, y), y + h - self._h)
        if self._w >= w:
            left = x + halve(w) - halve(self._w)
        if self._h >= h:
            top = y + halve(h) - halve(self._h)
        return self._like(left, top, self._w, self._h)

    def fit(self, *other: Any) -> Self:
        (x, y, w, h), halve = self._four(other), type(self)._half
        ratio = single(max(self._w / w, self._h / h)) if w and h else 0
        across, down = (self._fit(ratio and single(side / ratio)) for side in (self._w, self._h))
        return self._like(x + halve(w - across), y + halve(h - down), across, down)

    def union(self, *other: Any) -> Self:
        return self.unionall([other])

    def unionall(self, rects: Iterable[Any]) -> Self:
        left, top, right, bottom = self._x, self._y, self._x + self._w, self._y + self._h
        for x, y, w, h in map(self._four, rects):
            left, top = min(left, x), min(top, y)
            right, bottom = max(right, x + w), max(bottom, y + h)
        return self._like(left, top, right - left, bottom - top)

    inflate_ip, scale_by_ip, clamp_ip = map(_in_place, (inflate, scale_by, clamp))
    union_ip, unionall_ip = map(_in_place, (union, unionall))

    def clip(self, *other: Any) -> Self:
        x, y, w, h = self._four(other)
        left, top = max(x, self._x), max(y, self._y)
        right, bottom = min(x + w, self._x + self._w), min(y + h, self._y + self._h)
        if right <= left or bottom <= top:
            return self._like(self._x, self._y, 0, 0)
        return self._like(left, top, right - left, bottom - top)

    def clipline(self, *line: Any) -> tuple[Any, ...]:
        if len(line) == 1 and not hasattr(line[0], "__len__"):
            raise TypeError("clipline() needs two points")
        x1, y1, x2, y2 = self._four(line)
        x, y, w, h = _upright(self._x, self._y, self._w, self._h)
        if w <= 0 or h <= 0:
            return ()
        limits, ends = ((x, x + w - 1), (y, y + h - 1)), [[x1, y1], [x2, y2]]
        # An end that lies outside moves along the line to the side that it is beyond.
        for _ in range(8):
            first, second = (_beyond(end, limits) for end in ends)
            if set(first) & set(second):
                break
            if not (first or second):
                return tuple(ends[0]), tuple(ends[1])
            (axis, side), (start, stop) = (first or second)[0], ends
            limit, other = limits[axis][side], 1 - axis
            shift = (
                (stop[other] - start[other]) * (limit - start[axis]) / (stop[axis] - start[axis])
            )
            moved = ends[not first]
            moved[other], moved[axis] = start[other] + self._fit(shift), limit
        return ()

    def contains(self, *other: Any) -> bool:
        x, y, w, h = self._four(other)
        right, bottom = self._x + self._w, self._y + self._h
        starts = self._x <= x < right and self._y <= y < bottom
        return bool(starts and x + w <= right and y + h <= bottom)

    def __contains__(self, other: Any) -> bool:
        return (
            other in tuple(self)
            if isinstance(other, self._exact or float)
            else self.contains(other)
        )

    def collidepoint(self, *point: Any) -> bool:
        x, y = self._two(point)
        return bool(self._x <= x < self._x + self._w and self._y <= y < self._y + self._h)

    def colliderect(self, other: Any, *more: Any) -> bool:
        if other.__class__ is not self.__class__ or more:
            other = self._like(*self._four((other, *more)))
        if self._w > 0 and self._h > 0 and other._w > 0 and other._h > 0:
            meet: bool = (
                self._x < other._x + other._w
                and other._x < self._x + self._w
                and self._y < other._y + other._h
                and other._y < self._y + self._h
            )
            return meet
        return overlap(self._four(self), self._four(other))

    def _hits(self, others: Iterable[Any]) -> Iterator[int]:
        """The index of each rectangle that this one touches."""
        left, top, right, bottom = self._x, self._y, self._x + self._w, self._y + self._h
        plain = self.__class__ if left < right and top < bottom else None
        for index, other in enumerate(others):
            if other.__class__ is plain and other._w > 0 and other._h > 0:
                x, y = other._x, other._y
                if x < right and left < x + other._w and y < bottom and top < y + other._h:
                    yield index
            elif _Rectangle.colliderect(self, other):
                yield index

    def collidelist(self, rect_list: Any) -> int:
        return next(self._hits(_sequence(rect_list)), -1)

    def collidelistall(self, rect_list: Any) -> list[int]:
        return list(self._hits(_sequence(rect_list)))

    def collideobjectsall(self, list: Any, *, key: Any = None) -> list[Any]:
        objects = _sequence(list)
        return [objects[at] for at in self._hits(objects if key is None else map(key, objects))]

    def collideobjects(self, list: Any, *, key: Any = None) -> Any:
        objects = _sequence(list)
        at = next(self._hits(objects if key is None else map(key, objects)), None)
        return None if at is None else objects[at]

    def collidedictall(self, rect_dict: Any, values: bool = False) -> list[tuple[Any, Any]]:
        if not isinstance(rect_dict, dict):
            raise TypeError("first argument must be a dict")
        items = list(rect_dict.items())
        return [items[at] for at in self._hits(rect_dict.values() if values else rect_dict)]

    def collidedict(self, rect_dict: Any, values: bool = False) -> tuple[Any, Any] | None:
        return next(iter(self.collidedictall(rect_dict, values)), None)


def _sequence(value: Any) -> Any:
    if not hasattr(value, "__getitem__") or isinstance(value, dict):
        raise TypeError("Argument must be a sequence of rectstyle objects.")
    return value


def _beyond(end: list[Any], limits: tuple[tuple[Any, Any], ...]) -> list[tuple[int, int]]:
    """The sides that a point is beyond, as axis and end: top or bottom first."""
    outside = (axis for axis in (1, 0) if not limits[axis][0] <= end[axis] <= limits[axis][1])
    return [(axis, int(end[axis] > limits[axis][1])) for axis in outside]


class Rect(_Rectangle):
    __slots__ = ()
    _exact, _number, _half = int, staticmethod(whole), staticmethod(half)

    def __repr__(self) -> str:
        return f"Rect{tuple(self)}"


class FRect(_Rectangle):
    __slots__ = ()
    _exact, _number, _half = None, staticmethod(single), staticmethod(lambda side: side / 2)

    def __repr__(self) -> str:
        return "FRect({:f}, {:f}, {:f}, {:f})".format(*self)


RectType, FRectType = Rect, FRect


def rect_of(x: int, y: int, w: int, h: int, new: Any = object.__new__) -> Rect:
    """A Rect of numbers that are known to be whole."""
    made: Rect = new(Rect)
    made._x = x
    made._y = y
    made._w = w
    made._h = h
    return made
