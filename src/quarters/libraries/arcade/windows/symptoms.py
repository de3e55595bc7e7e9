"""Signs that an arcade program does not do what it was meant to."""

import re
from functools import cache
from typing import Any

from quarters.libraries.current import program_modules, session

_LIKE_A_HOOK = re.compile(r"(?i)_*on(?!_click|_change)|(?:draw|update)$|key|mouse")
_MAIN_HOOKS = ("on_draw", "on_update", "on_key_press", "on_mouse_press")


def review(window: Any) -> None:
    for owner in (window, window._current_view) if window else ():
        kind: Any = type(owner)
        _review_class(kind, tuple(window.event_types))


def review_end(window: Any, has_run: bool) -> None:
    """A program with a loop of its own has shown many frames."""
    if window and not has_run and session.frame <= 1 and (window._has_handlers() or session.frame):
        session.suspect("not_run")


@cache
def _review_class(kind: type, hooks: tuple[str, ...]) -> None:
    own = vars(program_modules["builtins"])
    methods = (each for base in kind.__mro__ for each in vars(base).items())
    names = tuple(name for name, method in methods if getattr(method, "__builtins__", 0) is own)
    if any(_LIKE_A_HOOK.match(name) for name in set(names) - set(hooks)):
        session.suspect("odd_methods", kind.__name__, names)
    for hook in _MAIN_HOOKS if names else ():
        for start in ("\n", " " * 8) if hook not in names else ():  # too far left, or right
            session.suspect("odd_methods", kind.__name__, names, about=f"{start}def {hook}(self")
