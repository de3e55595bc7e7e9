"""simplegui's canvas."""

import math
from collections.abc import Iterable, Sequence

from quarters.core.commands import BLACK, CLOSED
from quarters.core.fonts import Font, nearest_font
from quarters.core.picture import Surface
from quarters.libraries.colours import css_colour
from quarters.libraries.current import session
from quarters.libraries.simplegui import checks
from quarters.libraries.simplegui.media import Image

Point = Sequence[float]
ARC_STEP = math.radians(3)
# Up to this width plus height, turning by whole degrees is off by under a pixel, and lets the
# painter reuse its work.
SMALL_IMAGE = 260


def font_of(size: float, face: str) -> Font:
    if face not in ("serif", "sans-serif", "monospace"):
        raise ValueError(f"the font face must be serif, sans-serif or monospace, not {face!r}")
    return nearest_font(face, checks.number(size, "the font size"))


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._colours = {"fill": BLACK, "stroke": BLACK}

    def _colour(self, use: str, text: str | None) -> int:
        """As on a web page's canvas, a misspelt colour keeps the previous one."""
        if text is None and use == "fill":
            return 0
        colour = css_colour(checks.text(text, "the color"))
        if colour is not None:
            self._colours[use] = colour
        elif text:
            session.suspect("unknown_colour", text)
        return self._colours[use]

    def _path(
        self, points: Iterable[Point], width: float, color: str, fill: str | None, style: int
    ) -> None:
        flat = [number for each in points for number in checks.point(each, "each point")]
        if not flat:
            raise IndexError("the list of points is empty")
        width = checks.positive(width, "the line width")
        self._surface.path(
            flat, self._colour("fill", fill), self._colour("stroke", color), width, style
        )

    def draw_text(
        self, text: str, point: Point, font_size: float, font_color: str, font_face: str = "serif"
    ) -> None:
        self._surface.text(
            checks.caption(text),
            *checks.point(point, "the point"),
            font_of(font_size, font_face),
            self._colour("fill", font_color),
        )

    def draw_line(self, point1: Point, point2: Point, line_width: float, line_color: str) -> None:
        self._path((point1, point2), line_width, line_color, None, 0)

    def draw_polyline(
        self, point_list: Iterable[Point], line_width: float, line_color: str
    ) -> None:
        self._path(point_list, line_width, line_color, None, 0)

    def draw_polygon(
        self,
        point_list: Iterable[Point],
        line_width: float,
        line_color: str,
        fill_color: str | None = None,
    ) -> None:
        self._path(point_list, line_width, line_color, fill_color, CLOSED)

    def draw_circle(
        self,
        center_point: Point,
        radius: float,
        line_width: float,
        line_color: str,
        fill_color: str | None = None,
    ) -> None:
        radius = checks.positive(radius, "the radius")
        self._surface.ellipse(
            *checks.point(center_point, "the center"),
            radius,
            radius,
            self._colour("fill", fill_color),
            self._colour("stroke", line_color),
            checks.positive(line_width, "the line width"),
        )

    def draw_arc(
        self,
        center_point: Point,
        radius: float,
        start_angle: float,
        end_angle: float,
        line_width: float,
        line_color: str,
        fill_color: str | None = None,
    ) -> None:
        x, y = checks.point(center_point, "the center")
        radius = checks.positive(radius, "the radius")
        sweep = end_angle - start_angle
        sweep = math.tau if sweep >= math.tau else sweep % math.tau
        steps = max(1, math.ceil(sweep / ARC_STEP))
        angles = (start_angle + sweep * step / steps for step in range(steps + 1))
        points = [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
        self._path(points, line_width, line_color, fill_color, 0)

    def draw_point(self, point: Point, color: str) -> None:
        self._surface.rect(*checks.point(point, "the point"), 1, 1, self._colour("fill", color))

    def draw_image(
        self,
        image: "Image | Canvas",
        center_source: Point,
        width_height_source: Point,
        center_dest: Point,
        width_height_dest: Point,
        rotation: float = 0,
    ) -> None:
        if not isinstance(image, _PICTURES):
            raise TypeError(f"the image must come from load_image, not {image!r}")
        try:
            (x, y), (width, height) = center_source, width_height_source
            (to_x, to_y), (across, down) = center_dest, width_height_dest
            0.0 + x + y + width + height + to_x + to_y + across + down
        except (TypeError, ValueError):
            checks.point(center_source, "the source's center")
            checks.point(width_height_source, "the source's size")
            checks.point(center_dest, "the destination's center")
            checks.point(width_height_dest, "the destination's size")
            raise
        if width <= 0 or height <= 0 or across <= 0 or down <= 0:
            raise ValueError("the image's sizes must be positive")
        source = image._surface
        left, top = int(x - width / 2), int(y - height / 2)
        # CodeSkulptor draws nothing when the part sticks out, and the course's explosions end so.
        if source and 0 <= left <= source.width - width and 0 <= top <= source.height - height:
            part = (left, top, width, height)
            angle = math.degrees(rotation)
            if across + down <= SMALL_IMAGE:
                angle = (angle + 0.5) // 1
            self._surface.image(source, part, to_x, to_y, across, down, angle)


_PICTURES = (Image, Canvas)


def create_invisible_canvas(width: int, height: int) -> Canvas:
    size = checks.whole(width, "the width"), checks.whole(height, "the height")
    return Canvas(session.picture.create(*size))
