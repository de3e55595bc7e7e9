"""The names of keys. Hosts speak these; each library translates them to its own."""

import string

from quarters.core.error_facts import Problem, with_facts

MODIFIERS = tuple(
    f"{side} {key}" for key in ("shift", "ctrl", "alt", "meta") for side in ("left", "right")
)
NAMED = (
    *("left", "right", "up", "down", "space", "escape", "return", "tab", "backspace", "delete"),
    *("insert", "home", "end", "page up", "page down", "caps lock"),
    *(f"f{number}" for number in range(1, 13)),
    *MODIFIERS,
)
ALIASES = {
    " ": "space",
    "enter": "return",
    "esc": "escape",
    **{key: f"left {key}" for key in ("shift", "ctrl", "alt", "meta")},
}
_TYPES = {"space": " ", "return": "\r", "tab": "\t", "backspace": "\b", "escape": "\x1b"}


def key_name(name: str) -> str:
    """The one spelling of a key's name: a single character or one of NAMED."""
    if not isinstance(name, str):
        raise TypeError(f'A key is named by a string such as "a" or "left", not {name!r}.')
    key = ALIASES.get(name.lower(), name.lower())
    if key in NAMED or (len(key) == 1 and key.isprintable()):
        return key
    raise with_facts(
        ValueError(
            f'There is no key named "{name}". Use a letter, a digit or one of: {", ".join(NAMED)}.'
        ),
        Problem.UNKNOWN_KEY,
        name,
        NAMED,
    )


def typed_by(key: str, shift: bool = False) -> str:
    """The text that a key types when no keyboard layout says otherwise."""
    if len(key) == 1:
        return key.upper() if shift and key in string.ascii_lowercase else key
    return _TYPES.get(key, "")
