"""The port's table of handlers by key."""

from collections.abc import Callable
from functools import partial

from quarters.libraries.key_codes import KEY_MAP
from quarters.libraries.simplegui.frame import Frame

Handler = Callable[[int], object] | None


class Keys:
    def __init__(self, frame: Frame, keys: "Keys | None" = None) -> None:
        self._frame = frame
        self._handlers: dict[tuple[bool, int], Handler] = dict(keys._handlers) if keys else {}
        self._is_down: dict[int, bool] = {}

    def _note(self, is_down: bool, key: int) -> None:
        self._is_down[key] = is_down
        if handler := self._handlers.get((is_down, key)):
            handler(key)

    def active_keydown_handler(self) -> None:
        self._frame.set_keydown_handler(partial(self._note, True))

    def active_keyup_handler(self) -> None:
        self._frame.set_keyup_handler(partial(self._note, False))

    def active_handlers(self) -> None:
        self.active_keydown_handler()
        self.active_keyup_handler()

    def is_pressed(self, key_code: int) -> bool:
        return self._is_down.get(key_code, False)

    def is_pressed_key_map(self, key_str: str) -> bool:
        return self.is_pressed(KEY_MAP[key_str])

    def pressed_keys(self) -> list[int]:
        return sorted(filter(self.is_pressed, self._is_down))

    def set_keydown_fct(self, key_code: int, fct: Handler = None) -> None:
        self._handlers[True, key_code] = fct

    def set_keyup_fct(self, key_code: int, fct: Handler = None) -> None:
        self._handlers[False, key_code] = fct

    def set_keydown_fct_key_map(self, key_str: str, fct: Handler = None) -> None:
        self.set_keydown_fct(KEY_MAP[key_str], fct)

    def set_keyup_fct_key_map(self, key_str: str, fct: Handler = None) -> None:
        self.set_keyup_fct(KEY_MAP[key_str], fct)
