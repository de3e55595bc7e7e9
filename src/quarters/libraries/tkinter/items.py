"""The things on a Tk canvas, and how each is drawn."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, ClassVar

from quarters.core.commands import CLOSED, ROUND
from quarters.core.fonts import text_width
from quarters.core.picture import Surface
from quarters.libraries.reach import no_effect
from quarters.libraries.tkinter.images import PhotoImage
from quarters.libraries.tkinter.values import Bounds, TclError, colour_of, font_of, shares_of

Point = tuple[float, float]
_WITHOUT_EFFECT = (
    "dash", "arrow", "arrowshape", "smooth", "splinesteps", "stipple", "activefill", "joinstyle",
    "activeoutline", "activewidth", "activeimage", "underline",
)  # fmt: skip


class Item:
    kind = ""
    defaults: ClassVar[dict[str, Any]] = {}

    def __init__(self, points: list[float]) -> None:
        self.points = points
        self.options = self.defaults
        self.fill = self.outline = 0
        self.width = 1.0
        self.is_shown = False
        self.tags: tuple[str, ...] = ()
        # For stack.py:
        self.number = 0
        self.settles_at: float = 0
        self.sheet: Any = None

    def configure(self, options: dict[str, Any]) -> None:
        for name in options.keys() - self.defaults.keys() - {"state", "tags", "tag"}:
            if name not in _WITHOUT_EFFECT:
                raise TclError(f'unknown option "-{name}"')
            if options[name]:
                no_effect(name)
        merged = {**self.options, **options}
        self.fill = colour_of(merged.get("fill", ""))
        self.outline = colour_of(merged.get("outline", ""))
        self.width = max(1.0, float(merged.get("width", 1)))
        self.options = merged
        if (tags := options.get("tags", options.get("tag"))) is not None:
            self.tags = tuple(
                map(str, tags if isinstance(tags, tuple | list) else str(tags).split())
            )
        self.is_shown = self._prepare() and merged.get("state") != "hidden"

    def _prepare(self) -> bool:
        """Whether there is anything to draw."""
        return bool(self.fill or self.outline)

    def coords(self) -> list[float]:
        return self.points[:]

    def place(self, points: list[float]) -> None:
        self.points = points

    def corners(self) -> list[Point]:
        points = self.coords()
        return list(zip(points[::2], points[1::2], strict=False))

    def bounds(self) -> Bounds:
        xs, ys = zip(*self.corners(), strict=True)
        rim = self.width / 2 * bool(self.outline or self.kind == "line")
        return min(xs) - rim, min(ys) - rim, max(xs) + rim, max(ys) + rim

    def covers(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.bounds()
        return left <= x <= right and top <= y <= bottom

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        raise NotImplementedError


def shifted(points: list[float], dx: float, dy: float) -> list[float]:
    # Tk's whole coordinates are the middles of pixels.
    points, dx, dy = points[:], dx + 0.5, dy + 0.5
    points[::2] = [x + dx for x in points[::2]]
    points[1::2] = [y + dy for y in points[1::2]]
    return points


def _is_near(corners: list[Point], x: float, y: float, reach: float) -> bool:
    for (x1, y1), (x2, y2) in pairwise(corners):
        across, down = x2 - x1, y2 - y1
        share = ((x - x1) * across + (y - y1) * down) / (across * across + down * down or 1)
        share = min(max(share, 0), 1)
        if math.hypot(x1 + share * across - x, y1 + share * down - y) <= reach:
            return True
    return False


class Line(Item):
    kind = "line"
    defaults: ClassVar = {"fill": "black", "width": 1.0, "capstyle": "butt"}

    def covers(self, x: float, y: float) -> bool:
        return _is_near(self.corners(), x, y, self.width / 2 + 1)

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        points, style = shifted(self.points, dx, dy), ROUND * (self.options["capstyle"] == "round")
        if style and points[:2] == points[2:]:  # turtle's dot
            surface.ellipse(points[0], points[1], self.width / 2, self.width / 2, self.fill)
        else:
            surface.path(points, 0, self.fill, self.width, style)


class Polygon(Item):
    kind = "polygon"
    defaults: ClassVar = {"fill": "black", "outline": "", "width": 1.0}

    def covers(self, x: float, y: float) -> bool:
        ring = [*self.corners(), *self.corners()[:1]]
        crossings = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise(ring)
        )
        return bool(self.fill and crossings % 2) or _is_near(ring, x, y, self.width / 2 + 1)

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        points = shifted(self.points, dx, dy)
        surface.path(points, self.fill, self.outline, self.width, CLOSED | ROUND)


class Rectangle(Polygon):
    kind = "rectangle"
    defaults: ClassVar = {"fill": "", "outline": "black", "width": 1.0}
    style = CLOSED

    def coords(self) -> list[float]:
        (left, right), (top, bottom) = sorted(self.points[::2]), sorted(self.points[1::2])
        return [left, top, right, bottom]

    def corners(self) -> list[Point]:
        left, top, right, bottom = self.coords()
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def _ink(self) -> tuple[int, int, float]:
        return self.fill, self.outline * bool(float(self.options["width"])), self.width

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        ink = self._ink()
        if not ink[1]:
            dx, dy = dx - 0.5, dy - 0.5
        points = shifted([number for corner in self.corners() for number in corner], dx, dy)
        surface.path(points, *ink, self.style)


class Oval(Rectangle):
    kind = "oval"

    def _rim(self, start: float, extent: float) -> Iterator[Point]:
        left, top, right, bottom = self.coords()
        steps = 1 + int(abs(extent) / 5)
        for step in range(steps + 1):
            angle = math.radians(start + extent * step / steps)
            across, up = (1 + math.cos(angle)) / 2, (1 + math.sin(angle)) / 2
            yield left + (right - left) * across, bottom - (bottom - top) * up

    def corners(self) -> list[Point]:
        return list(self._rim(0, 355))

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        left, top, right, bottom = shifted(self.points, dx, dy)
        rx, ry = (right - left) / 2, (bottom - top) / 2
        fill, outline, width = self._ink()
        surface.ellipse(left + rx, top + ry, rx, ry, fill, outline, width)


class Arc(Oval):
    kind = "arc"
    defaults: ClassVar = {**Oval.defaults, "start": 0.0, "extent": 90.0, "style": "pieslice"}
    draw = Rectangle.draw

    def _prepare(self) -> bool:
        if self.options["style"] == "arc":
            self.fill = 0
        self.style = CLOSED * (self.options["style"] != "arc")
        return super()._prepare()

    def corners(self) -> list[Point]:
        left, top, right, bottom = self.coords()
        rim = self._rim(float(self.options["start"]), math.fmod(float(self.options["extent"]), 360))
        centre = ((left + right) / 2, (top + bottom) / 2)
        return [*rim, *[centre] * (self.options["style"] == "pieslice")]


class _Anchored(Item):
    size: Point = (0, 0)

    def bounds(self) -> Bounds:
        (width, height), (across, down) = self.size, shares_of(self.options["anchor"])
        left, top = (
            (self.points[0] + 0.5) // 1 - width * across // 1,
            (self.points[1] + 0.5) // 1 - height * down // 1,
        )
        return left, top, left + width, top + height


class Image(_Anchored):
    kind = "image"
    defaults: ClassVar = {"image": "", "anchor": "center"}

    def _prepare(self) -> bool:
        image = self.options["image"]
        if image and not isinstance(image, PhotoImage):
            raise TclError(f'image "{image}" doesn\'t exist')
        self.size = (image.width(), image.height()) if image else (0, 0)
        return self.size > (1, 1)  # turtle hides behind a blank pixel

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        left, top, right, bottom = self.bounds()
        centre = (left + right) / 2 + dx, (top + bottom) / 2 + dy
        surface.image(self.options["image"]._surface, (0, 0, *self.size), *centre, *self.size)


class Text(_Anchored):
    kind = "text"
    defaults: ClassVar = {
        "text": "", "fill": "black", "font": "", "anchor": "center", "justify": "left", "width": 0,
        "angle": 0.0,
    }  # fmt: skip

    def _prepare(self) -> bool:
        font = self._font = font_of(self.options["font"])
        self._lines = [
            line for text in str(self.options["text"]).split("\n") for line in self._wrapped(text)
        ]
        self._line_height = math.ceil(font.ascent) + math.ceil(font.descent)
        widest = max(text_width(line, font) for line in self._lines)
        self.size = (round(widest), self._line_height * len(self._lines))
        return bool(self.fill)

    def _wrapped(self, text: str) -> list[str]:
        room = float(self.options["width"])
        lines, *words = [[word] for word in text.split(" ")] if room else [[text]]
        for (word,) in words:
            if text_width(f"{lines[-1]} {word}", self._font) > room:
                lines.append(word)
            else:
                lines[-1] += f" {word}"
        return lines

    def bounds(self) -> Bounds:
        left, top, right, bottom = super().bounds()
        return left - 1, top, right + 1, bottom

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        left, top, _, _ = super().bounds()
        align = {"center": 0.5, "right": 1}.get(self.options["justify"], 0)
        angle = -float(self.options["angle"])
        anchor, turn = complex(*self.points), 1j ** (angle / 90)
        top += math.ceil(self._font.ascent)
        for row, line in enumerate(self._lines):
            baseline = top + row * self._line_height
            start = anchor + (complex(left + self.size[0] * align, baseline) - anchor) * turn
            surface.text(
                line, start.real + dx, start.imag + dy, self._font, self.fill, align, angle
            )


class Window(_Anchored):
    """Its widget is shown beside the picture."""

    kind = "window"
    defaults: ClassVar = {"window": None, "anchor": "center", "width": 0, "height": 0}
