"""A slider for a number."""

import math
from typing import Any, ClassVar

from quarters.libraries.tk.bindings import BUTTON_1, Event
from quarters.libraries.tk.delivery import command
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.pen import Pen, inside
from quarters.libraries.tk.values import number_of, text_of
from quarters.libraries.tk.widget import BORDERED
from quarters.libraries.tkinter.widgets.linked import Linked
from quarters.libraries.tkinter.widgets.repeating import repeat_while_pressed
from quarters.libraries.tkinter.widgets.scrollbar import Oriented
from quarters.libraries.tkinter.widgets.spinbox import decimals_of

GAP = 2
MOST_TICKS = 200
_NUMBERS = {"from": 0.0, "to": 100.0, "resolution": 1.0, "tickinterval": 0.0, "bigincrement": 0.0}
_STEPS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}


class Scale(Oriented, Linked):
    defaults: ClassVar = BORDERED | table(
        "borderwidth=1 highlightthickness=1 takefocus= font=TkDefaultFont foreground=#000000 "
        "activebackground=#ececec command= digits=0 label= length=100 orient=vertical showvalue=1 "
        "sliderlength=30 sliderrelief=raised state=normal troughcolor=#b3b3b3 variable= width=15 "
        "repeatdelay=300 repeatinterval=100"
    ) | _NUMBERS  # fmt: skip
    control_kind = "field"
    value = 0.0
    _held_at: int | None = None  # from the slider's middle

    def _reconfigure(self, changes: Options) -> None:
        super()._reconfigure(changes)
        self._link("variable", changes, self._follow_value, None)
        self._take(self.value, is_told=False)
        length = self._number("length") + 2 * self._inset()
        self._want(*self._turned(length, self._bands()["end"] + self._inset()))

    # The value

    def _follow_value(self) -> None:
        if (cell := self._cell("variable")) and cell.value not in (None, ""):
            self.value = self._allowed(number_of(cell.value))
            self._repaint()

    def _allowed(self, value: float) -> float:
        start, end, step = (self.options[name] for name in ("from", "to", "resolution"))
        value = math.floor(value / step + 0.5) * step if step > 0 else value
        return float(min(max(value, min(start, end)), max(start, end)))

    def _written(self, value: float) -> str:
        step, span = self.options["resolution"], abs(self.options["to"] - self.options["from"])
        finest = (
            step if step > 0 else 10 ** math.floor(math.log10(span / self._number("length") or 1))
        )
        return f"{value:.{decimals_of(finest)}f}"

    def _number_in(self, text: str) -> float:
        return float(text) if "." in text else int(text)

    def _take(self, value: float, is_told: bool = True) -> None:
        before, self.value = self.value, self._allowed(value)
        cell, text = self._cell("variable"), self._written(self.value)
        if cell and (
            self.value != before or cell.value in (None, "") or number_of(cell.value) != float(text)
        ):
            cell.set(self._number_in(text))
        self._repaint()
        if is_told and self.value != before:
            layout.when_idle[self._tell] = None

    def _tell(self) -> None:
        if self.exists:
            command(self.options["command"], self._written(self.value))

    def get(self) -> float:
        return self._number_in(self._written(self.value))

    def set(self, value: Any) -> None:
        if not self._is_disabled():
            self._take(number_of(value))

    def _fill(self, text: str) -> None:
        self.set(text)

    def _filled(self) -> str:
        return self._written(self.value)

    def coords(self, value: Any = None) -> tuple[int, int]:
        at = self._place_of(self.value if value is None else number_of(value))
        return self._turned(at, self._bands()["trough"] + self._breadth() // 2)

    # Where things are

    def _breadth(self) -> int:
        return self._number("width") + 2 * self._number("borderwidth")

    def _bands(self) -> dict[str, int]:
        """Across it: where the label, the value, the trough and the ticks begin, and the end."""
        face, bands, at = self._face(), {}, self._inset()
        label, has_ticks = text_of(self.options["label"]), bool(self.options["tickinterval"])
        has_value = self.options["showvalue"]
        if self._axis():
            number = max(face.measure(self._written(self.options[end])) for end in ("from", "to"))
            sizes = {
                "ticks": (GAP + number) * has_ticks,
                "value": (number + (face.ascent // 2 if has_ticks else GAP)) * has_value,
                "gap": GAP * (has_ticks or has_value),
                "trough": self._breadth(),
                "label": (face.ascent // 2 * 2 + face.measure(label)) * bool(label),
            }
        else:
            line = face.linespace + GAP
            sizes = {
                "label": line * bool(label),
                "value": line * has_value,
                "gap": GAP * bool(label or has_value),
                "trough": self._breadth(),
                "ticks": (line + GAP) * has_ticks,
            }
        for name, size in sizes.items():
            bands[name], at = at, at + size
        return {**bands, "end": at}

    def _travel(self) -> tuple[int, int]:
        """Where the slider's middle starts, and how far it can go."""
        start = self._inset() + self._number("borderwidth") + self._number("sliderlength") // 2
        return start, max(1, self._turned(*self._size())[0] - 2 * start)

    def _place_of(self, value: float) -> int:
        (start, length), first, last = self._travel(), self.options["from"], self.options["to"]
        return start + round(length * min(max((value - first) / (last - first or 1), 0), 1))

    def _value_at(self, at: int) -> float:
        (start, length), first, last = self._travel(), self.options["from"], self.options["to"]
        return float(first + (last - first) * (at - start) / length)

    # Input

    def _uses_keys(self) -> bool:
        return True

    def _step(self, way: int) -> None:
        span = self.options["to"] - self.options["from"]
        step = (
            self.options["resolution"] if self.options["resolution"] > 0 else min(1, abs(span) / 10)
        )
        self._take(self.value + way * math.copysign(step, span))

    def _on_key(self, event: Event) -> None:
        if event.keysym in _STEPS:
            self._step(_STEPS[event.keysym])
        elif event.keysym in ("Home", "End"):
            self._take(self.options["from" if event.keysym == "Home" else "to"])

    def _on_press(self, event: Event, clicks: int) -> None:
        at = self._turned(event.x, event.y)[0]

        def off_slider() -> int:
            gap = at - self._place_of(self.value)
            return 0 if abs(gap) <= self._number("sliderlength") / 2 else 1 if gap > 0 else -1

        self._held_at = None if off_slider() else at - self._place_of(self.value)
        if off_slider():
            repeat_while_pressed(self, lambda: self._step(off_slider()))

    def _on_move(self, event: Event) -> None:
        if self._held_at is not None and event.state & BUTTON_1:
            self._take(self._value_at(self._turned(event.x, event.y)[0] - self._held_at))

    # Drawing

    def _paint_content(self, pen: Pen) -> None:
        bands, inset, border = self._bands(), self._inset(), self._number("borderwidth")
        face, ink, length = self._face(), self.options["foreground"], self._turned(*self._size())[0]
        sides = bands["trough"], bands["trough"] + self._breadth()
        trough = self._box(inset, length - inset, *sides)
        pen.slab(trough, border, "sunken", self._background())
        pen.rect(inside(trough, border), self.options["troughcolor"])
        middle, half = self._place_of(self.value), self._number("sliderlength") // 2
        for start in (middle - half, middle):
            box = self._box(start, start + half, sides[0] + border, sides[1] - border)
            pen.slab(box, 1, self.options["sliderrelief"], self._background())
        if label := text_of(self.options["label"]):
            x = bands["label"] if self._axis() else inset
            pen.text(label, x + face.ascent // 2, inset + GAP, face, ink)
        if self.options["showvalue"]:
            self._paint_number(pen, self.value, bands["value"], bands["gap"])
        if interval := abs(self.options["tickinterval"]):
            span = self.options["to"] - self.options["from"]
            count = int(abs(span) / interval + 1e-9) + 1
            room = self._travel()[1] // (face.linespace if self._axis() else 2 * face.digit)
            for tick in range(0, count, 1 + (count - 1) // max(1, min(room, MOST_TICKS))):
                value = self.options["from"] + math.copysign(interval * tick, span)
                self._paint_number(pen, value, bands["ticks"], bands["value"])

    def _paint_number(self, pen: Pen, value: float, start: int, end: int) -> None:
        face, text, at = self._face(), self._written(value), self._place_of(value)
        width = face.measure(text)
        if self._axis():
            x, y = end - width, at - face.linespace // 2
        else:
            x, y = max(GAP, min(at - width // 2, self.width - width - GAP)), start + GAP
        pen.text(text, x, y, face, self.options["foreground"])
