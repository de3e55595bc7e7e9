"""Buttons that drop a menu down."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from quarters.libraries.tk.bindings import Event
from quarters.libraries.tk.layout import Size
from quarters.libraries.tk.options import table
from quarters.libraries.tk.peer import Action
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.public import public_class
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import TclError
from quarters.libraries.tkinter.widgets.labels import Captioned
from quarters.libraries.tkinter.widgets.menu import Menu
from quarters.libraries.tkinter.widgets.menu_display import tracker

INDICATOR = 27  # pixels across


class Menubutton(Captioned):
    defaults: ClassVar = Captioned.defaults | table(
        "direction=below indicatoron=0 menu= padx=5 pady=4"
    )

    def _margins(self) -> Size:
        return 0, INDICATOR * self.options["indicatoron"]

    def _paint_content(self, pen: Pen) -> None:
        super()._paint_content(pen)
        if self.options["indicatoron"]:
            _, top, right, bottom = self._area(self._inset())
            pen.arrow((right - INDICATOR, top, right, bottom), "down", self._foreground())

    def _actions(self) -> Iterable[Action]:
        is_usable = self.options["menu"] and not self._is_disabled()
        return peer_of(self.options["menu"])._choices() if is_usable else ()

    def _caption_at(self, x: int, y: int) -> str:
        return ""

    def _uses_keys(self) -> bool:
        return True

    def _drop(self) -> None:
        if self.options["menu"]:
            x, y = self._corner()
            tracker.open(peer_of(self.options["menu"]), x, y + self.height, self.width)

    def _on_press(self, event: Event, clicks: int) -> None:
        self._drop()

    def _on_key(self, event: Event) -> None:
        if event.keysym in ("space", "Down"):
            self._drop()


class Choosing(Menubutton):
    """Its menu sets a variable, which it shows."""

    control_kind = "field"

    def _offer(self, variable: Any, values: Iterable[object], then: Any) -> None:
        if not self.options["menu"]:
            self.configure(menu=public_class(Menu)(self.public, name="menu", tearoff=0))
        menu = self.options["menu"]
        menu.delete(0, "end")
        for value in values:
            menu.add_command(label=value, command=setter(variable, value, then))

    def _fill(self, text: str) -> None:
        for _, choose in filter(lambda action: action[0] == text, self._actions()):
            choose()
            return

    def __getitem__(self, key: str) -> Any:
        return self.options["menu"] if key == "menu" else super().__getitem__(key)


def setter(var: Any, value: object, callback: Any = None) -> Any:
    """`tkinter._setit`, by which programs add a choice."""
    return partial(_set, var, value, callback)


def _set(variable: Any, value: object, then: Any) -> None:
    variable.set(value)
    if then:
        then(value)


class OptionMenu(Choosing):
    kind = "Menubutton"

    def __init__(
        self, master: Any, variable: Any, value: object, *values: object, **given: Any
    ) -> None:
        then = given.pop("command", None)
        if given:
            raise TclError(f"unknown option -{next(iter(given))}")
        look = table("borderwidth=2 indicatoron=1 relief=raised highlightthickness=2 takefocus=")
        super().__init__(master, look, textvariable=variable)
        self._offer(variable, (value, *values), then)
