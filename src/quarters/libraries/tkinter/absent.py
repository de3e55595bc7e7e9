"""Stands for the rest of `tkinter`'s modules. Programs often import one and never use it."""

from quarters.libraries.tkinter.widgets import refusing


def __getattr__(name: str) -> type:
    if name.startswith("_"):
        raise AttributeError(name)
    return refusing(name)
