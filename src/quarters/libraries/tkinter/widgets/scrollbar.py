"""A scrollbar, which knows only two fractions and whom to tell."""

from typing import Any, ClassVar

from quarters.libraries.tk.bindings import BUTTON_1, Event
from quarters.libraries.tk.delivery import command
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.scrolling import LINES_A_STEP
from quarters.libraries.tk.values import Box, number_of
from quarters.libraries.tk.widget import BORDERED, Widget
from quarters.libraries.tkinter.widgets.repeating import repeat_while_pressed

SHORTEST_SLIDER = 12
_PARTS = ("arrow1", "trough1", "slider", "trough2", "arrow2")
_STEPS = {
    "arrow1": (-1, "units"), "trough1": (-1, "pages"), "trough2": (1, "pages"),
    "arrow2": (1, "units"),
}  # fmt: skip


class Oriented(Widget):
    """It is worked out as if it lay across, and turned if it stands upright."""

    def _axis(self) -> int:
        return int(self.options["orient"] == "vertical")

    def _turned(self, along: Any, across: Any) -> tuple[Any, Any]:
        return (across, along) if self._axis() else (along, across)

    def _box(self, start: int, end: int, near: int, far: int) -> Box:
        return (*self._turned(start, near), *self._turned(end, far))


class Scrollbar(Oriented):
    defaults: ClassVar = BORDERED | table(
        "borderwidth=1 relief=sunken width=15 orient=vertical command= troughcolor=#b3b3b3 jump=0 "
        "activebackground=#ececec activerelief=raised elementborderwidth=-1 repeatdelay=300 "
        "repeatinterval=100 takefocus="
    )
    _shown = (0.0, 1.0)
    _held_at: int | None = None  # from the slider's start

    def _reconfigure(self, changes: Options) -> None:
        super()._reconfigure(changes)
        width, inset = self._number("width"), self._inset()
        self._want(*self._turned(2 * (width + 1 + inset), width + 2 * inset))

    def set(self, first: Any, last: Any) -> None:
        start = min(max(number_of(first), 0), 1)
        self._shown = start, min(max(number_of(last), start), 1)
        self._repaint()

    def get(self) -> tuple[float, float]:
        return self._shown

    def identify(self, x: int, y: int) -> str:
        at, edges = self._turned(x, y)[0], self._edges()
        return next((part for part, end in zip(_PARTS, edges[1:], strict=True) if at < end), "")

    def _edges(self) -> list[int]:
        """Between its five parts."""
        (length, breadth), inset = self._turned(*self._size()), self._inset()
        arrow = min(breadth - 2 * inset, (length - 2 * inset) // 3)
        start, trough = inset + arrow, length - 2 * (inset + arrow)
        slider = min(
            trough, max(SHORTEST_SLIDER, round(trough * (self._shown[1] - self._shown[0])))
        )
        first = start + min(round(trough * self._shown[0]), trough - slider)
        return [inset, start, first, first + slider, start + trough, length - inset]

    def _tell(self, *words: object) -> None:
        command(self.options["command"], *map(str, words))

    def _on_press(self, event: Event, clicks: int) -> None:
        part, self._held_at = self.identify(event.x, event.y), None

        def step() -> None:
            if self.identify(event.x, event.y) == part:
                self._tell("scroll", *_STEPS[part])

        if part == "slider":
            self._held_at = self._turned(event.x, event.y)[0] - self._edges()[2]
        elif part:
            repeat_while_pressed(self, step)

    def _on_move(self, event: Event) -> None:
        if self._held_at is not None and event.state & BUTTON_1:
            _, start, _, _, end, _ = self._edges()
            at = self._turned(event.x, event.y)[0] - self._held_at
            self._tell("moveto", (at - start) / max(1, end - start))

    def _on_wheel(self, steps_down: int) -> None:
        self._tell("scroll", LINES_A_STEP * steps_down, "units")

    def _paint_content(self, pen: Pen) -> None:
        edges, inset = self._edges(), self._inset()
        sides = inset, self._turned(*self._size())[1] - inset
        pen.rect(self._area(inset), self.options["troughcolor"])
        for at, way in zip(
            (0, 2, 4), self._turned(("left", "", "right"), ("up", "", "down"))[0], strict=True
        ):
            box = self._box(edges[at], edges[at + 1], *sides)
            pen.slab(box, 1, "raised", self._background())
            pen.arrow(box, way, "#404040") if way else None
