"""Keys and the mouse: the variables that an event sets, and the handlers that it is for."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from quarters.core.clock import SECOND
from quarters.core.events import Event
from quarters.core.keys import MODIFIERS
from quarters.libraries.current import session
from quarters.libraries.key_codes import KEY_CODES
from quarters.libraries.p5 import variables
from quarters.libraries.p5.dialects import dialect

CODED = 0xFFFF  # Processing's `key` for one that types nothing
DOUBLE_CLICK = SECOND * 3 // 10
_BUTTONS = {1: "LEFT", 2: "MIDDLE", 3: "RIGHT"}
_IN_A_BROWSER = {
    **{side: f"Arrow{side.title()}" for side in ("left", "right", "up", "down")},
    **{key: key.split()[1].title().replace("Ctrl", "Control") for key in MODIFIERS},
    "return": "Enter",
    "space": " ",
}
_IN_PROCESSING = {
    "return": "\n",
    "tab": "\t",
    "backspace": "\b",
    "escape": "\x1b",
    "delete": "\x7f",
}


class Position(NamedTuple):
    x: int
    y: int


class Key:
    """It equals its name, such as "A" or "UP", and what it types."""

    def __init__(self, name: str, text: str = "") -> None:
        self.name, self.text = name.upper(), text

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Key):
            return (self.name, self.text) == (other.name, other.text)
        # Releases of the package differ in their name for the space bar.
        return other in (self.name, self.text) or (other, self.name) == ("SPACE", " ")

    __hash__ = None  # type: ignore[assignment]

    def __str__(self) -> str:
        return self.text if self.text.isalnum() else self.name

    def __repr__(self) -> str:
        return f"Key({self.name})"


class MouseButton:
    """It equals the name of each button that it stands for."""

    def __init__(self, buttons: Sequence[str]) -> None:
        self.buttons = list(buttons)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, MouseButton):
            return self.buttons == other.buttons
        return str(other).upper().replace("CENTER", "MIDDLE") in self.buttons

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"MouseButton({', '.join(self.buttons)})"


class Happening:
    """What a handler gets, if it takes a value."""

    def __init__(self, pressed: bool, handlers: Sequence[str]) -> None:
        held = session.input.held()
        self.pressed = pressed
        self.modifiers = sorted({_IN_A_BROWSER[key] for key in MODIFIERS if key in held})
        self._handlers = handlers
        self._changes: dict[str, Any] = {}

    def is_shift_down(self) -> bool:
        return "Shift" in self.modifiers

    def is_ctrl_down(self) -> bool:
        return "Control" in self.modifiers

    def is_alt_down(self) -> bool:
        return "Alt" in self.modifiers

    def is_meta_down(self) -> bool:
        return "Meta" in self.modifiers


class KeyEvent(Happening):
    key: Any


class MouseEvent(Happening):
    x: int
    y: int
    position: Position
    change: Position
    scroll: Position
    count: int
    button: Any


class Reader:
    """Turns the session's events into the dialect's."""

    def __init__(self) -> None:
        self._typed: dict[str, str] = {}  # by each key that is down
        self._buttons: list[int] = []
        self._button: Any = 0
        self._place = Position(0, 0)
        self._clicked_at = -SECOND
        self._has_dragged = False

    def read(self, event: Event) -> Happening | None:
        if event.kind in ("key down", "key up"):
            return self._key(event)
        is_mouse = event.kind.startswith("mouse") or event.kind == "wheel"
        return self._mouse(event) if is_mouse else None

    def _key(self, event: Event) -> KeyEvent:
        name, is_down, is_pypi = event.key, event.kind == "key down", dialect.family == "pypi"
        if is_down:
            self._typed[name] = event.text if event.text.isprintable() else ""
        text = self._typed[name] if is_down else self._typed.pop(name, "")
        code = KEY_CODES.get(name, 0)
        label = _IN_A_BROWSER.get(name, name if len(name) == 1 else name.title().replace(" ", ""))
        key: Any = text or label
        if is_pypi:
            key = Key(label.removeprefix("Arrow"), text)
        elif dialect.family == "processing":
            key, code = text or _IN_PROCESSING.get(name, CODED), {13: 10, 46: 127}.get(code, code)
        handlers = ["key_pressed" if is_down else "key_released"]
        handlers += ["key_typed"] * (bool(text) and is_down != is_pypi)
        happening = KeyEvent(is_down, handlers)
        happening.key = key
        happening._changes = {
            "key": key if is_down or not is_pypi else None,
            "key_code": code,
            "key_is_pressed": is_down if is_pypi else bool(self._typed),
        }
        return happening

    def _mouse(self, event: Event) -> MouseEvent:
        before, is_pypi = self._place, dialect.family == "pypi"
        if event.kind != "wheel":
            self._place = Position(event.x, event.y)
        handlers = self._follow(event)
        happening = MouseEvent(bool(self._buttons), handlers)
        x, y = happening.x, happening.y = happening.position = self._place
        happening.change = Position(x - before.x, y - before.y)
        happening.count = event.number if event.kind == "wheel" else 0
        happening.scroll = Position(0, happening.count)
        if is_pypi:
            involved = {*self._buttons, *[event.number] * (event.kind == "mouse up")}
            self._button = MouseButton([name for at, name in _BUTTONS.items() if at in involved])
        elif event.kind == "mouse down":
            names = (37, 3, 39) if dialect.family == "processing" else ("left", "center", "right")
            self._button = names[event.number - 1] if event.number in _BUTTONS else 0
        happening.button = self._button
        happening._changes = {
            "mouse_x": x,
            "mouse_y": y,
            "pmouse_x": before.x,
            "pmouse_y": before.y,
            "moved_x": happening.change.x,
            "moved_y": happening.change.y,
            "mouse_is_pressed": happening.pressed,
            "mouse_button": self._button,
        }
        return happening

    def _follow(self, event: Event) -> list[str]:
        """Notes what the buttons do, and names the handlers for it."""
        if event.kind == "wheel":
            return ["mouse_wheel"]
        if event.kind == "mouse move":
            self._has_dragged = True
            moved = ["mouse_moved"] * (dialect.is_vispy or not self._buttons)
            return moved + ["mouse_dragged"] * bool(self._buttons)
        if event.kind == "mouse down":
            self._buttons.append(event.number)
            self._has_dragged = False
            return ["mouse_pressed"]
        self._buttons = [each for each in self._buttons if each != event.number]
        is_click = {"pypi": True, "processing": not self._has_dragged}.get(
            dialect.family, event.number == 1
        )
        is_double = is_click and session.clock.now - self._clicked_at <= DOUBLE_CLICK
        self._clicked_at = -SECOND if is_double else session.clock.now
        double = "mouse_double_clicked" if dialect.family == "pypi" else "double_clicked"
        return ["mouse_released", *["mouse_clicked"] * is_click, *[double] * is_double]


def take_effect(happening: Happening) -> None:
    variables.update(**happening._changes)
