"""arcade's draw_ functions for shapes. y points up, and tilt angles go clockwise."""

import math
from collections.abc import Iterable

from quarters.core.commands import CLOSED
from quarters.libraries.arcade.geometry import box, turned
from quarters.libraries.arcade.types import LBWH, LRBT, RGB, XYWH, Point, Rect, colour_of
from quarters.libraries.arcade.window import screen

ELLIPSE_CORNERS = 64


def _path(points: Iterable[Point], color: RGB, width: float | None, style: int = CLOSED) -> None:
    """Filled, or outlined if there is a width."""
    surface, colour = screen(), colour_of(color)
    flat = [number for x, y in points for number in (x, surface.height - y)]
    if width is None:
        surface.path(flat, colour)
    else:
        surface.path(flat, 0, colour, width, style)


def _around(x: float, y: float, points: Iterable[Point], tilt: float) -> list[Point]:
    return [(x + dx, y + dy) for dx, dy in turned(points, tilt)]


def draw_point(x: float, y: float, color: RGB, size: float = 1) -> None:
    draw_rect_filled(XYWH(x, y, size, size), color)


def draw_points(point_list: Iterable[Point], color: RGB, size: float = 1) -> None:
    for x, y in point_list:
        draw_point(x, y, color, size)


def draw_line(
    start_x: float, start_y: float, end_x: float, end_y: float, color: RGB, line_width: float = 1
) -> None:
    draw_line_strip([(start_x, start_y), (end_x, end_y)], color, line_width)


def draw_line_strip(point_list: Iterable[Point], color: RGB, line_width: float = 1) -> None:
    _path(point_list, color, line_width, style=0)


def draw_polygon_filled(point_list: Iterable[Point], color: RGB) -> None:
    _path(point_list, color, None)


def draw_polygon_outline(point_list: Iterable[Point], color: RGB, line_width: float = 1) -> None:
    _path(point_list, color, line_width)


def draw_triangle_filled(
    x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, color: RGB
) -> None:
    _path([(x1, y1), (x2, y2), (x3, y3)], color, None)


def _ellipse(area: Rect, color: RGB, border: float | None, tilt: float) -> None:
    """An outline lies inside the ellipse's edge."""
    rx, ry = (area.width - (border or 0)) / 2, (area.height - (border or 0)) / 2
    if tilt and rx != ry:
        angles = (math.tau * step / ELLIPSE_CORNERS for step in range(ELLIPSE_CORNERS))
        points = [(rx * math.cos(angle), ry * math.sin(angle)) for angle in angles]
        _path(_around(area.x, area.y, points, tilt), color, border)
        return
    surface, colour = screen(), colour_of(color)
    inks = (colour, 0) if border is None else (0, colour)
    surface.ellipse(area.x, surface.height - area.y, rx, ry, *inks, border or 0)


def draw_ellipse_filled(
    center_x: float, center_y: float, width: float, height: float, color: RGB, tilt_angle: float = 0
) -> None:
    _ellipse(XYWH(center_x, center_y, width, height), color, None, tilt_angle)


def draw_ellipse_outline(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: RGB,
    border_width: float = 1,
    tilt_angle: float = 0,
) -> None:
    _ellipse(XYWH(center_x, center_y, width, height), color, border_width, tilt_angle)


def draw_circle_filled(center_x: float, center_y: float, radius: float, color: RGB) -> None:
    draw_ellipse_filled(center_x, center_y, 2 * radius, 2 * radius, color)


def draw_circle_outline(
    center_x: float, center_y: float, radius: float, color: RGB, border_width: float = 1
) -> None:
    draw_ellipse_outline(center_x, center_y, 2 * radius, 2 * radius, color, border_width)


def draw_rect_filled(rect: Rect, color: RGB, tilt_angle: float = 0) -> None:
    if tilt_angle:
        _path(_around(rect.x, rect.y, box(rect.width, rect.height), tilt_angle), color, None)
    else:
        surface = screen()
        surface.rect(
            rect.left, surface.height - rect.top, rect.width, rect.height, colour_of(color)
        )


def draw_rect_outline(
    rect: Rect, color: RGB, border_width: float = 1, tilt_angle: float = 0
) -> None:
    _path(_around(rect.x, rect.y, box(rect.width, rect.height), tilt_angle), color, border_width)


def draw_lbwh_rectangle_filled(
    left: float, bottom: float, width: float, height: float, color: RGB
) -> None:
    draw_rect_filled(LBWH(left, bottom, width, height), color)


def draw_lbwh_rectangle_outline(
    left: float, bottom: float, width: float, height: float, color: RGB, border_width: float = 1
) -> None:
    draw_rect_outline(LBWH(left, bottom, width, height), color, border_width)


def draw_lrbt_rectangle_filled(
    left: float, right: float, bottom: float, top: float, color: RGB
) -> None:
    if left > right or bottom > top:
        raise ValueError("left must not be above right, nor bottom above top")
    draw_rect_filled(LRBT(left, right, bottom, top), color)


# The names that only arcade 2 has.


def draw_rectangle_filled(
    center_x: float, center_y: float, width: float, height: float, color: RGB, tilt_angle: float = 0
) -> None:
    draw_rect_filled(XYWH(center_x, center_y, width, height), color, tilt_angle)


def draw_rectangle_outline(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: RGB,
    border_width: float = 1,
    tilt_angle: float = 0,
) -> None:
    draw_rect_outline(XYWH(center_x, center_y, width, height), color, border_width, tilt_angle)


def draw_lrtb_rectangle_filled(
    left: float, right: float, top: float, bottom: float, color: RGB
) -> None:
    draw_lrbt_rectangle_filled(left - 0.5, right + 0.5, bottom - 0.5, top + 0.5, color)


draw_xywh_rectangle_filled = draw_lbwh_rectangle_filled
draw_xywh_rectangle_outline = draw_lbwh_rectangle_outline
