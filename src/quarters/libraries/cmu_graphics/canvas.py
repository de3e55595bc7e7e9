"""The helper's canvas, as far as measuring labels, the inspector and `db=` use it."""

import math
import unicodedata
from functools import lru_cache
from pathlib import Path

from quarters.core.built import table
from quarters.core.commands import CLOSED, rgba
from quarters.core.emoji import signs_in
from quarters.core.fonts import Font, printable, text_width
from quarters.core.picture import Surface
from quarters.libraries.assets import read_pixels
from quarters.libraries.fonts import font_for
from quarters.libraries.png import png_of

CAPITAL_HEIGHT = 700  # thousandths of the em


@lru_cache(maxsize=2048)
def _ink_of(text: str, face: str) -> tuple[float, float, float, float]:
    """The ink's left, right and height above the baseline, and the advance, in ems."""
    boxes, font = table(f"cmu_graphics.{face}"), Font(face, 1000)
    inked, x = [], 0.0
    for sign in signs_in(printable(text)):
        width = text_width(sign, font)
        if not sign.isspace():
            like = boxes.get(sign) or boxes.get(unicodedata.normalize("NFD", sign)[0])
            left, right, top = like or (0, width, CAPITAL_HEIGHT)
            inked.append((x + left, x + right, top))
        x += width
    lefts, rights, tops = zip(*inked or [(0, 0, 0)], strict=True)
    return min(lefts) / 1000, max(rights) / 1000, max(tops) / 1000, x / 1000


class Canvas:
    """Its path is one polygon, and each user sets all the state that it needs."""

    def __init__(self) -> None:
        self.screen: Surface
        self._points: list[float] = []
        self._colour = 0
        self._width = 1.0
        self._dashes: list[float] = []
        self._face, self._size = "sans", 12.0

    def save(self) -> None:
        self._dashes = []

    restore = save

    def select_font_face(self, family: str, bold: bool, italic: bool) -> None:
        self._face = font_for(family, 1, bold, italic).face

    def set_font_size(self, size: float) -> None:
        self._size = size

    def text_extents(self, text: str) -> tuple[float, ...]:
        left, right, top, advance = (ems * self._size for ems in _ink_of(text, self._face))
        return left, -top, right - left, top, advance, 0

    def show_text(self, text: str) -> None:
        x, y = self._points[-2:]
        self.screen.text(text, x, y, Font(self._face, self._size), self._colour)
        self.new_path()

    def set_source_rgba(self, red: float, green: float, blue: float, alpha: float = 1) -> None:
        self._colour = rgba(*(round(255 * part) for part in (red, green, blue, alpha)))

    set_source_rgb = set_source_rgba

    def set_line_width(self, width: float) -> None:
        self._width = width

    def set_dash(self, dashes: list[float]) -> None:
        self._dashes = dashes

    def new_path(self) -> None:
        self._points = []

    def line_to(self, x: float, y: float) -> None:
        self._points += x, y

    move_to = line_to

    def rectangle(self, x: float, y: float, width: float, height: float) -> None:
        self._points = [x, y, x + width, y, x + width, y + height, x, y + height]

    def arc(self, x: float, y: float, radius: float, start: float, end: float) -> None:
        for step in range(16):
            angle = start + (end - start) * step / 16
            self.line_to(x + radius * math.cos(angle), y + radius * math.sin(angle))

    def close_path(self) -> None:
        self._points += self._points[:2]

    def fill(self) -> None:
        self.screen.figure(self._points, (self._colour,))
        self.new_path()

    def stroke_preserve(self) -> None:
        self.screen.figure(self._points, (), (self._colour,), self._width, CLOSED, self._dashes)

    def stroke(self) -> None:
        self.stroke_preserve()
        self.new_path()

    def save_png(self, path: str) -> None:
        size = self.screen.width, self.screen.height
        Path(path).write_bytes(png_of(read_pixels(self.screen, 0, 0, *size), *size))
