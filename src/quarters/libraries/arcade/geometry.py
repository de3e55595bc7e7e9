"""Polygons, with y pointing up."""

import math
from collections.abc import Iterable, Sequence

from quarters.libraries.arcade.types import Point

Polygon = Sequence[Point]


def turned(points: Iterable[Point], clockwise: float) -> list[tuple[float, float]]:
    cos, sin = math.cos(math.radians(-clockwise)), math.sin(math.radians(-clockwise))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in points]


def box(width: float, height: float) -> list[tuple[float, float]]:
    x, y = width / 2, height / 2
    return [(-x, -y), (x, -y), (x, y), (-x, y)]


def _edges(polygon: Polygon) -> Iterable[tuple[Point, Point]]:
    return zip(polygon, [*polygon[1:], polygon[0]], strict=True)


def overlap(one: Polygon, other: Polygon) -> bool:
    """Two convex polygons overlap unless the line of some edge has them on either side."""
    if not one or not other:
        return False
    for (x1, y1), (x2, y2) in (*_edges(one), *_edges(other)):
        shadow_one = [(y2 - y1) * x + (x1 - x2) * y for x, y in one]
        shadow_other = [(y2 - y1) * x + (x1 - x2) * y for x, y in other]
        if max(shadow_one) <= min(shadow_other) or max(shadow_other) <= min(shadow_one):
            return False
    return True


def contains(polygon: Polygon, x: float, y: float) -> bool:
    """Whether the point is in a convex polygon, or on its edge."""
    sides = [(x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for (x1, y1), (x2, y2) in _edges(polygon)]
    return min(sides) >= 0 or max(sides) <= 0


def outline(alpha: bytes, width: int, height: int) -> list[tuple[float, float]]:
    """arcade's simple hit box: the tightest octagon of level, upright and diagonal edges."""
    spans = []  # of each row with ink: its number, its first and its last inked column
    for row in range(height):
        pixels = alpha[row * width : (row + 1) * width]
        if inked := len(pixels.lstrip(b"\0")):
            spans.append((row, width - inked, len(pixels.rstrip(b"\0")) - 1))
    if not spans:
        return box(width, height)
    top, bottom = spans[0][0], spans[-1][0] + 1
    left, right = min(span[1] for span in spans), max(span[2] for span in spans) + 1
    top_left = min(first - left + row - top for row, first, _ in spans)
    top_right = min(right - 1 - last + row - top for row, _, last in spans)
    bottom_left = min(first - left + bottom - 1 - row for row, first, _ in spans)
    bottom_right = min(right - 1 - last + bottom - 1 - row for row, _, last in spans)
    corners = [
        *((left, bottom - bottom_left), (left + bottom_left, bottom)),
        *((right - bottom_right, bottom), (right, bottom - bottom_right)),
        *((right, top + top_right), (right - top_right, top)),
        *((left + top_left, top), (left, top + top_left)),
    ]
    return [(x - width / 2, height / 2 - y) for x, y in dict.fromkeys(corners)]
