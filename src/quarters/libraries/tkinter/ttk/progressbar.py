"""A bar that fills up, or in which a block goes to and fro."""

from typing import Any, ClassVar

from quarters.libraries.tk.application import application
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.values import GREY, number_of, pixels_of
from quarters.libraries.tkinter.ttk.themed import THEMED, Widget
from quarters.libraries.tkinter.widgets.linked import Linked
from quarters.libraries.tkinter.widgets.scrollbar import Oriented

BLOCK = 30  # pixels


class Progressbar(Widget, Oriented, Linked):
    kind = "TProgressbar"
    defaults: ClassVar = THEMED | {"value": 0.0} | table(
        "orient=horizontal length=100 mode=determinate maximum=100 variable= phase=0"
    )  # fmt: skip
    _timer = ""

    def _style(self) -> str:
        return self.stated["style"] or f"{self.options['orient'].title()}.TProgressbar"

    def _reconfigure(self, changes: Options) -> None:
        self._link("variable", changes, self._follow_value, self.options["value"])
        self._want(
            *self._turned(self._number("length"), pixels_of(self._look("thickness", 15)) + 4)
        )

    def _follow_value(self) -> None:
        if cell := self._cell("variable"):
            self.options["value"] = cell.value or 0
            self._repaint()

    def step(self, amount: Any = None) -> None:
        value = number_of(self.options["value"]) + (1 if amount is None else number_of(amount))
        value = value % self.options["maximum"] if self.options["mode"] == "determinate" else value
        self._apply({"value": value})
        if cell := self._cell("variable"):
            cell.set(value)

    def start(self, interval: Any = None) -> None:
        def go_on() -> None:
            if self.exists:
                self._timer = application.after(number_of(interval or 50), go_on)
                self.step()

        None if self._timer else go_on()

    def stop(self) -> None:
        application.cancel(self._timer)
        self._timer = ""
        self._apply({"value": 0.0})

    def _paint(self, pen: Pen) -> None:
        pen.rect(self._area(), self.options["troughcolor"])
        pen.edges(self._area(), 1, "sunken", GREY)
        length, breadth = (side - 4 for side in self._turned(*self._size()))
        share = number_of(self.options["value"] or 0) / (self.options["maximum"] or 1)
        if self.options["mode"] == "determinate":
            start, end = 0, round(length * min(max(share, 0), 1))
        else:
            start = round((length - BLOCK) * (1 - abs(share % 2 - 1)))
            end = start + BLOCK
        start, end = (length - end, length - start) if self._axis() else (start, end)
        pen.rect(self._box(start + 2, end + 2, 2, breadth + 2), self._background())
