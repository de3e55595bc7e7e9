"""Text: its font, its lines and where they stand."""

import math
import textwrap
from collections.abc import Iterator
from typing import Any

from quarters.core.commands import BLACK
from quarters.core.fonts import Font
from quarters.core.picture import Surface
from quarters.libraries.current import session
from quarters.libraries.p5.arguments import box_of, mode_of, number_in, numbers_in, wrong_count
from quarters.libraries.p5.dialects import dialect
from quarters.libraries.p5.drawing.placing import SLIGHT, place
from quarters.libraries.p5.drawing.vertices import Vertices
from quarters.libraries.p5.fonts import Measures, PFont

LEADING = 1.25  # of the size
EM_ABOVE = 0.776  # the share of the em that a browser has above the baseline, in Arial
HALF_GAP = 0.016  # of the size: half the space between two lines counts as descent in a browser
LARGEST_SHEET = 4000  # pixels a side, for a text that is stretched, mirrored or sheared
_ACROSS = {"LEFT": 0, "CENTER": 0.5, "RIGHT": 1}
_DOWN = {"BASELINE": 0, "TOP": 0, "CENTER": 0.5, "BOTTOM": 1}


class Lettering(Vertices):
    def text_font(self, font: PFont | str, size: float | None = None) -> None:
        if not isinstance(font, PFont | str):
            raise TypeError(f"text_font() needs a font or its name, not {font!r}.")
        self._style.font = font = PFont(font) if isinstance(font, str) else font
        if size := size or font.size:
            self.text_size(size)

    def text_size(self, size: float) -> None:
        self._style.text_size = number_in(size, "text_size")

    def text_leading(self, leading: float) -> None:
        self._style.leading = number_in(leading, "text_leading")

    def text_style(self, style: str) -> None:
        choices = "NORMAL", "BOLD", "ITALIC", "BOLDITALIC"
        self._style.text_style = mode_of(style, "text_style", choices)

    def text_wrap(self, wrap_style: str) -> None:
        self._style.text_wrap = mode_of(wrap_style, "text_wrap", ("WORD", "CHAR"))

    def text_mode(self, mode: str) -> None:
        """The three differ only in three dimensions."""
        mode_of(mode, "text_mode", ("MODEL", "SCREEN", "SHAPE"))

    def text_align(self, align_x: str, align_y: str | None = None) -> None:
        self._style.align_x = mode_of(align_x, "text_align", tuple(_ACROSS))
        if align_y is not None:
            self._style.align_y = mode_of(align_y, "text_align", tuple(_DOWN))

    def _measures(self) -> Measures:
        return self._style.font.measures(self._style.text_size, self._style.text_style)

    def text_width(self, text: object) -> float:
        return max(map(self._measures().width, str(text).split("\n")))

    def text_ascent(self) -> float:
        return self._measures().ascent

    def text_descent(self) -> float:
        measures = self._measures()
        return measures.descent + HALF_GAP * measures.font.size * (dialect.family != "pypi")

    def text(self, text: object, *place: Any, wrap_at: int | None = None) -> None:
        numbers = numbers_in(place, "text")
        if not 2 <= len(numbers) <= 5:
            wrong_count("text", "text, x, y")
        style, measures, words = self._style, self._measures(), _written(text)
        if wrap_at and dialect.is_vispy:
            words = textwrap.fill(words, wrap_at)
        lines, (x, y), anchor = words.split("\n"), numbers[:2], style.align_y
        step, share = self._line_height(measures), _ACROSS[style.align_x]
        if wrap_at and not dialect.is_vispy:
            lines = list(self._wrapped(lines, measures, wrap_at))
        if len(numbers) > 3 and dialect.text_boxes:
            x, y, width, height = box_of(style.rect_mode, *numbers[:4])
            fitting = max(0, math.floor((height - style.text_size) / step) + 1) if step else 1
            lines = list(self._wrapped(lines, measures, width))[:fitting]
            anchor = "TOP" if anchor == "BASELINE" else anchor
            x, y = x + share * width, y + _DOWN[anchor] * height
        y += self._drop(measures, anchor) - _DOWN[anchor] * step * (len(lines) - 1)
        if dialect.is_vispy and style.stroke:  # its picture of the text has a margin
            margin = style.weight + (style.weight % 2 == 0)
            x, y = x + margin * (1 - 2 * share), y + margin * (1 - 2 * _DOWN[anchor])
        for at, line in enumerate(lines):
            self._write(line, x, y + at * step, share, measures)

    def _line_height(self, measures: Measures) -> float:
        leading, size = self._style.leading, self._style.text_size
        if dialect.is_vispy:
            return measures.ascent + (leading or 0)
        if dialect.family == "pypi":
            return size + (15 if leading is None else leading)
        return size * LEADING if leading is None else leading

    def _drop(self, measures: Measures, anchor: str) -> float:
        """From the place of a text to its baseline."""
        if dialect.is_vispy:
            return measures.ascent - _DOWN[anchor] * (measures.ascent + measures.descent)
        return 0 if anchor == "BASELINE" else (EM_ABOVE - _DOWN[anchor]) * measures.font.size

    def _wrapped(self, lines: list[str], measures: Measures, width: float) -> Iterator[str]:
        gap = " " if self._style.text_wrap == "WORD" else ""
        for line in lines:
            row: list[str] = []
            for piece in line.split(" ") if gap else line:
                if row and measures.width(gap.join([*row, piece])) > width:
                    yield gap.join(row)
                    row = []
                row.append(piece)
            yield gap.join(row)

    def _write(self, line: str, x: float, y: float, share: float, measures: Measures) -> None:
        a, b, c, d, _, _ = self._matrix
        face, size = measures.font
        if abs(a - d) + abs(b + c) < SLIGHT:
            zoom, (x, y) = math.hypot(a, b), self._placed((x, y))
            angle, font = math.degrees(math.atan2(b, a)), Font(face, size * zoom)
            self._ink(self._surface, line, x, y, font, share, angle, measures)
            return
        width, height = measures.width(line) + size, 2 * size
        zoom = min(max(math.hypot(a, b), math.hypot(c, d)), LARGEST_SHEET / max(width, height, 1))
        if zoom > 0 < size:
            across, down = math.ceil(width * zoom), math.ceil(height * zoom)
            sheet, font = session.picture.create(across, down), Font(face, size * zoom)
            self._ink(sheet, line, size / 2 * zoom, 1.3 * size * zoom, font, 0, 0, measures)
            corner = x - share * (width - size) - size / 2, y - 1.3 * size
            to = *corner, across / zoom, down / zoom
            place(self._surface, self._matrix, sheet, (0, 0, across, down), to)

    def _ink(
        self,
        surface: Surface,
        line: str,
        x: float,
        y: float,
        font: Font,
        share: float,
        angle: float,
        measures: Measures,
    ) -> None:
        style, (fill, stroke, width) = self._style, self._inks()
        if dialect.black_text and not style.has_own_fill:
            fill = BLACK
        # The fill covers the inner half of an outline, and the outer half of a thin one is faint.
        is_outlined = style.weight > 1 if dialect.is_vispy else style.has_own_stroke
        if stroke and is_outlined and dialect.outlines_text and font.size > 0:
            back = share * measures.width(line) * font.size / measures.font.size
            turn, inside = math.radians(angle), (fill,) if fill else ()
            start = x - back * math.cos(turn), y - back * math.sin(turn)
            rim = width / 2 if fill else width
            surface.inked_text(line, *start, font, inside, (stroke,), rim, angle)
        elif fill:
            surface.text(line, x, y, font, fill, share, angle)


def _written(text: object) -> str:
    """A number as JavaScript writes it, or as Processing does."""
    if isinstance(text, float) and dialect.family != "pypi":
        if text.is_integer():
            return str(int(text))
        return f"{text:.3f}" if dialect.family == "processing" else str(text)
    return str(text)
