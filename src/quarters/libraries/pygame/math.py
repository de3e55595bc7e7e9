"""pygame.math."""

import math
from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import Any, Self

from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.elementwise import VectorElementwiseProxy
from quarters.libraries.pygame.vector import EPSILON, Vector, add_swizzles, add_turns, real

__getattr__ = missing_from("pygame.math")

_PLAIN = (int, float)
_QUARTERS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))


def _cos_sin(angle: float) -> tuple[float, float]:
    """Exact at right angles."""
    angle = real(angle) % math.tau
    if (angle + EPSILON) % (math.pi / 2) < 2 * EPSILON:
        return _QUARTERS[int((angle + EPSILON) / (math.pi / 2)) % 4]
    return math.cos(angle), math.sin(angle)


def _undeletable(name: str) -> Callable[[Any], None]:
    def refuse(vector: Any) -> None:
        raise TypeError(f"Cannot delete the {name} attribute")

    return refuse


class _MakesOrChanges:
    """`from_polar` makes a vector when called on the class, and changes one when called on it."""

    def __init__(self, values_from: Callable[..., Iterable[float]]) -> None:
        self._values_from = values_from

    def __get__(self, vector: Vector | None, cls: Any) -> Callable[[Any], Any]:
        def apply(coordinates: Any) -> Any:
            values = self._values_from(*map(real, coordinates))
            return cls(*values) if vector is None else vector._put(values)

        return apply


class _Flat(Vector):
    __slots__ = ("_x", "_y")
    _x: float
    _y: float

    def _set_x(self, value: Any) -> None:
        self._x = value if value.__class__ is float else real(value)

    def _set_y(self, value: Any) -> None:
        self._y = value if value.__class__ is float else real(value)

    x = property(attrgetter("_x"), _set_x, _undeletable("x"))
    y = property(attrgetter("_y"), _set_y, _undeletable("y"))

    def elementwise(self) -> VectorElementwiseProxy:
        return VectorElementwiseProxy(self)


class Vector2(_Flat):
    """What games do in every frame is written out here, for speed."""

    __slots__ = ()
    _names = "xy"

    def __init__(self, *values: Any, **named: Any) -> None:
        self.epsilon = EPSILON
        if len(values) == 2 and values[0].__class__ in _PLAIN and values[1].__class__ in _PLAIN:
            self._x, self._y = values[0] + 0.0, values[1] + 0.0
        else:
            Vector.update(self, *values, **named)

    def __iter__(self) -> Iterator[float]:
        return iter((self._x, self._y))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: Any) -> Any:
        return [self._x, self._y][index]

    def _put(self, values: Iterable[float]) -> None:
        self._x, self._y = values

    def _of(self, x: float, y: float) -> Self:
        made = object.__new__(self.__class__)
        made._x, made._y, made.epsilon = x, y, EPSILON
        return made

    def __add__(self, other: Any) -> Any:
        if other.__class__ is Vector2:
            return self._of(self._x + other._x, self._y + other._y)
        return Vector.__add__(self, other)

    def __sub__(self, other: Any) -> Any:
        if other.__class__ is Vector2:
            return self._of(self._x - other._x, self._y - other._y)
        return Vector.__sub__(self, other)

    def __mul__(self, other: Any) -> Any:
        if other.__class__ in _PLAIN:
            return self._of(self._x * other, self._y * other)
        return Vector.__mul__(self, other)

    __rmul__ = __mul__

    def __iadd__(self, other: Any) -> Any:
        if other.__class__ is not Vector2:
            return Vector.__iadd__(self, other)
        self._x += other._x
        self._y += other._y
        return self

    def length_squared(self) -> float:
        return self._x * self._x + self._y * self._y

    def distance_squared_to(self, other: Any) -> float:
        if other.__class__ is not Vector2:
            return Vector.distance_squared_to(self, other)
        dx: float = self._x - other._x
        dy: float = self._y - other._y
        return dx * dx + dy * dy

    def cross(self, other: Any) -> float:
        x, y = self._other(other)
        return self._x * y - self._y * x

    def _turned(self, angle: float) -> Self:
        cos, sin = _cos_sin(angle)
        return self._of(cos * self._x - sin * self._y, sin * self._x + cos * self._y)

    @property
    def angle_rad(self) -> float:
        return math.atan2(self._y, self._x)

    @property
    def angle(self) -> float:
        degrees = math.degrees(self.angle_rad)
        return 180.0 if degrees == -180 else degrees

    def angle_to(self, other: Any) -> float:
        x, y = self._other(other)
        return (math.atan2(y, x) - self.angle_rad) * 180 / math.pi

    def as_polar(self) -> tuple[float, float]:
        return self.length(), self.angle_rad * 180 / math.pi

    @_MakesOrChanges
    @staticmethod
    def from_polar(length: float, degrees: float) -> tuple[float, float]:
        angle = degrees * math.pi / 180
        return length * math.cos(angle), length * math.sin(angle)


