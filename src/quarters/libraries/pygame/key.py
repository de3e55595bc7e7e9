"""pygame.key."""

from collections.abc import Iterable, Iterator
from typing import Any

from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import require_video
from quarters.libraries.pygame.events import queue
from quarters.libraries.pygame.keycodes import NAMES, code_of, modifiers_of, scancode_of
from quarters.libraries.reach import no_effect

__getattr__ = missing_from("pygame.key")

SCANCODES = 512


class ScancodeWrapper:
    """Indexed by key. As in the original pygame, a loop over it goes by scancode."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._codes = set(map(code_of, keys))

    def __getitem__(self, code: int) -> bool:
        return code + 0 in self._codes

    def __len__(self) -> int:
        return SCANCODES

    def __iter__(self) -> Iterator[bool]:
        return map(set(map(scancode_of, self._codes)).__contains__, range(SCANCODES))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ScancodeWrapper) and self._codes == other._codes

    def count(self, value: object) -> int:
        return list(self).count(value)  # type: ignore[arg-type]


def get_pressed() -> ScancodeWrapper:
    require_video()
    session.now()
    return ScancodeWrapper(session.input.held())


def get_just_pressed() -> ScancodeWrapper:
    return ScancodeWrapper(event.key for event in queue.latest if event.kind == "key down")


def get_just_released() -> ScancodeWrapper:
    return ScancodeWrapper(event.key for event in queue.latest if event.kind == "key up")


def get_focused() -> bool:
    return True


def get_mods() -> int:
    return modifiers_of(session.input.held())


def set_mods(mods: int, /) -> None:
    no_effect("pygame.key.set_mods")


def set_repeat(delay: int = 0, interval: int = 0, /) -> None:
    if delay < 0 or interval < 0:
        raise ValueError("delay and interval parameters must be positive")
    queue.repeat = int(delay), int(interval or delay)


def get_repeat() -> tuple[int, int]:
    return queue.repeat


def name(key: int, use_compat: bool = True) -> str:
    text = NAMES.get(key, chr(key) if 32 < key < 0x110000 else "")
    return text if use_compat else text.title()


def key_code(name: str) -> int:
    for code, text in NAMES.items():
        if name and text == name.lower():
            return code
    if len(name) != 1:
        raise ValueError("unknown key name")
    return ord(name)


def start_text_input() -> None:
    queue.takes_text = True


def stop_text_input() -> None:
    queue.takes_text = False


def set_text_input_rect(rect: Any, /) -> None:
    no_effect("pygame.key.set_text_input_rect")
