"""A menu's entries. `menu_display.py` shows them."""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import partialmethod
from typing import Any, ClassVar

from quarters.libraries.tk import options
from quarters.libraries.tk.cells import cell_of
from quarters.libraries.tk.delivery import command
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.peer import Action, Peer
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import GREY, TclError, one_of, text_of
from quarters.libraries.tk.widget import Widget
from quarters.libraries.tkinter.widgets.menu_display import MenuBar, tracker

_COMMAND = table(
    "label= command= accelerator= state=normal font= foreground= background= activeforeground= "
    "activebackground= image= bitmap= compound=none columnbreak=0 hidemargin=0 underline=-1"
)
_SWITCH = _COMMAND | table("indicatoron=1 selectcolor= selectimage= variable=")
_KINDS = {
    "cascade": _COMMAND | table("menu="),
    "checkbutton": _SWITCH | table("onvalue=1 offvalue=0"),
    "command": _COMMAND,
    "radiobutton": _SWITCH | table("value= variable=selectedButton"),
    "separator": table("background="),
    "tearoff": table("background= state=normal"),
}


class Entry:
    def __init__(self, kind: str, given: Options) -> None:
        self.kind, self.options = kind, {**_KINDS[kind]}
        self.configure(given)

    def configure(self, given: Options) -> None:
        self.options.update(options.checked(given, _KINDS[self.kind]))
        self.label = text_of(self.options.get("label", ""))
        if "variable" in self.options:
            self._cell = cell_of(self.options["variable"] or self.label)
            if self._cell.value is None:
                self._cell.set(self.options.get("offvalue", ""))

    def is_usable(self) -> bool:
        return "label" in self.options and self.options["state"] != "disabled"

    def submenu(self) -> "Menu | None":
        return peer_of(menu) if (menu := self.options.get("menu")) else None

    def _own_value(self) -> Any:
        value = self.options.get("onvalue", self.options.get("value"))
        return self.label if value == "" and self.kind == "radiobutton" else value

    def is_on(self) -> bool:
        return "variable" in self.options and text_of(self._cell.value) == text_of(
            self._own_value()
        )

    def invoke(self) -> Any:
        if not self.is_usable():
            return ""
        if "variable" in self.options:
            turns_off = self.kind == "checkbutton" and self.is_on()
            self._cell.set(self.options["offvalue"] if turns_off else self._own_value())
        return command(self.options["command"])


class Menu(Widget):
    defaults: ClassVar = table(
        f"background={GREY} foreground=#000000 activebackground=#ececec activeforeground=#000000 "
        "disabledforeground=#a3a3a3 selectcolor=#000000 font=TkMenuFont borderwidth=1 "
        "activeborderwidth=1 relief=raised cursor=arrow postcommand= takefocus=0 tearoff=1 "
        "tearoffcommand= title= type=normal"
    )
    aliases: ClassVar = {"entryconfig": "entryconfigure"}

    def _set_up(self) -> None:
        super()._set_up()
        self.entries: list[Entry] = []
        self._bars: list[Peer] = []

    def _reconfigure(self, changes: Options) -> None:
        """A menu cannot be torn off here. But on Tk that line is its entry 0, and so it is here."""
        has_line = any(each.kind == "tearoff" for each in self.entries[:1])
        self.entries[:has_line] = [Entry("tearoff", {})] * self.options["tearoff"]
        for bar in self._bars:
            bar._repaint()
            layout.has_moved = True

    def _bar_for(self, window: Peer) -> Peer:
        self._bars.append(MenuBar(window, self))
        return self._bars[-1]

    def _choices(self, within: tuple["Menu", ...] = ()) -> Iterator[Action]:
        for entry in self.entries:
            if not (submenu := entry.submenu()):
                yield entry.label, entry.invoke
            elif entry.is_usable() and submenu not in within:
                yield from submenu._choices((*within, self))

    def index(self, index: Any) -> int | None:
        name, last = text_of(index), len(self.entries) - 1
        if name in ("end", "last") or name.isdecimal():
            return None if last < 0 else min(int(name), last) if name.isdecimal() else last
        if name in ("none", "active"):
            return None
        for at, entry in enumerate(self.entries):
            if entry.label == name or fnmatchcase(entry.label, name):
                return at
        raise TclError(f'bad menu entry index "{name}"')

    def _entries(self, index: Any) -> Iterable[Entry]:
        return () if (at := self.index(index)) is None else [self.entries[at]]

    def insert(self, index: Any, itemType: str, cnf: Any = None, **given: Any) -> None:
        self._require_open()
        self._note_slips(given)
        kind = one_of("menu entry type", itemType, " ".join(list(_KINDS)[:-1]))
        is_past_end = index in ("end", "last") or (
            isinstance(index, int) and index >= len(self.entries)
        )
        at = len(self.entries) if is_past_end else self.index(index) or 0
        self.entries.insert(
            max(at, self.options["tearoff"]), Entry(kind, options.given_in(cnf, given))
        )
        self._apply({})

    add = partialmethod(insert, "end")
    add_cascade = partialmethod(insert, "end", "cascade")
    add_checkbutton = partialmethod(insert, "end", "checkbutton")
    add_command = partialmethod(insert, "end", "command")
    add_radiobutton = partialmethod(insert, "end", "radiobutton")
    add_separator = partialmethod(insert, "end", "separator")

    def _insert_as(self, kind: str, index: Any, cnf: Any = None, **given: Any) -> None:
        self.insert(index, kind, cnf, **given)

    insert_cascade = partialmethod(_insert_as, "cascade")
    insert_checkbutton = partialmethod(_insert_as, "checkbutton")
    insert_command = partialmethod(_insert_as, "command")
    insert_radiobutton = partialmethod(_insert_as, "radiobutton")
    insert_separator = partialmethod(_insert_as, "separator")

    def delete(self, index1: Any, index2: Any = None) -> None:
        first, last = self.index(index1), self.index(index1 if index2 is None else index2)
        if first is not None and last is not None:
            del self.entries[max(first, self.options["tearoff"]) : last + 1]
            self._apply({})

    def entryconfigure(self, index: Any, cnf: Any = None, **given: Any) -> Any:
        for entry in self._entries(index):
            if isinstance(cnf, str) or not (cnf or given):
                return options.listed(entry.options, _KINDS[entry.kind], cnf)
            entry.configure(options.given_in(cnf, given))
            self._apply({})
        return None

    def entrycget(self, index: Any, option: str) -> Any:
        return (self.entryconfigure(index, option) or [""])[-1]

    def type(self, index: Any) -> str:
        return next((entry.kind for entry in self._entries(index)), "")

    def invoke(self, index: Any) -> Any:
        return next((entry.invoke() for entry in self._entries(index)), "")

    def post(self, x: int, y: int, entry: object = "") -> None:
        tracker.open(self, int(x), int(y))

    tk_popup = post

    def unpost(self) -> None:
        tracker.close()
