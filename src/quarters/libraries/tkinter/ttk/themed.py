"""What ttk's widgets share. Each is a classic one whose looks come from a style."""

from collections.abc import Callable
from typing import Any, ClassVar

from quarters.libraries.tk import options
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.values import Box, pixels_of, words_of
from quarters.libraries.tk.widget import BORDERED
from quarters.libraries.tk.widget import Widget as Classic
from quarters.libraries.tkinter.ttk.styles import is_in, look_up

THEMED = table("cursor= style= takefocus=")
_STYLED = (
    "background", "foreground", "font", "relief", "borderwidth", "anchor", "justify", "width",
    "wraplength", "troughcolor", "selectbackground", "selectforeground", "padding", "compound",
)  # fmt: skip


def padding_of(value: object) -> Box:
    """What is left out is as on the other side."""
    pads = [pixels_of(each) for each in words_of(value)] or [0]
    while len(pads) < 4:
        pads.append(pads[-2:][0])
    return pads[0], pads[1], pads[2], pads[3]


class Widget(Classic):
    module = "tkinter.ttk"
    hidden: ClassVar[Options] = BORDERED  # the classic widget's options, which programs cannot set

    def _set_up(self) -> None:
        self.stated = {**self.options}  # as the program gave them
        self.states: set[str] = set()
        self.options = self.hidden | self.options
        self._follow_state()
        self._take_looks()
        super()._set_up()

    def _checked(self, given: Options) -> Options:
        """ttk takes any state that it does not know, such as "enabled", for the normal one."""
        if not "disabled".startswith(state := str(given.get("state", ""))) and state != "readonly":
            given = given | {"state": "normal"}
        return super()._checked(given)

    def _apply(self, changes: Options) -> None:
        self.stated.update(changes)
        if "state" in changes:
            self.options["state"] = changes["state"]
            self._follow_state()
        self._take_looks()
        super()._apply({name: value for name, value in changes.items() if name not in _STYLED})

    def _follow_state(self) -> None:
        self.states -= {"disabled", "readonly"}
        self.states |= {"disabled", "readonly"} & {self.options.get("state", "")}

    def _style(self) -> str:
        return str(self.stated["style"] or self.class_name)

    def _states(self) -> set[str]:
        passing = {
            "active": self.is_hovered and not self._is_disabled(),
            "hover": self.is_hovered,
            "focus": self._has_focus(),
        }
        return self.states | {name for name, holds in passing.items() if holds}

    def _look(self, name: str, default: Any = "") -> Any:
        stated = self.stated.get(name, "")
        return look_up(self._style(), name, self._states(), default) if stated == "" else stated

    def _take_looks(self) -> None:
        looks = {name: self._look(name, self.hidden.get(name, "")) for name in _STYLED}
        self.options.update(options.checked(looks, _STYLED))
        back, front = self.options["background"], self.options["foreground"]
        left, top, right, bottom = padding_of(self.options["padding"])
        self.options.update(padx=(left + right) // 2, pady=(top + bottom) // 2)
        self.options.update(activebackground=back, highlightbackground=back)
        self.options.update(activeforeground=front, disabledforeground=front)

    def _on_hover(self) -> None:
        self._take_looks()
        self._repaint()

    def cget(self, key: str) -> Any:
        name = options.full_name(key.removesuffix("_"), self.defaults)
        return options.shown(name, self.stated[name]) if name in _STYLED else super().cget(key)

    def instate(
        self, statespec: Any, callback: Callable[..., Any] | None = None, *args: Any
    ) -> Any:
        holds = is_in(statespec, self._states())
        return callback(*args) if holds and callback else holds

    def state(self, statespec: Any = None) -> tuple[str, ...]:
        """Gives the spec that would undo the change."""
        if statespec is None:
            return tuple(sorted(self._states()))
        changes = [each for each in words_of(statespec) if not is_in([each], self.states)]
        self.states ^= {each.lstrip("!") for each in changes}
        self.options["state"] = min(self.states & {"disabled", "readonly"}, default="normal")
        self._apply({})
        return tuple(each[1:] if each[0] == "!" else f"!{each}" for each in changes)
