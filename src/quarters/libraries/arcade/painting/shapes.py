"""arcade's lines, polygons, ellipses and arcs. y points up."""

import math
from collections.abc import Iterable
from functools import cache

from quarters.libraries.arcade.colours import RGB, colour_of
from quarters.libraries.arcade.dialect import CLOCKWISE
from quarters.libraries.arcade.painting.context import easel
from quarters.libraries.arcade.painting.easel import OPEN, Point, around, turned

ELLIPSE_CORNERS = 64


def draw_line(
    start_x: float, start_y: float, end_x: float, end_y: float, color: RGB, line_width: float = 1
) -> None:
    easel().path([(start_x, start_y), (end_x, end_y)], colour_of(color), line_width, OPEN)


def draw_lines(point_list: Iterable[Point], color: RGB, line_width: float = 1) -> None:
    points, target, colour = iter(point_list), easel(), colour_of(color)
    for pair in zip(points, points, strict=False):
        target.path(pair, colour, line_width, OPEN)


def draw_line_strip(point_list: Iterable[Point], color: RGB, line_width: float = 1) -> None:
    easel().path(point_list, colour_of(color), line_width, OPEN)


def draw_polygon_filled(point_list: Iterable[Point], color: RGB) -> None:
    easel().path(point_list, colour_of(color))


def draw_polygon_outline(point_list: Iterable[Point], color: RGB, line_width: float = 1) -> None:
    easel().path(point_list, colour_of(color), line_width)


def draw_triangle_filled(
    x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, color: RGB
) -> None:
    draw_polygon_filled([(x1, y1), (x2, y2), (x3, y3)], color)


def draw_triangle_outline(
    x1: float,
    y1: float,
    x2: float,
    y2: float,
    x3: float,
    y3: float,
    color: RGB,
    border_width: float = 1,
) -> None:
    draw_polygon_outline([(x1, y1), (x2, y2), (x3, y3)], color, border_width)


@cache
def _ring(corners: int) -> list[Point]:
    angles = [math.tau * step / corners for step in range(corners)]
    return [(math.sin(angle), math.cos(angle)) for angle in angles]


def _ellipse(
    x: float, y: float, size: Point, color: RGB, border: float | None, tilt: float, corners: int
) -> None:
    """An outline lies inside the ellipse's edge."""
    target, colour = easel(), colour_of(color)
    width, height = abs(size[0]), abs(size[1])
    if border is not None and 2 * border >= min(width, height):
        border = None
    rx, ry = (width - (border or 0)) / 2, (height - (border or 0)) / 2
    is_polygon = 0 < corners < ELLIPSE_CORNERS
    if is_polygon or ((tilt or not target.is_upright) and rx != ry):
        enough = min(12 + 4 * math.sqrt(max(rx, ry) * target.scale), ELLIPSE_CORNERS)
        ring = _ring(max(corners, 3) if is_polygon else int(enough))
        (ax, ay), (bx, by) = turned([(rx, 0), (0, ry)], tilt)
        target.path([(x + u * ax + v * bx, y + u * ay + v * by) for u, v in ring], colour, border)
    elif border != 0:
        inks = (colour, 0, 0) if border is None else (0, colour, border * target.scale)
        target.surface.ellipse(*target.place(x, y), rx * target.across, ry * target.up, *inks)


def draw_ellipse_filled(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: RGB,
    tilt_angle: float = 0,
    num_segments: int = -1,
) -> None:
    _ellipse(center_x, center_y, (width, height), color, None, tilt_angle, num_segments)


def draw_ellipse_outline(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: RGB,
    border_width: float = 1,
    tilt_angle: float = 0,
    num_segments: int = -1,
) -> None:
    _ellipse(center_x, center_y, (width, height), color, border_width, tilt_angle, num_segments)


def draw_circle_filled(
    center_x: float,
    center_y: float,
    radius: float,
    color: RGB,
    tilt_angle: float = 0,
    num_segments: int = -1,
) -> None:
    _ellipse(center_x, center_y, (2 * radius, 2 * radius), color, None, tilt_angle, num_segments)


def draw_circle_outline(
    center_x: float,
    center_y: float,
    radius: float,
    color: RGB,
    border_width: float = 1,
    tilt_angle: float = 0,
    num_segments: int = -1,
) -> None:
    size = 2 * radius, 2 * radius
    _ellipse(center_x, center_y, size, color, border_width, tilt_angle, num_segments)


def _arc(width: float, height: float, start: float, end: float, segments: int) -> list[Point]:
    steps = range(int(start / 360 * segments), int(end / 360 * segments) + 1)
    angles = (math.tau * step / segments for step in steps)
    return [(width / 2 * math.cos(angle), height / 2 * math.sin(angle)) for angle in angles]


def draw_arc_filled(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: RGB,
    start_angle: float,
    end_angle: float,
    tilt_angle: float = 0,
    num_segments: int = 128,
) -> None:
    points = [(0, 0), *_arc(width, height, start_angle, end_angle, num_segments)]
    draw_polygon_filled(around(center_x, center_y, points, CLOCKWISE * tilt_angle), color)


def draw_arc_outline(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: RGB,
    start_angle: float,
    end_angle: float,
    border_width: float = 1,
    tilt_angle: float = 0,
    num_segments: int = 128,
) -> None:
    """As in arcade, the line is half as wide as asked."""
    points = _arc(width, height, start_angle, end_angle, num_segments)
    points = around(center_x, center_y, points, CLOCKWISE * tilt_angle)
    draw_line_strip(points, color, border_width / 2)


def draw_parabola_filled(
    start_x: float, start_y: float, end_x: float, height: float, color: RGB, tilt_angle: float = 0
) -> None:
    centre = (start_x + end_x) / 2, start_y + height
    draw_arc_filled(*centre, start_x - end_x, height, color, 0, 180, tilt_angle)


def draw_parabola_outline(
    start_x: float,
    start_y: float,
    end_x: float,
    height: float,
    color: RGB,
    border_width: float = 1,
    tilt_angle: float = 0,
) -> None:
    centre = (start_x + end_x) / 2, start_y + height
    draw_arc_outline(*centre, start_x - end_x, height, color, 0, 180, border_width, tilt_angle)
