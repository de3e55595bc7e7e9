"""Runs the borrowed turtle.py with our parts in the place of Tk's."""

import builtins
import functools
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from quarters.core.built import python_code
from quarters.libraries.standard import time
from quarters.libraries.turtle import dialogs
from quarters.libraries.turtle.canvas import Canvas
from quarters.libraries.turtle.items import PhotoImage, TclError
from quarters.libraries.turtle.root import Root


class _Unused:
    """The base of turtle.py's own window classes, which Root and Canvas replace."""


_REPLACED = {
    "time": time,
    "tkinter": SimpleNamespace(
        Frame=_Unused,
        Canvas=_Unused,
        Tk=_Unused,
        PhotoImage=PhotoImage,
        TclError=TclError,
        ROUND="round",
        simpledialog=dialogs,
    ),
}


def _import(name: str, *args: Any) -> Any:
    return _REPLACED.get(name) or builtins.__import__(name, *args)


def install(namespace: dict[str, Any]) -> None:
    namespace["__builtins__"] = {**vars(builtins), "__import__": _import}
    exec(python_code("turtle.py"), namespace)
    namespace.update(_Root=Root, ScrolledCanvas=Canvas, Canvas=Canvas)
    screen = namespace["TurtleScreen"]
    screen._update = lambda screen: screen.cv.refresh()
    screen.update = _ending_a_frame(screen.update, namespace)


def _ending_a_frame(update: Callable[[Any], None], namespace: dict[str, Any]) -> Any:
    """Only the program's own update() ends a frame: turtle.py also calls it, from setup()."""

    @functools.wraps(update)
    def update_and_end_frame(screen: Any) -> None:
        caller = sys._getframe(1)
        screen.cv.asked_to_update = (
            caller.f_globals is not namespace or caller.f_code.co_name == "update"
        )
        update(screen)

    return update_and_end_frame
