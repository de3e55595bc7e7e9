"""The things on a Tk canvas, and how each is drawn."""

import re
from typing import Any

from quarters.core.commands import CLOSED, ROUND
from quarters.core.fonts import PIXELS_A_POINT, Font, nearest_font, text_width
from quarters.core.picture import Surface
from quarters.libraries.assets import load_picture
from quarters.libraries.colours import tk_colour

Bounds = tuple[float, float, float, float]  # left, top, right, bottom
_ANCHORS = {"sw": 0.0, "s": 0.5, "se": 1.0}


class TclError(Exception):
    pass


class PhotoImage:
    def __init__(self, file: str | None = None, **options: object) -> None:
        try:
            self.surface = load_picture(file) if file else None
        except FileNotFoundError:
            raise TclError(f'couldn\'t open "{file}": no such file or directory') from None

    def blank(self) -> None:
        self.surface = None


def colour_of(name: str) -> int:
    colour = tk_colour(name) if name else 0
    if colour is None:
        raise TclError(f'unknown color name "{name}"')
    return colour


def font_of(description: Any) -> Font:
    """From ("Arial", 12, "bold") or "{Times New Roman} 12 bold". Negative sizes are pixels."""
    if not isinstance(description, tuple | list):
        parts = re.findall(r"\{[^}]*\}|\S+", str(description))
        description = [part.strip("{}") for part in parts]
    family, *rest = description or [""]
    try:
        size = int(rest[0]) if rest else 0
    except ValueError:
        raise TclError(f'expected integer but got "{rest[0]}"') from None
    style = " ".join(map(str, rest[1:]))
    pixels = -size if size < 0 else (size or 10) * PIXELS_A_POINT
    return nearest_font(str(family), pixels, "bold" in style, "italic" in style)


class Item:
    kind = ""

    def __init__(self, points: list[float]) -> None:
        self.points = points
        self.fill = 0
        self.outline = 0
        self.width = 1.0

    def configure(
        self, fill: str | None = None, outline: str | None = None, width: float | None = None
    ) -> None:
        if fill is not None:
            self.fill = colour_of(fill)
        if outline is not None:
            self.outline = colour_of(outline)
        if width is not None:
            self.width = max(1.0, float(width))

    def bounds(self) -> Bounds:
        xs, ys = self.points[::2], self.points[1::2]
        return min(xs), min(ys), max(xs), max(ys)

    def covers(self, x: float, y: float) -> bool:
        return False

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        raise NotImplementedError

    def _shifted(self, dx: float, dy: float) -> list[float]:
        # Tk's whole coordinates are the middles of pixels.
        points = self.points[:]
        points[::2] = [x + dx + 0.5 for x in points[::2]]
        points[1::2] = [y + dy + 0.5 for y in points[1::2]]
        return points


class Line(Item):
    kind = "line"

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        if self.fill:
            surface.path(self._shifted(dx, dy), 0, self.fill, self.width, ROUND)


class Polygon(Item):
    kind = "polygon"

    def covers(self, x: float, y: float) -> bool:
        corners = list(zip(self.points[::2], self.points[1::2], strict=True))
        crossings = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True)
        )
        return bool(self.fill) and crossings % 2 == 1

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        if self.fill or self.outline:
            surface.path(self._shifted(dx, dy), self.fill, self.outline, self.width, CLOSED | ROUND)


class Image(Item):
    kind = "image"
    picture: Surface | None = None

    def set_image(self, image: PhotoImage | str) -> None:
        self.picture = image.surface if isinstance(image, PhotoImage) else None

    def covers(self, x: float, y: float) -> bool:
        return (
            self.picture is not None
            and abs(x - self.points[0]) <= self.picture.width / 2
            and abs(y - self.points[1]) <= self.picture.height / 2
        )

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        if self.picture:
            width, height = self.picture.width, self.picture.height
            left = round(self.points[0] + dx) - width // 2
            top = round(self.points[1] + dy) - height // 2
            centre = left + width / 2, top + height / 2
            surface.image(self.picture, (0, 0, width, height), *centre, width, height)


class Text(Item):
    kind = "text"

    def __init__(self, points: list[float], text: str, anchor: str, font: Any) -> None:
        super().__init__(points)
        self._lines = text.split("\n")
        self._font = font_of(font)
        self._line_height = self._font.ascent + self._font.descent
        self._block_width = max(text_width(line, self._font) for line in self._lines)
        self._indent = self._block_width * _ANCHORS[anchor]

    def bounds(self) -> Bounds:
        left, bottom = self.points[0] - self._indent, self.points[1]
        top = bottom - self._line_height * len(self._lines)
        return round(left) - 1, round(top), round(left + self._block_width) + 1, round(bottom)

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        left, top, _, _ = self.bounds()
        for row, line in enumerate(self._lines):
            baseline = top + dy + self._font.ascent + row * self._line_height
            surface.text(line, left + 1 + dx, baseline, self._font, self.fill)
