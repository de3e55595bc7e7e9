"""ttk's entries: the plain one, with a list, and with arrows."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from quarters.libraries.tk.bindings import Event
from quarters.libraries.tk.delivery import command, deliver
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.options import table
from quarters.libraries.tk.peer import Action
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.public import public_class
from quarters.libraries.tk.values import GREY, TclError, text_of, words_of
from quarters.libraries.tkinter.ttk.styles import look_up
from quarters.libraries.tkinter.ttk.themed import THEMED, Widget
from quarters.libraries.tkinter.widgets import entry, spinbox
from quarters.libraries.tkinter.widgets.menu import Menu
from quarters.libraries.tkinter.widgets.menu_display import tracker

_ENTRY = THEMED | table(
    "cursor=xterm exportselection=1 font= foreground= background= invalidcommand= justify= show= "
    "state=normal textvariable= validate=none validatecommand= width=20 xscrollcommand="
)


class Entry(Widget, entry.Entry):
    kind, defaults, hidden = "TEntry", _ENTRY, entry.Entry.defaults
    is_classic_too = True

    def _background(self) -> str:
        return str(look_up(self._style(), "fieldbackground", self._states(), "white"))

    def _take_looks(self) -> None:
        super()._take_looks()
        self.options["insertbackground"] = self._look("insertcolor", self.options["foreground"])

    def validate(self) -> bool:
        return self._is_valid("forced", self.text)


class Combobox(Entry):
    kind = "TCombobox"
    defaults: ClassVar = _ENTRY | table("height=10 postcommand= values=")
    _list: Any = None

    def _values(self) -> list[str]:
        return list(map(text_of, words_of(self.options["values"])))

    def set(self, value: object) -> None:
        self._store(text_of(value))

    def current(self, newindex: Any = None) -> int | None:
        values = self._values()
        if newindex is None:
            return values.index(self.text) if self.text in values else -1
        at = len(values) - 1 if newindex == "end" else int(newindex)
        if not 0 <= at < len(values):
            raise TclError(f"Index {newindex} out of range")
        self.set(values[at])
        return None

    def _choose(self, value: str) -> None:
        if not self._is_disabled():
            self.set(value)
            self._on_news("<<SelectAll>>") if self._is_editable() else None
            deliver(self, "<<ComboboxSelected>>")

    def _actions(self) -> Iterable[Action]:
        return [(value, partial(self._choose, value)) for value in self._values()]

    def _offers(self, text: str) -> bool:
        return text in self._values()

    def _fill(self, text: str) -> None:
        self._choose(text) if self._offers(text) else super()._fill(text)

    def _drop(self) -> None:
        command(self.options["postcommand"])
        if self._list is None:
            colours = table("background=white activebackground=#4a6984 activeforeground=white")
            self._list = public_class(Menu)(self.public, colours, name="popdown", tearoff=0)._peer
        self._list.delete(0, "end")
        self._list.configure(font=self.options["font"])
        for value, choose in self._actions():
            self._list.add_command(label=value, command=choose)
        x, y = self._corner()
        popup = tracker.open(self._list, x, y + self.height, self.width)
        popup.activate(next((each for each in self._list.entries if each.label == self.text), None))

    def _button_width(self) -> int:
        return 15

    def _on_press(self, event: Event, clicks: int) -> None:
        if self._is_editable() and event.x < self._field()[2]:
            super()._on_press(event, clicks)
        elif not self._is_disabled():
            desktop.give_focus(self)
            self._drop()

    def _on_key(self, event: Event) -> None:
        self._drop() if event.keysym == "Down" else super()._on_key(event)

    def _paint_content(self, pen: Pen) -> None:
        super()._paint_content(pen)
        _, top, left, bottom = self._field()
        box = left, top, left + self._button_width(), bottom
        pen.slab(box, 1, "raised", GREY)
        pen.arrow(box, "down", "#a3a3a3" if self._is_disabled() else "black")


class Spinbox(Entry, spinbox.Spinbox):
    kind, hidden, starts_empty = "TSpinbox", spinbox.Spinbox.defaults, True
    defaults: ClassVar = _ENTRY | table("values= from=0 to=0 increment=1 format= command= wrap=0")

    def set(self, value: object) -> None:
        self._store(text_of(value))
