"""Breaks a document into lines, anchors them as pyglet does, and draws them."""

import math
import re
from functools import lru_cache
from os import PathLike
from typing import Any, NamedTuple

from quarters.core.fonts import PIXELS_A_POINT, Font
from quarters.libraries.arcade.colours import colour_of
from quarters.libraries.arcade.painting.context import easel
from quarters.libraries.properties import derived
from quarters.libraries.pyglet.font import choose, text_width
from quarters.libraries.pyglet.graphics import Batch, Drawable, Group
from quarters.libraries.pyglet.text.document import AbstractDocument

Line = tuple[int, str]  # where it starts in the text, and what it shows

_ACROSS = {"left": 0, "center": 0.5, "right": 1}
_WORD = re.compile(r"[^ ]+ *| +")


class _Setting(NamedTuple):
    font: Font
    colour: int
    align: float
    across: float  # from the anchor to the first line
    up: float
    step: int  # from line to line


@lru_cache(256)
def _broken(text: str, font: Font, width: float | None) -> list[Line]:
    lines, start = [], 0
    for paragraph in text.split("\n"):
        line = ""
        for word in _WORD.findall(paragraph):
            if width and line.strip() and text_width((line + word).rstrip(" "), font) > width:
                lines.append((start, line.rstrip(" ")))
                start, line = start + len(line), ""
            line += word
        lines.append((start, line))
        start += len(line) + 1
    return lines


def share_of(name: str, value: str) -> float:
    if value not in _ACROSS:
        raise ValueError(f"{name} must be 'left', 'center' or 'right', not {value!r}.")
    return _ACROSS[value]


class TextLayout(Drawable):
    _clockwise = 1
    _caret: Any = None
    _set_form: object = None
    _set_styles: object = None
    view_x = view_y = 0.0
    content_valign = "top"

    def __init__(
        self,
        document: AbstractDocument,
        width: float | None = None,
        height: float | None = None,
        multiline: bool = False,
        *,
        x: float = 0,
        y: float = 0,
        z: float = 0,
        anchor_x: str = "left",
        anchor_y: str = "bottom",
        rotation: float = 0,
        batch: Batch | None = None,
        group: Group | None = None,
    ) -> None:
        self.document, self.width, self.height, self.multiline = document, width, height, multiline
        self.x, self.y, self.z, self.rotation, self.group = x, y, z, rotation, group
        self.anchor_x, self.anchor_y = anchor_x, anchor_y
        if batch:
            self.batch = batch

    @property
    def position(self) -> Any:
        return self.x, self.y, self.z

    @position.setter
    def position(self, position: Any) -> None:
        self.x, self.y, self.z = (*position, self.z)[:3]

    def begin_update(self) -> None: ...
    def end_update(self) -> None: ...

    def _font(self) -> Font:
        style = self.document.styles.get
        names = style("font_name") or "arial"
        weight = style("bold") or style("weight")
        is_bold = weight not in ("normal", "regular", "light") and bool(weight)
        families = (names,) if isinstance(names, str | PathLike) else names
        size = (style("font_size") or 12) * PIXELS_A_POINT
        return choose(tuple(map(str, families)), size, is_bold, bool(style("italic")))

    def _lines(self, font: Font) -> list[Line]:
        text = self.document.text
        return _broken(text, font, self.width) if self.multiline else [(0, text)]

    @staticmethod
    def _line_height(font: Font) -> int:
        return math.ceil(font.ascent) + math.ceil(font.descent)

    @property
    def content_width(self) -> int:
        font = self._font()
        return math.ceil(max(text_width(line, font) for _, line in self._lines(font)))

    @property
    def content_height(self) -> int:
        font = self._font()
        return len(self._lines(font)) * self._line_height(font)

    def _block_width(self) -> float:
        return self.width if self.multiline and self.width else self.content_width

    def _left_offset(self) -> float:
        share = share_of("anchor_x", self.anchor_x)
        return -math.floor(share * self._block_width()) if share else 0

    def _top_offset(self, font: Font, lines: int) -> float:
        ascent, descent = math.ceil(font.ascent), math.ceil(font.descent)
        content = lines * (ascent + descent)
        height = self.height or content
        is_one_line = lines == 1 and not self.height
        offsets = {
            "top": 0,
            "baseline": ascent,
            "bottom": height,
            "center": ascent // 2 - -descent // 4 if is_one_line else height // 2,
        }
        if self.anchor_y not in offsets:
            raise ValueError(
                f"anchor_y must be 'top', 'center', 'baseline' or 'bottom', not {self.anchor_y!r}."
            )
        sunk = {"bottom": 1, "center": 0.5}.get(self.content_valign, 0) * max(0, height - content)
        return offsets[self.anchor_y] - sunk

    left = derived(lambda self: self.x + self._left_offset())
    right = derived(lambda self: self.x + self._left_offset() + self._block_width())
    top = derived(lambda s: s.y + s._top_offset(s._font(), len(s._lines(s._font()))))
    bottom = derived(lambda self: self.top - (self.height or self.content_height))

    def _typeset(self) -> _Setting:
        font, styles = self._font(), self.document.styles
        # A single line's anchor refers to the text itself, and that of several to their width.
        align, across = share_of("anchor_x", self.anchor_x), 0.0
        if self.multiline:
            align = share_of("align", styles.get("align") or "left")
            across = self._left_offset() + align * self._block_width()
        elif self.width and (share := share_of("align", styles.get("align") or "left")):
            across = math.floor(share * max(self.width - self.content_width, 0))
        up = self._top_offset(font, len(self._lines(font))) - math.ceil(font.ascent)
        colour = colour_of(styles.get("color") or (0, 0, 0))
        return _Setting(font, colour, align, across, up, self._line_height(font))

    def draw(self) -> None:
        if not self.visible:
            return
        document, target = self.document, easel()
        # The setting seldom changes, and that of a plain line not even with its words.
        form = (
            (self.multiline or self.width) and document.text, self.multiline, self.width,
            self.height, self.anchor_x, self.anchor_y, self.content_valign,
        )  # fmt: skip
        if form != self._set_form or document.styles != self._set_styles:
            self._setting = self._typeset()
            self._set_form, self._set_styles = form, document.styles.copy()
        font, colour, align, x, y, step = self._setting
        x, y = x - self.view_x, y - self.view_y
        if self.rotation:
            target = target.shifted(self.x, self.y, self._clockwise * self.rotation)
        else:
            x, y = self.x + x, self.y + y
        shown = font if target.scale == 1 else Font(font.face, round(font.size * target.scale, 2))
        for row, (_, line) in enumerate(self._lines(font)):
            left, baseline = target.place(x, y - row * step)
            target.surface.text(line, left, baseline, shown, colour, align, target.turn)
        if self._caret:
            self._caret._draw(target, x, y)


class ScrollableTextLayout(TextLayout):
    """Whoever draws it clips it."""

    _view_y = 0.0

    @property
    def view_y(self) -> float:
        return min(0, max((self.height or 0) - self.content_height, self._view_y))

    @view_y.setter
    def view_y(self, view_y: float) -> None:
        self._view_y = view_y


IncrementalTextLayout = ScrollableTextLayout
