"""Points, lines, rectangles, ellipses and the like. A place is two numbers or one point."""

import math
from collections.abc import Sequence
from typing import Any

from quarters.libraries.p5.arguments import (
    BOX_MODES,
    Box,
    box_of,
    mode_of,
    numbers_in,
    places_in,
    wrong_count,
)
from quarters.libraries.p5.curves import along_ellipse
from quarters.libraries.p5.dialects import dialect
from quarters.libraries.p5.drawing.transforms import Transforms

QUARTER = math.tau / 4
SLIGHT = 1e-5


class Primitives(Transforms):
    def point(self, *place: Any) -> None:
        numbers = numbers_in(place, "point")
        if len(numbers) not in (2, 3):
            wrong_count("point", "x, y")
        x, y = self._placed(numbers[:2])
        fill, stroke, width = self._inks()
        if dialect.is_vispy:  # a circle of half the stroke's weight, with the stroke around it
            width = self._style.weight * self._zoom() / 2 + (width if stroke else 0)
            stroke = stroke or fill
        if not stroke:
            return
        if dialect.sharp_strokes and width <= 1.5:
            self._surface.rect(x // 1, y // 1, 1, 1, stroke)
        elif self._style.cap == "PROJECT" and dialect.is_vispy:
            self._surface.rect(x - width / 2, y - width / 2, width, width, stroke)
        else:
            self._surface.ellipse(x, y, width / 2, width / 2, stroke)

    def line(self, *ends: Any) -> None:
        self._line(places_in(ends, "line", 2))

    def triangle(self, *corners: Any) -> None:
        self._polygon(places_in(corners, "triangle", 3))

    def quad(self, *corners: Any) -> None:
        self._polygon(places_in(corners, "quad", 4))

    def rect(self, *place_and_size: Any, mode: str | None = None) -> None:
        numbers = numbers_in(place_and_size, "rect")
        if len(numbers) == 3 and dialect.family != "pypi":
            numbers = [*numbers, numbers[2]]
        if not 4 <= len(numbers) <= 8:
            wrong_count("rect", "x, y, width, height")
        mode = mode_of(mode, "rect", BOX_MODES) if mode else self._style.rect_mode
        self._rectangle(box_of(mode, *numbers[:4]), numbers[4:])

    def square(self, *place_and_side: Any, mode: str | None = None) -> None:
        numbers = numbers_in(place_and_side, "square")
        if not 3 <= len(numbers) <= 7:
            wrong_count("square", "x, y, side")
        self.rect(*numbers[:3], *numbers[2:], mode=mode)

    def _rectangle(self, box: Box, radii: Sequence[float]) -> None:
        x, y, width, height = box
        a, b, c, d, e, f = self._matrix
        fill, stroke, _ = self._inks()
        if any(radii):
            self._polygon(_rounded(box, radii, self._zoom()))
        elif b or c or stroke or not (abs(a * width) >= 1 <= abs(d * height)):
            self._polygon((x, y, x + width, y, x + width, y + height, x, y + height))
        elif fill:
            self._surface.rect(a * x + e, d * y + f, a * width, d * height, fill)

    def ellipse(self, *place_and_size: Any, mode: str | None = None) -> None:
        numbers = numbers_in(place_and_size, "ellipse")
        if len(numbers) == 3 and dialect.family != "pypi":
            numbers = [*numbers, numbers[2]]
        if len(numbers) != 4:
            wrong_count("ellipse", "x, y, width, height")
        self._oval(*self._centre_and_radii(numbers, mode))

    def circle(self, *place_and_diameter: Any, mode: str | None = None, **old: float) -> None:
        if old and old.keys() != {"radius"}:  # the package's name for the diameter, before 0.7
            wrong_count("circle", "x, y, diameter")
        numbers = numbers_in((*place_and_diameter, *old.values()), "circle")
        if len(numbers) != 3:
            wrong_count("circle", "x, y, diameter")
        self._oval(*self._centre_and_radii((*numbers, numbers[2]), mode))

    def _centre_and_radii(self, numbers: Sequence[float], mode: str | None) -> Box:
        mode = mode_of(mode, "ellipse", BOX_MODES) if mode else self._style.ellipse_mode
        x, y, width, height = numbers
        if mode != "CENTER":
            x, y, width, height = box_of(mode, x, y, width, height)
            x, y = x + width / 2, y + height / 2
        return x, y, abs(width) / 2, abs(height) / 2

    def _oval(self, x: float, y: float, rx: float, ry: float) -> None:
        a, b, c, d, e, f = self._matrix
        if not (b or c):
            across, down = a * rx, d * ry
        elif rx == ry and abs(a - d) + abs(b + c) < SLIGHT:
            across = down = rx * math.hypot(a, b)
        else:
            self._polygon(along_ellipse(x, y, rx, ry, 0, math.tau, self._zoom())[:-2])
            return
        fill, stroke, width = self._inks()
        if fill or stroke:
            x, y = a * x + c * y + e, b * x + d * y + f
            self._surface.ellipse(x, y, across, down, fill, stroke, width)

    def arc(self, *numbers: Any, mode: str | None = None, ellipse_mode: str | None = None) -> None:
        if numbers and isinstance(numbers[-1], str):
            numbers, mode = numbers[:-1], numbers[-1]
        values = numbers_in(numbers, "arc")
        if len(values) != 6:
            wrong_count("arc", "x, y, width, height, start, stop")
        mode = mode and mode_of(mode, "arc", ("OPEN", "CHORD", "PIE"))
        x, y, rx, ry = self._centre_and_radii(values[:4], ellipse_mode)
        start, stop = values[4:]
        if dialect.true_arc_angles and start != stop:
            start, stop = (math.atan2(rx * math.sin(at), ry * math.cos(at)) for at in (start, stop))
            stop += math.tau * (stop < start + SLIGHT)
            if stop - start > math.tau - SLIGHT:
                self._oval(x, y, rx, ry)
                return
        if not start < stop:
            return
        points = along_ellipse(x, y, rx, ry, start, min(stop, start + math.tau), self._zoom())
        if mode in ("PIE", "CHORD"):
            self._polygon([*points, x, y] if mode == "PIE" else points)
        else:
            self._area(points if mode else [*points, x, y])
            self._line(points)


def _rounded(box: Box, radii: Sequence[float], zoom: float) -> list[float]:
    """The radii go clockwise from the top left, and the last one stands for the rest."""
    x, y, width, height = box
    left, top, width, height = min(x, x + width), min(y, y + height), abs(width), abs(height)
    points = []
    for at, (across, down) in enumerate(((0, 0), (1, 0), (1, 1), (0, 1))):
        radius = max(0, min(radii[min(at, len(radii) - 1)], width / 2, height / 2))
        x, y = left + radius + across * (width - 2 * radius), top + radius
        y += down * (height - 2 * radius)
        points += along_ellipse(x, y, radius, radius, (at + 2) * QUARTER, (at + 3) * QUARTER, zoom)
    return points
