"""arcade's text."""

from collections.abc import Sequence
from typing import Any

from quarters.core.fonts import PIXELS_A_POINT, Font, nearest_font, text_width
from quarters.libraries.arcade.dialect import CLOCKWISE, IS_2
from quarters.libraries.arcade.geometry import turned
from quarters.libraries.arcade.types import RGB, Point, colour_of
from quarters.libraries.arcade.window import screen

_ACROSS = {"left": 0, "center": 0.5, "right": 1}
_DOWN = {"top": 0, "center": 0.5, "bottom": 1}


class Text:
    def __init__(
        self,
        text: object,
        x: float = 0,
        y: float = 0,
        color: RGB = (255, 255, 255),
        font_size: float = 12,
        width: float | None = None,
        align: str = "left",
        font_name: str | Sequence[str] = ("calibri", "arial"),
        bold: bool = False,
        italic: bool = False,
        anchor_x: str = "left",
        anchor_y: str = "baseline",
        multiline: bool = False,
        rotation: float = 0,
        *,
        start_x: float | None = None,
        start_y: float | None = None,
    ) -> None:
        if align not in _ACROSS or anchor_x not in _ACROSS:
            raise ValueError("align and anchor_x must be 'left', 'center' or 'right'.")
        if anchor_y not in (*_DOWN, "baseline"):
            raise ValueError("anchor_y must be 'top', 'center', 'baseline' or 'bottom'.")
        self.text = text
        self.x = x if start_x is None else start_x
        self.y = y if start_y is None else start_y
        self.color, self.font_size, self.font_name = color, font_size, font_name
        self.bold, self.italic, self.rotation = bold, italic, rotation
        self.width, self.align = width, align
        self.anchor_x, self.anchor_y = anchor_x, anchor_y
        self.multiline = multiline or (IS_2 and align != "left")
        self.visible = True

    @property
    def text(self) -> Any:
        return self._text

    @text.setter
    def text(self, value: object) -> None:
        self._text = str(value)

    value = text

    @property
    def position(self) -> Point:
        return self.x, self.y

    @position.setter
    def position(self, point: Point) -> None:
        self.x, self.y = point[:2]

    @property
    def content_width(self) -> int:
        font = self._font()
        return round(max(text_width(line, font) for line in self._lines(font)))

    @property
    def content_height(self) -> int:
        font = self._font()
        return round(len(self._lines(font)) * (font.ascent + font.descent))

    def _font(self) -> Font:
        family = self.font_name if isinstance(self.font_name, str) else self.font_name[0]
        return nearest_font(family, self.font_size * PIXELS_A_POINT, self.bold, self.italic)

    def _lines(self, font: Font) -> list[str]:
        if not self.multiline:
            return [self._text]
        lines = []
        for paragraph in self._text.split("\n"):
            line, *words = paragraph.split(" ")
            for word in words:
                if self.width and text_width(f"{line} {word}", font) > self.width:
                    lines.append(line)
                    line = word
                else:
                    line += " " + word
            lines.append(line)
        return lines

    def draw(self) -> None:
        if not self.visible:
            return
        font, surface = self._font(), screen()
        lines, step = self._lines(font), font.ascent + font.descent
        # A single line is aligned by its anchor; several are aligned within their width first.
        align, across = _ACROSS[self.anchor_x], 0.0
        if self.multiline:
            align = _ACROSS[self.align]
            across = (align - _ACROSS[self.anchor_x]) * (self.width or self.content_width)
        up = 0.0
        if self.anchor_y != "baseline":
            up = _DOWN[self.anchor_y] * step * len(lines) - font.ascent
        clockwise = CLOCKWISE * self.rotation
        places = turned([(across, up - row * step) for row in range(len(lines))], clockwise)
        for line, (dx, dy) in zip(lines, places, strict=True):
            place = self.x + dx, surface.height - self.y - dy
            surface.text(line, *place, font, colour_of(self.color), align, clockwise)


def draw_text(*args: Any, **kwargs: Any) -> None:
    """Takes what Text takes."""
    Text(*args, **kwargs).draw()
