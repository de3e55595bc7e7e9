"""pygame.draw. Each function returns the rectangle around what it drew."""

import math
from collections.abc import Sequence
from typing import Any

from quarters.core.commands import CLOSED
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.rect import Rect
from quarters.libraries.pygame.surface import Surface

__getattr__ = missing_from("pygame.draw")

Point = Sequence[float]


def rect(surface: Surface, color: Any, rect: Any, width: int = 0, border_radius: int = 0) -> Rect:
    area = Rect(rect)
    area.normalize()
    x, y, across, down = area
    solid = width == 0 or 2 * width >= min(across, down)
    if width < 0:
        return Rect(x, y, 0, 0)
    if border_radius > 0:
        inset = 0 if solid else width / 2
        points = _rounded(area, min(border_radius, across / 2, down / 2), inset)
        ink = surface._ink(color)
        surface._pixels.path(points, *((ink, 0) if solid else (0, ink)), width)
    elif solid:
        surface.fill(color, area)
    else:
        surface.fill(color, (x, y, across, width))
        surface.fill(color, (x, y + down - width, across, width))
        surface.fill(color, (x, y, width, down))
        surface.fill(color, (x + across - width, y, width, down))
    return area.clip(surface._clip)


def _rounded(area: Rect, radius: float, inset: float) -> list[float]:
    left, top = area.left + radius, area.top + radius
    right, bottom = area.right - radius, area.bottom - radius
    points = []
    for quarter, (x, y) in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)]):
        for step in range(9):
            angle = (quarter + step / 8) * math.pi / 2
            points += [
                x + (radius - inset) * math.cos(angle),
                y + (radius - inset) * math.sin(angle),
            ]
    return points


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    area = Rect(rect)
    if width < 0 or area.w <= 0 or area.h <= 0:
        return Rect(area.x, area.y, 0, 0)
    rx, ry, ink = area.w / 2, area.h / 2, surface._ink(color)
    centre = area.x + rx, area.y + ry
    if width == 0 or width >= min(rx, ry):
        surface._pixels.ellipse(*centre, rx, ry, ink)
    else:
        surface._pixels.ellipse(*centre, rx - width / 2, ry - width / 2, 0, ink, width)
    return area.clip(surface._clip)


def circle(surface: Surface, color: Any, center: Point, radius: float, width: int = 0) -> Rect:
    (x, y), radius = map(int, center), int(radius)
    return ellipse(surface, color, (x - radius, y - radius, 2 * radius, 2 * radius), width)


def _path(
    surface: Surface, color: Any, points: Sequence[Point], filled: bool, width: int, style: int
) -> Rect:
    corners = [(int(x), int(y)) for x, y in points]
    xs, ys = zip(*corners, strict=True)
    if width < 1:
        return Rect(corners[0], (0, 0))
    ink = surface._ink(color)
    middles = [number + 0.5 for corner in corners for number in corner]
    surface._pixels.path(middles, ink if filled else 0, ink, width, style)
    around = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    return around.inflate(width - 1, width - 1).clip(surface._clip)


def polygon(surface: Surface, color: Any, points: Sequence[Point], width: int = 0) -> Rect:
    if len(points) < 3:
        raise ValueError("points argument must contain more than 2 points")
    return _path(surface, color, points, width == 0, width or 1, CLOSED)


def lines(
    surface: Surface, color: Any, closed: bool, points: Sequence[Point], width: int = 1
) -> Rect:
    if len(points) < 2:
        raise ValueError("points argument must contain 2 or more points")
    return _path(surface, color, points, False, width, CLOSED if closed else 0)


def line(surface: Surface, color: Any, start_pos: Point, end_pos: Point, width: int = 1) -> Rect:
    return lines(surface, color, False, (start_pos, end_pos), width)
