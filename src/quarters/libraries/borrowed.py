"""The modules that the build took from arcade and pyglet (arcade/borrow-code.py).

They run as a program's own modules do, so they get its clock, its chance and our arcade.
"""

from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any

from quarters.core.built import python_code, table
from quarters.libraries.current import arcade, import_module
from quarters.libraries.missing import missing_from

# What the program's own dialect lacks is taken from the other one.
INDEXES = [table(f"arcade{dialect}.index") for dialect in (arcade, 5 - arcade)]

_NO_SHADERS = "it needs OpenGL and its shaders. Draw with sprites and shapes, or use arcade itself."
_OUT_OF_REACH = ("arcade.experimental.", "arcade.future", "arcade.gl.", "pyglet.graphics.shader")


def borrowed(name: str) -> Any:
    return import_module(name)


def no_shaders(name: str) -> str:
    return f"Quarters cannot run {name}: {_NO_SHADERS}"


def submodule(name: str) -> tuple[ModuleType, CodeType | None] | None:
    """A package's `__submodule__`: an empty module and its code, for a name without a file."""
    module = ModuleType(name)
    for index in INDEXES:
        if path := index["modules"].get(name):
            is_package = path.endswith("__init__.py")
            module.__package__ = name if is_package else name.rpartition(".")[0]
            vars(module).update({"__path__": []} if is_package else {})
            return module, python_code(path)
        if name in index["others"]:
            # Ours are laid out differently, so each of these offers all of arcade's names.
            vars(module).update(__path__=[], __getattr__=children_of(name, borrowed("arcade")))
            return module, None
    if name.startswith(_OUT_OF_REACH):
        raise ImportError(no_shaders(name), name=name)
    return None


def children_of(package: str, otherwise: object = None) -> Callable[[str], Any]:
    """A package's `__getattr__`, which imports a submodule when it is first used."""

    def find(child: str) -> Any:
        name = f"{package}.{child}"
        if not child.startswith("_"):
            try:
                return borrowed(name)
            except ModuleNotFoundError as error:
                if error.name != name:
                    raise
        return getattr(otherwise, child) if otherwise else missing_from(package)(child)

    return find
