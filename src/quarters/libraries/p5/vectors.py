"""The package's Vector, which has operators, and Processing's PVector, which changes in place."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple, Self

from quarters.libraries.p5.chance import shared
from quarters.libraries.p5.numbers import length_of

EPSILON = 1e-8


class Point(NamedTuple):
    x: float
    y: float
    z: float = 0


class _Triple:
    def __init__(self, x: float, y: float, z: float = 0) -> None:
        self.x, self.y, self.z = float(x), float(y), float(z)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __len__(self) -> int:
        return 3

    def __getitem__(self, key: Any) -> Any:
        return (self.x, self.y, self.z)[key]

    def __setitem__(self, key: int, value: float) -> None:
        setattr(self, "xyz"[key], float(value))

    def __add__(self, other: "_Triple") -> Self:
        if not isinstance(other, _Triple):
            return NotImplemented
        return type(self)(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: "_Triple") -> Self:
        if not isinstance(other, _Triple):
            return NotImplemented
        return type(self)(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, k: float) -> Self:
        if not hasattr(k, "__float__"):
            raise TypeError("Can't multiply/divide a point by a non-numeric.")
        return type(self)(self.x * k, self.y * k, self.z * k)

    __rmul__ = __mul__

    def __truediv__(self, k: float) -> Self:
        return self * (1 / k)

    def __neg__(self) -> Self:
        return self * -1

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, _Triple)
            and abs(self.x - other.x) < EPSILON
            and abs(self.y - other.y) < EPSILON
            and abs(self.z - other.z) < EPSILON
        )

    __hash__ = None  # type: ignore[assignment]

    def mag(self) -> float:
        return length_of(self.x, self.y, self.z)

    __abs__ = mag

    def dist(self, other: "_Triple") -> float:
        return length_of(self.x - other.x, self.y - other.y, self.z - other.z)

    def dot(self, other: "_Triple") -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    __matmul__ = dot

    def cross(self, other: "_Triple") -> Self:
        (a, b, c), (x, y, z) = self, other
        return type(self)(b * z - c * y, c * x - a * z, a * y - b * x)

    def angle_between(self, other: "_Triple") -> float:
        return math.atan2(self.cross(other).mag(), self.dot(other))

    def rotate(self, theta: float) -> None:
        cosine, sine = math.cos(theta), math.sin(theta)
        self.x, self.y = self.x * cosine - self.y * sine, self.x * sine + self.y * cosine

    def limit(self, upper_limit: float | None = None, lower_limit: float | None = None) -> None:
        if lower_limit is not None and self.mag() < lower_limit:
            self._stretch_to(lower_limit)
        elif upper_limit is not None and self.mag() > upper_limit:
            self._stretch_to(upper_limit)

    def copy(self) -> Self:
        return type(self)(self.x, self.y, self.z)

    def _stretch_to(self, length: float) -> None:
        if own := math.hypot(self.x, self.y, self.z):
            self.x, self.y, self.z = (length * each / own for each in self)


class Vector(_Triple):
    distance = _Triple.dist

    def lerp(self, other: "Vector", amount: float) -> Self:
        return self + (other - self) * amount

    @property
    def angle(self) -> float:
        if abs(self.z) > EPSILON:
            raise ValueError("Can't compute the angle for a 3D vector.")
        return math.atan2(self.y, self.x)

    @angle.setter
    def angle(self, theta: float) -> None:
        self.rotate(theta - self.angle)

    magnitude = property(_Triple.mag, _Triple._stretch_to)

    @property
    def magnitude_sq(self) -> float:
        return self.dot(self)

    @magnitude_sq.setter
    def magnitude_sq(self, square: float) -> None:
        self._stretch_to(math.sqrt(square))

    def normalize(self) -> Self:
        if not self.mag():
            raise ValueError("Vector has magnitude 0; can't normalize.")
        self._stretch_to(1)
        return self

    @classmethod
    def from_angle(cls, angle: float) -> Self:
        return cls(math.cos(angle), math.sin(angle))

    @classmethod
    def random_2D(cls) -> Self:
        return cls(shared().uniform(-1, 1), shared().uniform(-1, 1)).normalize()

    @classmethod
    def random_3D(cls) -> Self:
        return cls(*(shared().random() for _ in "xyz")).normalize()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.x:.2f}, {self.y:.2f}, {self.z:.2f})"


class PVector(_Triple):
    def __init__(self, x: float = 0, y: float = 0, z: float = 0) -> None:
        super().__init__(x, y, z)

    def set(self, *parts: Any) -> Self:
        self.x, self.y, self.z = _vector_of(parts)
        return self

    def add(self, *other: Any) -> Self:
        return self.set(self + _vector_of(other))

    def sub(self, *other: Any) -> Self:
        return self.set(self - _vector_of(other))

    def mult(self, factor: Any) -> Self:
        factors = factor if isinstance(factor, _Triple) else [factor] * 3
        return self.set(*(own * each for own, each in zip(self, factors, strict=True)))

    def div(self, divisor: Any) -> Self:
        divisors = divisor if isinstance(divisor, _Triple) else [divisor] * 3
        return self.set(*(own and own / each for own, each in zip(self, divisors, strict=True)))

    def dot(self, *other: Any) -> float:
        return super().dot(_vector_of(other))

    def normalize(self) -> None:
        self._stretch_to(1)

    def heading(self) -> float:
        return math.atan2(self.y, self.x)

    def array(self) -> list[float]:
        return list(self)

    get, angleBetween, setMag = _Triple.copy, _Triple.angle_between, _Triple._stretch_to

    def __repr__(self) -> str:
        return f"[{self.x:g}, {self.y:g}, {self.z:g}]"


def _vector_of(parts: tuple[Any, ...]) -> PVector:
    return PVector(*(parts[0] if len(parts) == 1 else parts))
