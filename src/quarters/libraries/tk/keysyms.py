"""Tk's names for keys."""

import re

from quarters.core.error_facts import Problem, with_facts
from quarters.core.keys import typed_by
from quarters.libraries.tk.values import TclError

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
_NEVER_PRESSED = (
    r"Pause|Break|Cancel|Print|(?:Num|Scroll)_Lock|Menu|App|Clear|Begin|F\d\d|ISO_\w+|XF86\w+|"
    r"Execute|Select|Help|Undo|Redo|Find|Sys_Req|Hyper_[LR]|Multi_key|Mode_switch|Linefeed|"
    r"Shift_Lock|EuroSign|sterling|section|degree|mu|acute|dead_\w+|"
    r"Separator|Equal|Cyrillic_\w+|[A-Za-z](?:diaeresis|acute|grave|circumflex|tilde)"
)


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


def known_symbol(name: str) -> str:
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


def key_named(symbol: str) -> tuple[str, str]:
    """The key, and the text that it types."""
    key = next((key for key, name in _SYMBOLS.items() if name == symbol), symbol)
    return key.lower(), typed_by(key)
