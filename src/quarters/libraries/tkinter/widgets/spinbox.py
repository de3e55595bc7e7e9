"""An entry with two arrows that step through numbers or values."""

import math
from typing import ClassVar

from quarters.libraries.tk.bindings import Event
from quarters.libraries.tk.delivery import command
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.values import GREY, text_of, truth_of, words_of
from quarters.libraries.tkinter.widgets.entry import Entry
from quarters.libraries.tkinter.widgets.repeating import repeat_while_pressed


def decimals_of(step: float) -> int:
    """As in Tk, down to the step's first digit."""
    return max(0, -math.floor(math.log10(abs(step) or 1)))


class Spinbox(Entry):
    defaults: ClassVar = Entry.defaults | {"from": 0.0, "to": 0.0, "increment": 1.0} | table(
        f"command= format= values= wrap=0 activebackground=#ececec buttonbackground={GREY} "
        "buttoncursor= buttondownrelief=raised buttonuprelief=raised repeatdelay=400 "
        "repeatinterval=100"
    )  # fmt: skip
    starts_empty: ClassVar = False

    def _reconfigure(self, changes: Options) -> None:
        super()._reconfigure(changes)
        if self.starts_empty or changes.keys().isdisjoint(("from", "to", "values")):
            return
        if values := self._values():
            self._store(values[0])
        elif self.options["from"] or self.options["to"]:
            self._store(self._written(min(max(self._value(), self._range()[0]), self._range()[1])))

    def _values(self) -> list[str]:
        return list(map(text_of, words_of(self.options["values"])))

    def _range(self) -> list[float]:
        return sorted((self.options["from"], self.options["to"]))

    def _value(self) -> float:
        try:
            return float(self.text)
        except ValueError:
            return -math.inf

    def _written(self, number: float) -> str:
        return (
            str(self.options["format"] or f"%.{decimals_of(self.options['increment'])}f") % number
        )

    def invoke(self, element: str) -> None:
        step, wraps = 1 if element == "buttonup" else -1, truth_of(self.options["wrap"])
        if self._is_disabled():
            return
        if values := self._values():
            at = values.index(self.text) + step if self.text in values else 0
            self._store(values[at % len(values) if wraps else max(0, min(at, len(values) - 1))])
        else:
            (low, high), number = self._range(), self._value()
            number = round(number + step * self.options["increment"], 10)
            if wraps and math.isfinite(number) and not low <= number <= high:
                number = low if step > 0 else high
            self._store(self._written(min(max(number, low), high)))
        command(self.options["command"])

    def _fill(self, text: str) -> None:
        if not self._is_disabled():
            self._store(text)

    def _button_width(self) -> int:
        return max(11, self._face().digit + 4)

    def _on_key(self, event: Event) -> None:
        if event.keysym in ("Up", "Down"):
            self.invoke(f"button{event.keysym.lower()}")
        else:
            super()._on_key(event)

    def _on_press(self, event: Event, clicks: int) -> None:
        if event.x < self._field()[2]:
            super()._on_press(event, clicks)
            return
        None if self._is_disabled() else desktop.give_focus(self)
        element = "buttonup" if event.y < self.height / 2 else "buttondown"
        repeat_while_pressed(self, lambda: self.invoke(element))

    def _on_move(self, event: Event) -> None:
        if event.x < self._field()[2]:
            super()._on_move(event)

    def _paint_content(self, pen: Pen) -> None:
        super()._paint_content(pen)
        (_, top, left, bottom), middle = self._field(), self.height // 2
        for way, start, end in (("up", top, middle), ("down", middle, bottom)):
            box = left, start, left + self._button_width(), end
            pen.slab(box, 1, "raised", self.options["buttonbackground"])
            pen.arrow((left, start - 1, box[2], end + 1), way, "black")
