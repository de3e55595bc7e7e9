"""A picture's hit box, found from where it is not transparent."""

import math
from typing import Any

from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.arcade.painting.easel import box
from quarters.libraries.arcade.sprites.polygons import Polygon

Span = tuple[int, int, int]  # of a row with ink: its number, its first and its last inked column
Corner = tuple[float, float]

DETAIL = 4.5  # arcade's own. The higher, the fewer corners a detailed hit box has.


def outline(alpha: bytes, width: int, height: int, kind: str, detail: float) -> Polygon:
    spans = []
    for row in range(height):
        pixels = alpha[row * width : (row + 1) * width]
        if inked := len(pixels.lstrip(b"\0")):
            spans.append((row, width - inked, len(pixels.rstrip(b"\0")) - 1))
    if not spans and kind != "None" and IS_2:
        return ()
    if not spans or kind == "None":
        return tuple(box(width, height))
    corners = _hull(spans, detail) if kind == "Detailed" else _octagon(spans)
    return tuple((x - width / 2, height / 2 - y) for x, y in dict.fromkeys(corners))


def _octagon(spans: list[Span]) -> list[Corner]:
    """arcade's simple hit box: the tightest one of level, upright and diagonal edges."""
    top, bottom = spans[0][0], spans[-1][0] + 1
    left, right = min(span[1] for span in spans), max(span[2] for span in spans) + 1
    top_left = min(first - left + row - top for row, first, _ in spans)
    top_right = min(right - 1 - last + row - top for row, _, last in spans)
    bottom_left = min(first - left + bottom - 1 - row for row, first, _ in spans)
    bottom_right = min(right - 1 - last + bottom - 1 - row for row, _, last in spans)
    return [
        *((left, bottom - bottom_left), (left + bottom_left, bottom)),
        *((right - bottom_right, bottom), (right, bottom - bottom_right)),
        *((right, top + top_right), (right - top_right, top)),
        *((left + top_left, top), (left, top + top_left)),
    ]


def _bulge(before: Corner, corner: Corner, after: Corner) -> float:
    """How far the corner stands out from the line between its neighbours."""
    (x1, y1), (x, y), (x2, y2) = before, corner, after
    return ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / (math.dist(before, after) or 1)


def _hull(spans: list[Span], detail: float) -> list[Corner]:
    """The convex hull, without the corners that hardly stand out.

    arcade traces dents as well, but its test for collisions takes no notice of most of them.
    """
    down = [(first, row + step) for row, first, _ in spans for step in (0, 1)]
    up = [(last + 1, row + step) for row, _, last in spans[::-1] for step in (1, 0)]
    corners: list[Corner] = []
    for side in (down, up):
        chain: list[Corner] = []
        for corner in side:
            while len(chain) > 1 and _bulge(chain[-2], chain[-1], corner) <= 0:
                chain.pop()
            chain.append(corner)
        corners += chain
    while len(corners) > 4:
        ring = [corners[-1], *corners, corners[0]]
        least, at = min((_bulge(*ring[at : at + 3]), at) for at in range(len(corners)))
        if least > detail / 3:
            break
        del corners[at]
    return corners


def outline_of_image(image: Any, kind: str, detail: float = DETAIL) -> Polygon:
    return outline(image.convert("RGBA").tobytes()[3::4], image.width, image.height, kind, detail)


def calculate_hit_box_points_simple(image: Any, *args: object) -> Polygon:
    return outline_of_image(image, "Simple")


def calculate_hit_box_points_detailed(image: Any, hit_box_detail: float = DETAIL) -> Polygon:
    return outline_of_image(image, "Detailed", hit_box_detail)
