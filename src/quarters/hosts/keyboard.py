"""From a real keyboard, whatever its layout or input method, to key events.

A key has a place, named as in the web's `KeyboardEvent.code`, and a sign that the layout gives it.
It is named by its sign where that is Latin, and else by its place.
"""

import string
import unicodedata

from quarters.core.events import Event
from quarters.core.keys import typed_by

_PUNCTUATION = {
    "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": "\\",
    "Semicolon": ";", "Quote": "'", "Backquote": "`", "Comma": ",", "Period": ".", "Slash": "/",
}  # fmt: skip
_NAMED = {
    **{f"Arrow{way}": way.lower() for way in ("Left", "Right", "Up", "Down")},
    **{name: name.lower() for name in ("Escape", "Tab", "Backspace", "Delete", "Insert")},
    **{f"F{number}": f"f{number}" for number in range(1, 13)},
    **{
        f"{key}{side}": f"{side} {key.replace('Control', 'ctrl')}".lower()
        for key in ("Shift", "Control", "Alt", "Meta")
        for side in ("Left", "Right")
    },
    "Enter": "return", "NumpadEnter": "return", "Space": "space", " ": "space", "Home": "home",
    "End": "end", "PageUp": "page up", "PageDown": "page down", "CapsLock": "caps lock",
}  # fmt: skip
_PLACES = {
    **{f"Key{letter.upper()}": letter for letter in string.ascii_lowercase},
    **{f"{row}{digit}": digit for digit in string.digits for row in ("Digit", "Numpad")},
    **_PUNCTUATION,
    **_NAMED,
}
# Vietnamese input methods send a finished letter from no place. In Telex, these keys make them.
_TELEX_TONES = {"\u0301": "s", "\u0300": "f", "\u0309": "r", "\u0303": "x", "\u0323": "j"}
_TELEX_LETTERS = {"ư": "w", "ơ": "w", "ă": "w", "â": "a", "ê": "e", "ô": "o", "đ": "d"}


def key_for(place: str, sign: str, shift: bool = False) -> str | None:
    if sign in _NAMED:
        return _NAMED[sign]
    physical = _PLACES.get(place)
    sign = sign.lower()
    if len(sign) != 1 or not sign.isprintable():
        return physical
    if sign in string.ascii_lowercase:
        return sign
    if place.startswith("Digit"):
        return physical
    if sign.isascii():
        return physical if shift and physical else sign
    if physical is None:
        tones = filter(None, map(_TELEX_TONES.get, unicodedata.normalize("NFD", sign)))
        return next(tones, _TELEX_LETTERS.get(sign))
    is_latin = unicodedata.name(sign, "").startswith("LATIN")
    return sign if is_latin and place in _PUNCTUATION else physical


class Keyboard:
    """Turns real key presses into events, for the window and for the page.

    It remembers the name under which each key went down, so that it comes up under the same.
    """

    def __init__(self) -> None:
        self.is_typing = False  # into a field, which also wants the signs that name no key
        self._held: dict[str, str] = {}

    def press(self, place: str, sign: str, text: str = "", shift: bool = False) -> list[Event]:
        which = _identity(place, sign)
        if which in self._held:
            return [Event("key repeat", self._held[which], text)]
        key = key_for(place, sign, shift)
        if key is None:
            return [Event("text", text=text)] if text and self.is_typing else []
        self._held[which] = key
        if not (self.is_typing and len(key) == 1):  # there, a key without a text is a dead one
            text = text or typed_by(key, shift)
        return [Event("key down", key, text)]

    def release(self, place: str, sign: str) -> list[Event]:
        key = self._held.pop(_identity(place, sign), None)
        return [Event("key up", key)] if key else []

    def release_all(self) -> list[Event]:
        keys, self._held = self._held.values(), {}
        return [Event("key up", key) for key in keys]


def _identity(place: str, sign: str) -> str:
    return place if place not in ("", "Unidentified") else sign.lower()