class Vector3(_Flat):
    __slots__ = ("_z",)
    _names = "xyz"
    _z: float

    z = property(
        attrgetter("_z"), lambda self, value: setattr(self, "_z", real(value)), _undeletable("z")
    )

    def __init__(self, *values: Any, **named: Any) -> None:
        self.epsilon = EPSILON
        Vector.update(self, *values, **named)

    def __iter__(self) -> Iterator[float]:
        return iter((self._x, self._y, self._z))

    def _put(self, values: Iterable[float]) -> None:
        self._x, self._y, self._z = values

    def cross(self, other: Any) -> Self:
        (a, b, c), (x, y, z) = self, self._other(other)
        return self._like((b * z - c * y, c * x - a * z, a * y - b * x))

    def _turned(self, angle: float, axis: Any) -> Self:
        pole = self._like(self._other(axis))
        if pole.length_squared() < self.epsilon:
            raise ValueError("Rotation Axis is to close to Zero")
        pole, (cos, sin) = pole.normalize(), _cos_sin(angle)
        along = pole.dot(self) * (1 - cos)
        parts = zip(self, pole.cross(self), pole, strict=True)
        return self._like([own * cos + side * sin + up * along for own, side, up in parts])

    def angle_to(self, other: Any) -> float:
        lengths = math.sqrt(self.length_squared() * self._like(self._other(other)).length_squared())
        if not lengths:
            raise ValueError("angle to zero vector is undefined.")
        return math.degrees(math.acos(min(max(self.dot(other) / lengths, -1), 1)))

    def as_spherical(self) -> tuple[float, float, float]:
        if not (length := self.length()):
            return 0.0, 0.0, 0.0
        tilt, turn = math.acos(self._z / length), math.atan2(self._y, self._x)
        return length, math.degrees(tilt), math.degrees(turn)

    @_MakesOrChanges
    @staticmethod
    def from_spherical(length: float, tilt: float, turn: float) -> tuple[float, ...]:
        tilt, turn = math.radians(tilt), math.radians(turn)
        flat = length * math.sin(tilt)
        return flat * math.cos(turn), flat * math.sin(turn), length * math.cos(tilt)


def _around(*axis: float) -> Callable[..., Vector]:
    return lambda vector, angle: vector._turned(angle, axis)


add_turns(Vector2, "rotate", Vector2._turned)
add_turns(Vector3, "rotate", Vector3._turned)
for _name in "xyz":
    add_turns(Vector3, f"rotate_{_name}", _around(*(float(each == _name) for each in "xyz")))
for _class in (Vector2, Vector3):
    add_swizzles(_class, {2: Vector2, 3: Vector3, 4: tuple})


def enable_swizzling() -> None:
    """It is always on, as in pygame-ce."""


def clamp(value: Any, least: Any, most: Any, /) -> Any:
    real(value), real(least), real(most)
    return least if value < least else most if value > most else value


def lerp(a: float, b: float, value: float, do_clamp: bool = True, /) -> float:
    share = clamp(real(value), 0, 1) if do_clamp else real(value)
    return float(real(a) * (1 - share) + real(b) * share)


def invlerp(a: float, b: float, value: float, /) -> float:
    if real(a) == real(b):
        raise ValueError("the result of b - a needs to be different from zero")
    return (real(value) - a) / (b - a)


def remap(i_min: float, i_max: float, o_min: float, o_max: float, value: float, /) -> float:
    return lerp(o_min, o_max, invlerp(i_min, i_max, value), False)


def smoothstep(a: float, b: float, value: float, /) -> float:
    share = clamp(real(value), 0, 1)
    return lerp(a, b, share * share * (3 - 2 * share))
