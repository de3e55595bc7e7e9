"""The place in a text at which typing goes in."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from quarters.core.built import table
from quarters.core.clock import SECOND
from quarters.libraries.arcade.colours import colour_of
from quarters.libraries.arcade.painting.easel import Easel
from quarters.libraries.current import session
from quarters.libraries.pyglet.font import text_width
from quarters.libraries.pyglet.text.layout import ScrollableTextLayout

BLINK = SECOND // 2
_MOTIONS = {number: name for name, number in table("arcade.key").items() if "MOTION_" in name}


class Caret:
    mark = None  # nothing is ever selected

    def __init__(
        self, layout: ScrollableTextLayout, batch: None = None, color: Sequence[int] = (0, 0, 0)
    ) -> None:
        self._layout, self.color, layout._caret = layout, color, self
        self.visible = self._is_active = False
        self._position = self._moved_at = 0

    _visible = property(lambda self: self.visible)
    _blink_visible = property(lambda self: (session.clock.now - self._moved_at) // BLINK % 2 == 0)

    @property
    def position(self) -> int:
        return min(self._position, len(self._layout.document.text))

    @position.setter
    def position(self, position: int) -> None:
        layout = self._layout
        self._position, self._moved_at = max(position, 0), session.clock.now
        # Scroll just so far that it can be seen.
        (row, x), step = self._place(), layout._line_height(layout._font())
        layout.view_x = max(min(layout.view_x, x), x + 2 - (layout.width or math.inf))
        lowest = (layout.height or 0) - (row + 1) * step
        layout.view_y = max(min(layout.view_y, lowest), -row * step)

    def _place(self) -> tuple[int, float]:
        """Its line, and how far along that it is."""
        font = self._layout._font()
        lines = self._layout._lines(font)
        row = bisect_right(lines, self.position, key=lambda line: line[0]) - 1
        return row, text_width(self._layout.document.text[lines[row][0] : self.position], font)

    def _go_to(self, row: int, x: float) -> None:
        font = self._layout._font()
        lines = self._layout._lines(font)
        start, line = lines[min(max(row, 0), len(lines) - 1)]
        gaps = [abs(text_width(line[:length], font) - x) for length in range(len(line) + 1)]
        self.position = start + gaps.index(min(gaps))

    def _draw(self, target: Easel, left: float, baseline: float) -> None:
        if self.visible and self._is_active and self._blink_visible:
            (row, x), font = self._place(), self._layout._font()
            step = self._layout._line_height(font)
            middle = baseline - row * step + (font.ascent - font.descent) / 2
            target.rect(left + x + 0.5, middle, 1, step, colour_of(self.color))

    def on_activate(self) -> None:
        self.visible = self._is_active = True

    def on_deactivate(self) -> None:
        self.visible = self._is_active = False

    def on_layout_update(self) -> None:
        self.position = self.position

    def on_text(self, text: str) -> None:
        text = text.replace("\r", "\n" if self._layout.multiline else "")
        at = self.position
        self._layout.document.insert_text(at, text)
        self.position = at + len(text)

    def on_text_motion(self, motion: int, select: bool = False) -> None:
        at, (row, x), document = self.position, self._place(), self._layout.document
        match _MOTIONS.get(motion, "").removeprefix("MOTION_"):
            case "LEFT":
                self.position = at - 1
            case "RIGHT":
                self.position = at + 1
            case "UP":
                self._go_to(row - 1, x)
            case "DOWN":
                self._go_to(row + 1, x)
            case "BEGINNING_OF_LINE":
                self._go_to(row, 0)
            case "END_OF_LINE":
                self._go_to(row, self._layout.content_width)
            case "BACKSPACE" if at:
                document.delete_text(at - 1, at)
                self.position = at - 1
            case "DELETE":
                document.delete_text(at, at + 1)

    on_text_motion_select = on_text_motion

    def on_mouse_press(self, x: float, y: float, *buttons: int) -> None:
        layout = self._layout
        below_top = (layout.height or 0) - y - layout.view_y
        self._go_to(int(below_top // layout._line_height(layout._font())), x + layout.view_x)

    on_mouse_drag = on_mouse_press

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        self._layout.view_y += scroll_y * self._layout._line_height(self._layout._font())
