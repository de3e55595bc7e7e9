"""pygame.key."""

from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.keycodes import code_of, modifiers_of, name_of

__getattr__ = missing_from("pygame.key")


class ScancodeWrapper:
    def __init__(self, held: set[str]) -> None:
        self._codes = set(map(code_of, held))

    def __getitem__(self, code: int) -> bool:
        return code in self._codes

    def __iter__(self) -> None:
        raise TypeError("Iterating over key states is not supported")


def get_pressed() -> ScancodeWrapper:
    session.now()
    return ScancodeWrapper(session.input.held())


def get_mods() -> int:
    return modifiers_of(session.input.held())


def name(key: int, use_compat: bool = True) -> str:
    return name_of(key)
