"""Runs the borrowed turtle.py with our parts in the place of Tk's."""

import builtins
import functools
import sys
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any

from quarters.core.built import generated_code, python_code
from quarters.libraries.current import import_module, session
from quarters.libraries.standard import time
from quarters.libraries.tk import prompts
from quarters.libraries.tk.application import application
from quarters.libraries.tk.canvas import Canvas
from quarters.libraries.tk.images import PhotoImage
from quarters.libraries.tk.public import public_class
from quarters.libraries.tk.values import TclError
from quarters.libraries.turtle import shortcuts, symptoms, versions
from quarters.libraries.turtle.window import Root, ScrolledCanvas


class _Unused:
    """The base of turtle.py's own window classes, which ours replace."""


class Terminator(Exception, SystemExit):
    """Raised by a move after bye(). If nothing catches it, the program is simply over."""


_REPLACED = {
    "time": time,
    "tkinter": SimpleNamespace(Frame=_Unused, Canvas=_Unused, Tk=_Unused, simpledialog=prompts),
}


def _import(name: str, *args: Any) -> Any:
    return _REPLACED.get(name) or builtins.__import__(name, *args)


def _exec(source: str, namespace: dict[str, Any]) -> None:
    exec(generated_code(source), namespace)


def _small_tkinter() -> ModuleType:
    """All that turtle.py uses. The rest is imported if a program uses it as `turtle.TK`."""
    module = ModuleType("tkinter")
    vars(module).update(
        Canvas=public_class(Canvas),
        PhotoImage=public_class(PhotoImage),
        TclError=TclError,
        ROUND="round",
        mainloop=application.mainloop,
        __getattr__=_from_tkinter,
    )
    return module


def _from_tkinter(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    return getattr(import_module("tkinter"), name)


def install(namespace: dict[str, Any]) -> None:
    namespace["__builtins__"] = {**vars(builtins), "__import__": _import, "exec": _exec}
    exec(python_code("turtle.py"), namespace)
    namespace.update(
        TK=_small_tkinter(),
        Canvas=public_class(Canvas),
        ScrolledCanvas=public_class(ScrolledCanvas),
        _Root=public_class(Root),
        Terminator=Terminator,
    )
    shortcuts.install(namespace)
    versions.install(namespace)
    session.on_review.append(lambda: symptoms.review(namespace))
    screen = namespace["TurtleScreen"]
    screen.update = _ending_a_frame(screen.update, namespace)


def _ending_a_frame(update: Callable[[Any], None], namespace: dict[str, Any]) -> Any:
    """Only the program's own update() ends a frame: turtle.py also calls it, from setup()."""

    @functools.wraps(update)
    def update_and_end_frame(screen: Any) -> None:
        caller = sys._getframe(1)
        application.asked_to_update = (
            caller.f_globals is not namespace or caller.f_code.co_name == "update"
        )
        update(screen)

    return update_and_end_frame
