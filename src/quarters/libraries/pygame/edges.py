"""What a rectangle is: four numbers, and the many names by which they are read and set."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any, ClassVar, Self

from quarters.libraries.pygame.numbers import reduced, two

Four = tuple[Any, Any, Any, Any]
_INVALID = "invalid rect assignment"
_new = object.__new__


def _pair(across: property, down: property) -> property:
    get_x: Any = across.fget
    get_y: Any = down.fget
    set_x: Any = across.fset
    set_y: Any = down.fset

    def put(self: "Edges", pair: Any) -> None:
        x, y = two(pair, _INVALID)
        set_x(self, x)
        set_y(self, y)

    return property(lambda self: (get_x(self), get_y(self)), put)


class Edges:
    """Games set these all the time, so each has its own function, and an int is not converted."""

    __slots__ = ("__weakref__", "_h", "_w", "_x", "_y")
    _x: Any
    _y: Any
    _w: Any
    _h: Any
    _exact: ClassVar[type | None]  # the class of the numbers that need no conversion
    _number: ClassVar[Any]
    _half: ClassVar[Any]

    def __init__(self, *values: Any, **ignored_as_in_pygame: Any) -> None:
        self._x, self._y, self._w, self._h = self._four(values or (0, 0, 0, 0))

    def __init_subclass__(cls) -> None:
        # A program's subclass need not call __init__.
        if "__slots__" not in vars(cls) and cls.__new__ is _new:
            cls.__new__ = _zeroed  # type: ignore[method-assign, assignment]

    @classmethod
    def _four(cls, value: Any) -> Four:
        if value.__class__ is tuple and len(value) == 1:
            value = value[0]
        if value.__class__ is cls:
            return value._x, value._y, value._w, value._h
        try:
            x, y, w, h = value if value.__class__ is tuple and len(value) == 4 else _parts(value)
            if x.__class__ is y.__class__ is w.__class__ is h.__class__ is cls._exact:
                return x, y, w, h
            number = cls._number
            return number(x), number(y), number(w), number(h)
        except (TypeError, LookupError, RecursionError):
            raise TypeError("Argument must be rect style object") from None

    @classmethod
    def _two(cls, values: tuple[Any, ...]) -> tuple[Any, Any]:
        if len(values) == 2 and values[0].__class__ is values[1].__class__ is cls._exact:
            return values
        x, y = two(values, "argument must contain two numbers")
        return cls._number(x), cls._number(y)

    def _like(self, x: Any, y: Any, w: Any, h: Any) -> Self:
        made = _new(self.__class__)
        if not self._exact:
            x, y, w, h = map(type(self)._number, (x, y, w, h))
        made._x, made._y, made._w, made._h = x, y, w, h
        return made

    def _fit(self, value: Any) -> Any:
        try:
            return type(self)._number(value)
        except TypeError:
            raise TypeError(_INVALID) from None

    def _set_x(self, value: Any) -> None:
        self._x = value if value.__class__ is self._exact else self._fit(value)

    def _set_y(self, value: Any) -> None:
        self._y = value if value.__class__ is self._exact else self._fit(value)

    def _set_w(self, value: Any) -> None:
        self._w = self._fit(value)

    def _set_h(self, value: Any) -> None:
        self._h = self._fit(value)

    def _set_right(self, value: Any) -> None:
        self._set_x(self._fit(value) - self._w)

    def _set_bottom(self, value: Any) -> None:
        self._set_y(self._fit(value) - self._h)

    def _set_centerx(self, value: Any) -> None:
        self._set_x(self._fit(value) - type(self)._half(self._w))

    def _set_centery(self, value: Any) -> None:
        self._set_y(self._fit(value) - type(self)._half(self._h))

    def _set_relcenter(self, pair: Any) -> None:
        self._w, self._h = (2 * self._fit(number) for number in two(pair, _INVALID))

    x = left = property(attrgetter("_x"), _set_x)
    y = top = property(attrgetter("_y"), _set_y)
    w = width = property(attrgetter("_w"), _set_w)
    h = height = property(attrgetter("_h"), _set_h)
    right = property(lambda self: self._x + self._w, _set_right)
    bottom = property(lambda self: self._y + self._h, _set_bottom)
    centerx = property(lambda self: self._x + self._half(self._w), _set_centerx)
    centery = property(lambda self: self._y + self._half(self._h), _set_centery)
    relcenter = property(lambda self: (self._half(self._w), self._half(self._h)), _set_relcenter)
    size, center = _pair(w, h), _pair(centerx, centery)
    topleft, topright = _pair(left, top), _pair(right, top)
    bottomleft, bottomright = _pair(left, bottom), _pair(right, bottom)
    midtop, midbottom = _pair(centerx, top), _pair(centerx, bottom)
    midleft, midright = _pair(left, centery), _pair(right, centery)

    __reduce_ex__ = reduced

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[Any]:
        return iter((self._x, self._y, self._w, self._h))

    def __getitem__(self, index: Any) -> Any:
        return [self._x, self._y, self._w, self._h][slice(None) if index is ... else index]

    def __setitem__(self, index: Any, value: Any) -> None:
        numbers, index = list(self), slice(None) if index is ... else index
        if isinstance(index, slice):
            count = len(numbers[index])
            value = [value] * count if hasattr(value, "__float__") else list(value)
            if len(value) != count:
                raise TypeError(f"Expected a length {count} sequence")
        numbers[index] = value
        self._x, self._y, self._w, self._h = self._four(tuple(numbers))

    def __delitem__(self, index: Any) -> None:
        raise TypeError("item deletion is not supported")

    def __bool__(self) -> bool:
        return bool(self._w and self._h)

    def __eq__(self, other: object) -> bool:
        try:
            return (self._x, self._y, self._w, self._h) == self._four(other)
        except TypeError:
            return NotImplemented

    def __lt__(self, other: object) -> bool:
        return tuple(self) < self._four(other)

    def __le__(self, other: object) -> bool:
        return tuple(self) <= self._four(other)

    def __gt__(self, other: object) -> bool:
        return tuple(self) > self._four(other)

    def __ge__(self, other: object) -> bool:
        return tuple(self) >= self._four(other)


def _zeroed(cls: type[Edges], *values: Any, **more: Any) -> Any:
    made = _new(cls)
    made._x = made._y = made._w = made._h = cls._number(0)
    return made


def _parts(value: Any) -> Sequence[Any]:
    if isinstance(value, Edges):
        return value._x, value._y, value._w, value._h
    if hasattr(value, "__len__") and hasattr(value, "__getitem__"):
        if len(value) == 4:
            return value[0], value[1], value[2], value[3]
        if len(value) == 2:
            return *two(value[0], ""), *two(value[1], "")
        if len(value) == 1 and isinstance(value, tuple):
            return _parts(value[0])
    if not hasattr(value, "rect"):
        raise TypeError
    return _parts(value.rect() if callable(value.rect) else value.rect)
