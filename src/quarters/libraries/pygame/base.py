"""Starting and ending pygame."""

from collections.abc import Callable

on_quit: list[Callable[[], None]] = []
_is_initialised = False


class error(RuntimeError):
    pass


def init() -> tuple[int, int]:
    global _is_initialised
    _is_initialised = True
    return 5, 0


def get_init() -> bool:
    return _is_initialised


def quit() -> None:
    global _is_initialised
    _is_initialised = False
    for end in on_quit:
        end()
