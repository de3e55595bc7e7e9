"""Pygame Zero 1.2.1. Most modules are its own (borrow-code.py), and run on our pygame."""

from types import CodeType, ModuleType

from quarters.core.built import BUILT, python_code

__version__ = "1.2.1"


def __submodule__(name: str) -> tuple[ModuleType, CodeType] | None:
    path = name.replace(".", "/") + ".py"
    if not (BUILT / "python" / path).is_file():
        return None
    module = ModuleType(name)
    module.__package__ = "pgzero"
    return module, python_code(path)
