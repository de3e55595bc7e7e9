"""pygame's numbers for keys."""

from quarters.core.keys import MODIFIERS, NAMED
from quarters.libraries.pygame.constants import VALUES


def _constant(name: str) -> str:
    if name in MODIFIERS:
        side, key = name.split()
        return (side[0] + key).upper()
    return name.replace(" ", "").upper()


_CODES = {name: VALUES[f"K_{_constant(name)}"] for name in NAMED}
_NAMES = {code: name for name, code in _CODES.items()}


def code_of(key: str) -> int:
    return _CODES.get(key) or ord(key)


def name_of(code: int) -> str:
    return _NAMES.get(code) or (chr(code) if 32 < code < 0x110000 else "")


def modifiers_of(held: set[str]) -> int:
    return sum(VALUES[f"KMOD_{_constant(name)}"] for name in held.intersection(MODIFIERS))
