"""SDL's scancodes, which are USB's, as the places that keyboard.py knows."""

import string


def _from(first: int, places: str) -> dict[int, str]:
    return dict(enumerate(places.split(), first))


PLACES = {
    **{4 + index: f"Key{letter}" for index, letter in enumerate(string.ascii_uppercase)},
    **{30 + index: f"Digit{digit}" for index, digit in enumerate("1234567890")},
    **_from(40, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash"),
    **_from(51, "Semicolon Quote Backquote Comma Period Slash CapsLock"),
    **{57 + number: f"F{number}" for number in range(1, 13)},
    **_from(73, "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp"),
    88: "NumpadEnter",
    **{89 + index: f"Numpad{digit}" for index, digit in enumerate("1234567890")},
    **_from(
        224, "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight"
    ),
}
