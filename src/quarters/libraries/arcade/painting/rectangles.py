"""arcade's rectangles and points, by the names of both dialects."""

from collections.abc import Iterable
from typing import Any

from quarters.libraries.arcade.colours import RGB, colour_of
from quarters.libraries.arcade.dialect import CLOCKWISE
from quarters.libraries.arcade.painting.context import easel
from quarters.libraries.arcade.painting.easel import Point, around, box


def draw_point(x: float, y: float, color: RGB, size: float = 1) -> None:
    easel().rect(x, y, size, size, colour_of(color))


def draw_points(point_list: Iterable[Point], color: RGB, size: float = 1) -> None:
    target, colour = easel(), colour_of(color)
    for x, y in point_list:
        target.rect(x, y, size, size, colour)


def draw_rectangle_filled(
    center_x: float, center_y: float, width: float, height: float, color: RGB, tilt_angle: float = 0
) -> None:
    easel().rect(center_x, center_y, width, height, colour_of(color), tilt_angle)


def draw_rectangle_outline(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: RGB,
    border_width: float = 1,
    tilt_angle: float = 0,
) -> None:
    """In arcade 2, an outline tilts the other way than a filled rectangle."""
    corners = around(center_x, center_y, box(width, height), CLOCKWISE * tilt_angle)
    easel().path(corners, colour_of(color), border_width)


def _centred(rect: Any) -> tuple[float, float, float, float]:
    try:
        return rect.x, rect.y, rect.width, rect.height
    except AttributeError:
        raise TypeError(
            f"This needs a rectangle such as arcade.XYWH(x, y, width, height), not {rect!r}."
        ) from None


def draw_rect_filled(rect: Any, color: RGB, tilt_angle: float = 0) -> None:
    draw_rectangle_filled(*_centred(rect), color, tilt_angle)


def draw_rect_outline(
    rect: Any, color: RGB, border_width: float = 1, tilt_angle: float = 0
) -> None:
    draw_rectangle_outline(*_centred(rect), color, border_width, tilt_angle)


def draw_lbwh_rectangle_filled(
    left: float, bottom: float, width: float, height: float, color: RGB
) -> None:
    draw_rectangle_filled(left + width / 2, bottom + height / 2, width, height, color)


def draw_lbwh_rectangle_outline(
    left: float, bottom: float, width: float, height: float, color: RGB, border_width: float = 1
) -> None:
    centre = left + width / 2, bottom + height / 2
    draw_rectangle_outline(*centre, width, height, color, border_width)


def draw_xywh_rectangle_filled(
    bottom_left_x: float, bottom_left_y: float, width: float, height: float, color: RGB
) -> None:
    draw_lbwh_rectangle_filled(bottom_left_x, bottom_left_y, width, height, color)


def draw_xywh_rectangle_outline(
    bottom_left_x: float,
    bottom_left_y: float,
    width: float,
    height: float,
    color: RGB,
    border_width: float = 1,
) -> None:
    draw_lbwh_rectangle_outline(bottom_left_x, bottom_left_y, width, height, color, border_width)


def _between(
    left: float, right: float, bottom: float, top: float
) -> tuple[float, float, float, float]:
    if left > right:
        raise ValueError(f"A rectangle's left ({left}) must not be more than its right ({right}).")
    if bottom > top:
        raise ValueError(f"A rectangle's bottom ({bottom}) must not be more than its top ({top}).")
    return left, bottom, right - left, top - bottom


def draw_lrbt_rectangle_filled(
    left: float, right: float, bottom: float, top: float, color: RGB
) -> None:
    draw_lbwh_rectangle_filled(*_between(left, right, bottom, top), color)


def draw_lrbt_rectangle_outline(
    left: float, right: float, bottom: float, top: float, color: RGB, border_width: float = 1
) -> None:
    draw_lbwh_rectangle_outline(*_between(left, right, bottom, top), color, border_width)


def draw_lrtb_rectangle_filled(
    left: float, right: float, top: float, bottom: float, color: RGB
) -> None:
    """One pixel wider and higher than asked, as in arcade 2."""
    x, y, width, height = _between(left, right, bottom, top)
    draw_lbwh_rectangle_filled(x - 0.5, y - 0.5, width + 1, height + 1, color)


def draw_lrtb_rectangle_outline(
    left: float, right: float, top: float, bottom: float, color: RGB, border_width: float = 1
) -> None:
    draw_lrbt_rectangle_outline(left, right, bottom, top, color, border_width)
