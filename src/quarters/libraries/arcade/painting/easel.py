"""A surface as the current camera sees it."""

import math
from collections.abc import Iterable, Sequence

from quarters.core.commands import CLOSED
from quarters.core.picture import Surface

Point = Sequence[float]
Transform = tuple[float, float, float, float, float, float]
Area = tuple[float, float, float, float]  # left, bottom, width, height

OPEN = 0  # the style of a path that is not CLOSED


def turned(points: Iterable[Point], clockwise: float) -> list[tuple[float, float]]:
    cos, sin = math.cos(math.radians(-clockwise)), math.sin(math.radians(-clockwise))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in points]


def around(x: float, y: float, points: Iterable[Point], clockwise: float) -> list[Point]:
    return [(x + dx, y + dy) for dx, dy in (turned(points, clockwise) if clockwise else points)]


def box(width: float, height: float) -> list[tuple[float, float]]:
    x, y = width / 2, height / 2
    return [(-x, -y), (x, -y), (x, y), (-x, y)]


class Easel:
    """Takes the world's places, with y pointing up, to the surface's pixels."""

    def __init__(self, surface: Surface, transform: Transform, style: int = 0) -> None:
        self.surface = surface
        self.transform = transform
        self.style = style  # of images: how they blend
        a, b, c, d, _, _ = transform
        self.is_upright = b == c == 0
        # The transform as a stretch, of which `up` may mirror, and then a turn.
        self.across = math.hypot(a, b)
        self.up = (b * c - a * d) / self.across if self.across else 0
        self.turn = math.degrees(math.atan2(b, a))
        self.scale = (self.across + abs(self.up)) / 2

    def shifted(self, x: float, y: float, clockwise: float) -> "Easel":
        """For drawing that is turned about the origin and then moved."""
        a, b, c, d, _, _ = self.transform
        (xx, xy), (yx, yy) = turned([(1, 0), (0, 1)], clockwise)
        stretch = (a * xx + c * xy, b * xx + d * xy, a * yx + c * yy, b * yx + d * yy)
        return Easel(self.surface, (*stretch, *self.place(x, y)), self.style)

    def place(self, x: float, y: float) -> tuple[float, float]:
        a, b, c, d, e, f = self.transform
        return a * x + c * y + e, b * x + d * y + f

    def view(self) -> tuple[float, float, float, float] | None:
        """Left, right, bottom and top of all that the surface shows of the world."""
        a, b, c, d, e, f = self.transform
        if not (size := a * d - b * c):
            return None
        corners = [
            (x - e, y - f) for x in (0, self.surface.width) for y in (0, self.surface.height)
        ]
        xs = [(d * x - c * y) / size for x, y in corners]
        ys = [(a * y - b * x) / size for x, y in corners]
        return min(xs), max(xs), min(ys), max(ys)

    def angle(self, clockwise: float) -> float:
        return self.turn + (clockwise if self.up > 0 else -clockwise)

    def path(
        self, points: Iterable[Point], colour: int, width: float | None = None, style: int = CLOSED
    ) -> None:
        """Filled, or outlined if there is a width."""
        a, b, c, d, e, f = self.transform
        flat: list[float] = []
        for point in points:
            x, y = point[0], point[1]
            flat += (a * x + c * y + e, b * x + d * y + f)
        if width is None:
            self.surface.path(flat, colour)
        elif width:
            self.surface.path(flat, 0, colour, width * self.scale, style)

    def rect(
        self, x: float, y: float, width: float, height: float, colour: int, clockwise: float = 0
    ) -> None:
        """With its centre at x, y."""
        if clockwise or not self.is_upright:
            self.path(around(x, y, box(width, height), clockwise), colour)
        else:
            a, _, _, d, e, f = self.transform
            corner = a * (x - width / 2) + e, d * (y + height / 2) + f
            self.surface.rect(*corner, a * width, -d * height, colour)
