"""Tk's names for keys and mouse events, and the handlers bound to them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from quarters.core.events import Event
from quarters.libraries.turtle.items import TclError

_SYMBOLS = {
    "left": "Left", "right": "Right", "up": "Up", "down": "Down", "space": "space",
    "escape": "Escape", "return": "Return", "tab": "Tab", "backspace": "BackSpace",
    "delete": "Delete", "insert": "Insert", "home": "Home", "end": "End", "page up": "Prior",
    "page down": "Next", "caps lock": "Caps_Lock", "left shift": "Shift_L",
    "right shift": "Shift_R", "left ctrl": "Control_L", "right ctrl": "Control_R",
    "left alt": "Alt_L", "right alt": "Alt_R", "left meta": "Super_L", "right meta": "Super_R",
    "+": "plus", "-": "minus", "*": "asterisk", "/": "slash", "=": "equal", ",": "comma",
    ".": "period", ";": "semicolon", ":": "colon", "'": "apostrophe", '"': "quotedbl",
    "[": "bracketleft", "]": "bracketright", "\\": "backslash", "`": "grave", "<": "less",
    ">": "greater", "?": "question", "!": "exclam", "#": "numbersign", "_": "underscore",
    "ä": "adiaeresis", "ö": "odiaeresis", "ü": "udiaeresis", "ß": "ssharp",
    **{f"f{number}": f"F{number}" for number in range(1, 13)},
}  # fmt: skip
_KEY_SEQUENCE = re.compile(r"<(KeyPress|KeyRelease)-(.+)>")


class TkEvent(NamedTuple):
    x: int
    y: int
    keysym: str
    char: str


Handler = Callable[[TkEvent], object]


def symbol_of(key: str) -> str:
    return _SYMBOLS.get(key, key)


def key_sequences(event: Event, shift: bool) -> list[str]:
    """The sequences that a key event may match, best first.

    A letter falls back on its other case, so that Caps Lock never silences a game.
    """
    kind = "KeyRelease" if event.kind == "key up" else "KeyPress"
    symbols = [symbol_of(event.key)]
    if len(symbols[0]) == 1:
        symbols.insert(0 if shift else 1, event.key.upper())
    if shift and len(event.text) == 1 and not event.text.isalnum():
        symbols.insert(0, symbol_of(event.text))
    return [*(f"<{kind}-{symbol}>" for symbol in symbols), f"<{kind}>"]


class Bindings:
    def __init__(self) -> None:
        self._handlers: dict[str, list[Handler]] = {}

    def __bool__(self) -> bool:
        return bool(self._handlers)

    def bind(self, sequence: str, handler: Handler, add: object = None) -> None:
        sequence = _normal(sequence)
        self._handlers[sequence] = [*(self._handlers.get(sequence, []) if add else []), handler]

    def unbind(self, sequence: str) -> None:
        self._handlers.pop(_normal(sequence), None)

    def fire(self, sequences: list[str], event: TkEvent) -> None:
        for handler in next(filter(None, map(self._handlers.get, sequences)), []):
            handler(event)


def _normal(sequence: str) -> str:
    key = _KEY_SEQUENCE.fullmatch(sequence)
    if key is None:
        return sequence
    symbol = symbol_of(key[2]) if len(key[2]) == 1 else key[2]
    if len(symbol) > 1 and symbol not in _SYMBOLS.values() and not symbol.startswith("KP_"):
        raise TclError(f'bad event type or keysym "{symbol}"')
    return f"<{key[1]}-{symbol}>"
