"""Puts the functions of `calls.py` in the real ones' places for as long as any run is open.

They stay there between a game's steps, because exchanging them would slow each step. Outside a
program's turn, and on other threads, they do just what the real ones do.
"""

import os
from contextlib import suppress
from functools import update_wrapper
from importlib import import_module
from types import MethodType
from typing import Any
from weakref import WeakSet

from quarters.core.program_files.calls import ALWAYS, FOR_A_SUBFOLDER, ONCE_IMPORTED, Function
from quarters.core.program_files.view import FileView, turn

_ABILITIES = (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks)  # shutil asks these
_views: WeakSet[FileView] = WeakSet()
_hooked: set[tuple[Any, str]] = set()


class _Hook:
    """Replaces one real function, and follows the view only during a program's turn.

    Like a built-in function, it does not become a method when a class holds it.
    """

    def __init__(self, real: Function, call: Function) -> None:
        update_wrapper(self, real)
        self.real, self._call = real, call

    def __call__(self, /, *args: Any, **options: Any) -> Any:
        if view := turn.view:
            return self._call(view, self.real, *args, **options)
        return self.real(*args, **options)


class _MethodHook(_Hook):
    """A hook that replaces a method, and so must be bound to its instance."""

    def __get__(self, instance: object, kind: type | None = None) -> Function:
        return self if instance is None else MethodType(self, instance)


def hook_for(view: FileView) -> None:
    _views.add(view)
    for name, calls in {**ALWAYS, **(FOR_A_SUBFOLDER if view.beside else {})}.items():
        _hook(name, calls)


def hook_import(module: str) -> None:
    if module in ONCE_IMPORTED:
        with suppress(ImportError):  # the program's own import will say so
            _hook(module, ONCE_IMPORTED[module])


def unhook_for(view: FileView) -> None:
    _views.discard(view)
    while _hooked and not _views:
        owner, name = _hooked.pop()
        if isinstance(hook := getattr(owner, name), _Hook):  # or else a test has put its mock there
            setattr(owner, name, hook.real)
            for able in _ABILITIES:
                able.discard(hook)


def _hook(owners_name: str, calls: dict[str, Function]) -> None:
    module, _, kind = owners_name.partition(":")
    owner = getattr(import_module(module), kind) if kind else import_module(module)
    for name, call in calls.items():
        if (real := getattr(owner, name, None)) is None:  # not on this system
            continue
        _hooked.add((owner, name))
        if not isinstance(real, _Hook):
            hook = (_MethodHook if kind else _Hook)(real, call)
            setattr(owner, name, hook)
            for able in _ABILITIES:
                if real in able:
                    able.add(hook)
