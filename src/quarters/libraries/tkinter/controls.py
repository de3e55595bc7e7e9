"""Tk's buttons, labels and entries, which stand beside the picture."""

from typing import Any, Literal

from quarters.core import events, host
from quarters.libraries.tkinter.application import application
from quarters.libraries.tkinter.bindings import Event
from quarters.libraries.tkinter.widgets import Widget, refusing


class StringVar:
    _kind: Any = str

    def __init__(self, master: object = None, value: object = None, name: object = None) -> None:
        self._value = self._kind() if value is None else value

    def get(self) -> Any:
        return self._kind(self._value)

    def set(self, value: object) -> None:
        self._value = value
        application.show_controls()


class IntVar(StringVar):
    _kind = int


class Control(Widget):
    _kind: Literal["label", "button", "entry"]

    def _text(self) -> str:
        variable = self._options.get("textvariable")
        return str(variable._value if variable else self.cget("text"))

    def _shown(self) -> host.Control:
        return host.Control(self._kind, self._text())

    def _reconfigure(self, changes: dict[str, Any]) -> None:
        if changes.get("image"):
            refusing(f"{type(self).__name__}(image=...)")()
        application.show_controls()

    def _manage(self, is_shown: bool) -> None:
        if is_shown != (self in application.controls):
            (application.controls.append if is_shown else application.controls.remove)(self)
            application.show_controls()

    def _handle(self, event: events.Event, at: int) -> None:
        """The event names its control by index, or else a button by its caption."""
        is_named = at == event.number if event.number >= 0 else self._text() == event.text
        if is_named and event.kind == self._kind and self.cget("state") != "disabled":
            self._use(event.text)

    def _use(self, text: str) -> None:
        raise NotImplementedError

    def focus_set(self) -> None:
        """Keys stay with the picture until the player clicks on an entry."""

    focus = focus_force = focus_set


class Label(Control):
    _kind = "label"


class Button(Control):
    _kind = "button"

    def invoke(self) -> object:
        command = self.cget("command")
        return command() if command else None

    def _use(self, text: str) -> None:
        self.invoke()


class Entry(Control):
    """It learns what was typed when Enter is pressed."""

    _kind = "entry"

    def _shown(self) -> host.Control:
        return host.Control("entry", "", self._text())

    def get(self) -> str:
        return self._text()

    def insert(self, index: int | str, string: object) -> None:
        at, text = self._index(index), self._text()
        self._set(f"{text[:at]}{string}{text[at:]}")

    def delete(self, first: int | str, last: int | str | None = None) -> None:
        start, text = self._index(first), self._text()
        self._set(text[:start] + text[start + 1 if last is None else self._index(last) :])

    def _index(self, index: int | str) -> int:
        return len(self._text()) if index in ("end", "insert") else int(index)

    def _set(self, text: str) -> None:
        if variable := self._options.get("textvariable"):
            variable.set(text)
        self.configure(text=text)

    def _use(self, text: str) -> None:
        self._set(text)
        event = Event("KeyPress", keysym="Return", char="\r", widget=self)
        for bindings in self._bindings_for(event):
            for handler in bindings.matching("KeyPress", ["Return"], set()):
                handler(event)
