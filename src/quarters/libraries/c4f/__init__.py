"""The lander page's small drawing library. docs/c4f.md is its reference."""

import string as _string

from quarters.libraries.c4f.screen import (
    KEYDOWN,
    KEYUP,
    MOUSEDOWN,
    MOUSEMOVE,
    MOUSEUP,
    Event,
    Screen,
    sleep,
)
from quarters.libraries.c4f.sound import Sound
from quarters.libraries.missing import missing_from

_KEYS = {
    **{f"K_{sign}": sign for sign in _string.ascii_lowercase + _string.digits},
    **{
        f"K_{name.upper()}": name
        for name in ("left", "right", "up", "down", "space", "escape", "return", "tab", "backspace")
    },
    "K_LSHIFT": "left shift",
    "K_RSHIFT": "right shift",
}
globals().update(_KEYS)

__all__ = [
    "KEYDOWN",
    "KEYUP",
    "MOUSEDOWN",
    "MOUSEMOVE",
    "MOUSEUP",
    "Event",
    "Screen",
    "Sound",
    "sleep",
]
__all__ += list(_KEYS)
__getattr__ = missing_from("c4f")
