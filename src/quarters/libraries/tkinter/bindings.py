"""Tk's names for keys and mouse events, and the handlers bound to them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from quarters.core.error_facts import Problem, with_facts
from quarters.libraries.tkinter.values import TclError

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
    "@": "at", "$": "dollar", "%": "percent", "^": "asciicircum", "&": "ampersand", "|": "bar",
    "(": "parenleft", ")": "parenright", "{": "braceleft", "}": "braceright", "~": "asciitilde",
    "ä": "adiaeresis", "ö": "odiaeresis", "ü": "udiaeresis", "ß": "ssharp", "é": "eacute",
    "è": "egrave", "à": "agrave", "ç": "ccedilla", "ñ": "ntilde", "å": "aring", " ": "space",
    **{f"f{number}": f"F{number}" for number in range(1, 13)},
}  # fmt: skip
# Hosts do not tell the number pad from the other keys.
_SAME_AS = {
    "Page_Up": "Prior", "Page_Down": "Next", "quoteleft": "grave", "quoteright": "apostrophe",
    "Meta_L": "Super_L", "Meta_R": "Super_R", "Win_L": "Super_L", "Win_R": "Super_R",
    "Enter": "Return", "Add": "plus", "Subtract": "minus", "Multiply": "asterisk",
    "Divide": "slash", "Decimal": "period",
}  # fmt: skip
_NEVER_PRESSED = r"Pause|Break|Cancel|Print|Num_Lock|Scroll_Lock|Menu|App|Clear|Begin|F\d\d"
_KINDS = {
    "Key": "KeyPress", "Button": "ButtonPress",
    **{kind: kind for kind in (
        "KeyPress", "KeyRelease", "ButtonPress", "ButtonRelease", "Motion", "MouseWheel", "Enter",
        "Leave", "Configure", "Destroy", "FocusIn", "FocusOut", "Map", "Unmap", "Expose",
    )},
}  # fmt: skip
_MODIFIERS = {
    **{name: name for name in ("Shift", "Control", "Alt", "Meta", "Double", "Triple", "Lock")},
    **{f"{name}{number}": f"B{number}" for name in ("B", "Button") for number in range(1, 6)},
    "Command": "Meta", "Option": "Alt", "Any": "",
}  # fmt: skip


@dataclass
class Event:
    type: str
    x: int = 0
    y: int = 0
    x_root: int = 0
    y_root: int = 0
    keysym: str = "??"
    keycode: int = 0
    char: str = ""
    num: int = 0
    delta: int = 0
    state: int = 0
    time: int = 0
    widget: object = None


Handler = Callable[[Event], object]
Pattern = tuple[str, str]  # the kind of event, and its key or button; "" for any


def symbols_of(key: str, text: str, shift: bool) -> list[str]:
    """The names that a key may be bound under, best first.

    A letter falls back on its other case, so that Caps Lock never silences a game.
    """
    symbols = [_SYMBOLS.get(key, key)]
    if len(symbols[0]) == 1:
        symbols.insert(0 if shift or text.isupper() else 1, key.upper())
    if shift and len(text) == 1 and text.isprintable() and not text.isalpha():
        symbols.insert(0, _SYMBOLS.get(text, text))
    return symbols


class Bindings:
    def __init__(self) -> None:
        self._handlers: dict[Pattern, dict[frozenset[str], list[Handler]]] = {}

    def __bool__(self) -> bool:
        return any(self._handlers.values())

    def bind(self, sequence: str, handler: Handler, add: object = None) -> None:
        pattern, modifiers = _parse(sequence)
        known = self._handlers.setdefault(pattern, {})
        known[modifiers] = [*(known.get(modifiers, []) if add else []), handler]

    def unbind(self, sequence: str) -> None:
        pattern, modifiers = _parse(sequence)
        self._handlers.get(pattern, {}).pop(modifiers, None)

    def matching(self, kind: str, details: Sequence[str], held: set[str]) -> list[Handler]:
        """Only the most exact binding counts."""
        for detail in (*details, ""):
            known = self._handlers.get((kind, detail), {})
            if fitting := [modifiers for modifiers in known if modifiers <= held]:
                return known[max(fitting, key=len)]
        return []


def _parse(sequence: str) -> tuple[Pattern, frozenset[str]]:
    if len(sequence) == 1:
        return ("KeyPress", _symbol(sequence)), frozenset()
    if sequence.startswith("<<"):
        return (sequence, ""), frozenset()
    if not re.fullmatch(r"<.+>", sequence, re.DOTALL):
        raise with_facts(
            TclError(f'bad event type or keysym "{sequence}"'), Problem.UNKNOWN_TK_KEY, sequence
        )
    words = re.findall(r"[^-]+|(?<=-)-$", sequence[1:-1])
    modifiers = set()
    while len(words) > 1 and words[0] in _MODIFIERS:
        modifiers.add(_MODIFIERS[words.pop(0)])
    kind = _KINDS[words.pop(0)] if words and words[0] in _KINDS else ""
    detail = "-".join(words)
    kind = kind or ("ButtonPress" if detail in tuple("12345") else "KeyPress")
    if detail and kind.startswith("Key"):
        detail = _symbol(detail)
    return (kind, detail), frozenset(modifiers - {""})


def _symbol(name: str) -> str:
    if len(name) == 1:
        return _SYMBOLS.get(name, name)
    plain = name.removeprefix("KP_")
    symbol = plain if name == "Enter" else _SAME_AS.get(plain, plain)
    if (
        len(symbol) > 1
        and symbol not in _SYMBOLS.values()
        and not re.fullmatch(_NEVER_PRESSED, symbol)
    ):
        raise with_facts(
            TclError(f'bad event type or keysym "{name}"'), Problem.UNKNOWN_TK_KEY, name
        )
    return symbol
