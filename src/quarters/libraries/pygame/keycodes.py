"""pygame's numbers for keys."""

from quarters.core.keys import MODIFIERS, NAMED
from quarters.libraries.pygame.constants import VALUES


def _constant(name: str) -> str:
    if name in MODIFIERS:
        side, key = name.split()
        return (side[0] + key).upper()
    return name.replace(" ", "").upper()


_CODES = {name: VALUES[f"K_{_constant(name)}"] for name in NAMED}
NAMES = {
    **{code: name[2:].lower() for name, code in VALUES.items() if name.startswith("K_")},
    **{code: chr(code) for code in range(33, 127) if not chr(code).isupper()},
    **{VALUES[f"K_KP{digit}"]: f"[{digit}]" for digit in range(10)},
    **{code: name for name, code in _CODES.items()},
    VALUES["K_KP_ENTER"]: "enter",
    VALUES["K_UNKNOWN"]: "",
}
_SCANCODES = {
    code: VALUES.get(f"KSCAN_{name[2:].upper()}", 0)
    for name, code in VALUES.items()
    if name.startswith("K_")
}


def code_of(key: str) -> int:
    return _CODES.get(key) or ord(key)


def scancode_of(code: int) -> int:
    return _SCANCODES.get(code, 0)


def modifiers_of(held: set[str]) -> int:
    return sum(VALUES[f"KMOD_{_constant(name)}"] for name in held.intersection(MODIFIERS))
