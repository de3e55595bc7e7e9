"""The ttk widgets that differ from the classic ones in little but their options."""

from typing import Any, ClassVar

from quarters.libraries.tk.bindings import Event
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.values import Box, number_of
from quarters.libraries.tkinter.ttk.styles import look_up
from quarters.libraries.tkinter.ttk.themed import THEMED, Widget, padding_of
from quarters.libraries.tkinter.widgets import (
    buttons,
    frames,
    labels,
    menubutton,
    panes,
    scale,
    scrollbar,
)

_FRAME = THEMED | table("borderwidth= padding= relief= width=0 height=0")
_CAPTIONED = THEMED | table(
    "text= textvariable= underline=-1 width= image= compound= padding= state=normal"
)
_PRESSED = _CAPTIONED | table("command=")


class Frame(Widget, frames.Frame):
    kind, defaults, hidden = "TFrame", _FRAME, frames.Frame.defaults

    def _padding(self) -> Box:
        return padding_of(self.options["padding"])


class Labelframe(Widget, frames.LabelFrame):
    kind, hidden = "TLabelframe", frames.LabelFrame.defaults
    defaults: ClassVar = _FRAME | table("labelanchor=nw text= underline=-1 labelwidget=")

    def _take_looks(self) -> None:
        super()._take_looks()
        self.options.update(
            {n: look_up(f"{self._style()}.Label", n) for n in ("font", "foreground")}
        )


class Captioned(Widget, labels.Captioned):
    def _stated_size(self) -> tuple[int, int]:
        """The width is in characters even with a picture, and then counts only for the text."""
        return self._content_size() if self._image() else super()._stated_size()

    def _pads(self) -> tuple[int, int]:
        return self._number("padx"), self._number("pady")


class Label(Captioned, labels.Label):
    kind, hidden = "TLabel", labels.Label.defaults
    defaults: ClassVar = _CAPTIONED | table(
        "background= foreground= font= borderwidth= relief= anchor= justify= wraplength="
    )


class Pressable(Captioned, buttons.Pressable):
    def _states(self) -> set[str]:
        return super()._states() | ({"pressed"} if self.is_pressed else set())

    def _on_press(self, event: Event, clicks: int) -> None:
        super()._on_press(event, clicks)
        if self._takes_focus():
            desktop.give_focus(self)
        self._on_hover()

    def _on_release(self, event: Event) -> None:
        super()._on_release(event)
        self._on_hover()


class Button(Pressable, buttons.Button):
    kind, hidden = "TButton", buttons.Button.defaults
    defaults: ClassVar = _PRESSED | table("default=normal")

    def _natural_size(self) -> tuple[int, int]:
        width, height = labels.Captioned._natural_size(self)
        return width + 2, height + 2


class Switch(Pressable, buttons.Switch):
    def _set_up(self) -> None:
        self._links = {}  # its looks depend on its variable
        super()._set_up()

    def _states(self) -> set[str]:
        return super()._states() | ({"selected"} if self._is_on() else set())

    def _take_looks(self) -> None:
        super()._take_looks()
        self.options["indicatoron"] = int(not self._style().endswith("Toolbutton"))

    def _follow_choice(self) -> None:
        self._on_hover()


class Checkbutton(Switch, buttons.Checkbutton):
    kind, hidden = "TCheckbutton", buttons.Checkbutton.defaults
    defaults: ClassVar = _PRESSED | table("variable= onvalue=1 offvalue=0")


class Radiobutton(Switch, buttons.Radiobutton):
    kind, hidden = "TRadiobutton", buttons.Radiobutton.defaults
    defaults: ClassVar = _PRESSED | table("variable=::selectedButton value=1")


class Menubutton(Captioned, menubutton.Menubutton):
    kind, hidden = "TMenubutton", menubutton.Menubutton.defaults | {"indicatoron": 1}
    defaults: ClassVar = _CAPTIONED | table("menu= direction=below")


class OptionMenu(Menubutton, menubutton.Choosing):
    kind = "TMenubutton"

    def __init__(
        self, master: Any, variable: Any, default: object = None, *values: object, **given: Any
    ) -> None:
        self._variable, self._then = variable, given.pop("command", None)
        super().__init__(master, given, textvariable=variable)
        self.set_menu(default, *values)

    def set_menu(self, default: object = None, *values: object) -> None:
        self._offer(self._variable, values, self._then)
        if default:
            self._variable.set(default)


class Scale(Widget, scale.Scale):
    kind = "TScale"
    hidden = scale.Scale.defaults | table(
        "showvalue=0 resolution=0 highlightthickness=0 borderwidth=1"
    )
    defaults: ClassVar = THEMED | {"from": 0.0, "to": 1.0} | table(
        "command= variable= orient=horizontal value=0 length=100 state=normal"
    )  # fmt: skip

    def _reconfigure(self, changes: Options) -> None:
        self.value = number_of(changes.get("value", self.value))
        super()._reconfigure(changes)

    def _written(self, value: float) -> str:
        return repr(float(value))

    def _number_in(self, text: str) -> float:
        return float(text)

    def cget(self, key: str) -> Any:
        return self.value if key == "value" else super().cget(key)

    def get(self, x: int | None = None, y: int | None = None) -> float:
        return self.value if x is None else self._allowed(self._value_at(self._turned(x, y)[0]))


class Scrollbar(Widget, scrollbar.Scrollbar):
    kind, hidden = "TScrollbar", scrollbar.Scrollbar.defaults | {"width": 13}
    defaults: ClassVar = THEMED | table("command= orient=vertical")


class Separator(Widget):
    kind = "TSeparator"
    defaults: ClassVar = THEMED | table("orient=horizontal")

    def _reconfigure(self, changes: Options) -> None:
        self._want(2, 2)

    def _paint_border(self, pen: Pen) -> None:
        is_upright = self.options["orient"] == "vertical"
        box = (0, -1, 2, self.height + 1) if is_upright else (-1, 0, self.width + 1, 2)
        pen.edges(box, 1, "sunken", self._background())


class Sizegrip(Widget):
    """It only takes up its room, since the player cannot resize a window."""

    kind, defaults = "TSizegrip", THEMED

    def _reconfigure(self, changes: Options) -> None:
        self._want(15, 15)


class Panedwindow(Widget, panes.PanedWindow):
    kind, hidden = "TPanedwindow", panes.PanedWindow.defaults | table("sashwidth=5 borderwidth=0")
    defaults: ClassVar = THEMED | table("orient=vertical width=0 height=0")

    def pane(self, pane: Any, option: str | None = None, **given: Any) -> Any:
        widget = self._panes()[pane] if isinstance(pane, int) else pane
        return self.panecget(widget, option) if option else self.paneconfigure(widget, **given)

    def sashpos(self, index: int, newpos: int | None = None) -> int:
        if newpos is not None:
            self.sash_place(index, newpos, newpos)
        return int(self._turned(*self.sash_coord(index))[0])
