"""The port's additions to the canvas."""

from collections.abc import Sequence

from quarters.libraries.simplegui.canvas import Canvas, Point
from quarters.libraries.simplegui.frame import Frame


def draw_rect(
    canvas: Canvas,
    pos: Point,
    size: Point,
    line_width: float,
    line_color: str,
    fill_color: str | None = None,
) -> None:
    (left, top), right, bottom = pos, pos[0] + size[0] - 1, pos[1] + size[1] - 1
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    canvas.draw_polygon(corners, line_width, line_color, fill_color)


def draw_text_multi(
    canvas: Canvas,
    text: str | Sequence[str],
    point: Point,
    font_size: float,
    font_color: str,
    font_face: str = "serif",
) -> None:
    for row, line in enumerate(text.splitlines() if isinstance(text, str) else text):
        place = point[0], point[1] + row * font_size
        canvas.draw_text(line, place, font_size, font_color, font_face)


def draw_text_side(
    frame: Frame,
    canvas: Canvas,
    text: str,
    point: Point,
    font_size: float,
    font_color: str,
    font_face: str = "serif",
    font_size_coef: float = 0.75,
    rectangle_color: str | None = None,
    rectangle_fill_color: str | None = None,
    side_x: float = -1,
    side_y: float = 1,
) -> None:
    """By a side's sign, the point is the text's left or top, middle, or right or bottom."""
    size = frame.get_canvas_textwidth(text, font_size, font_face), font_size * font_size_coef
    left, top = (
        at - length * ((side > 0) + (side >= 0)) / 2
        for at, length, side in zip(point, size, (side_x, side_y), strict=True)
    )
    if outline := rectangle_color or rectangle_fill_color:
        draw_rect(canvas, (left, top), size, 1, outline, rectangle_fill_color)
    canvas.draw_text(text, (left, top + size[1]), font_size, font_color, font_face)
