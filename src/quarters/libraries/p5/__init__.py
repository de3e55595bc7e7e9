"""p5, for the Raspberry Pi Foundation's editor and from PyPI, with Trinket's processing and py5.

One canvas serves them all. dialects.py says where they disagree, and names.py what each offers.
"""

from functools import partial
from types import ModuleType
from typing import Any

from quarters.libraries import current
from quarters.libraries.missing import missing_from
from quarters.libraries.p5 import chance, dialects, running, variables
from quarters.libraries.p5.names import NAMES, worth_suggesting

_BY_MODULE = {"processing": dialects.PROCESSING, "py5": dialects.PY5}
_INNER_PACKAGES = ("core", "sketch", "pmath", "io", "data")
# The package's `import *` gives these away, and programs have come to count on it.
_MODULES_ALONG = {"np": "numpy", "math": "math", "time": "time", "os": "os", "builtins": "builtins"}
_SUGGESTED_VARIABLES = ("width", "height", "frame_count", "mouse_x", "mouse_y")
_made: list[str] = []


class _ImportedOnUse:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        return getattr(current.import_module(self._name), name)


def __module_for__(name: str) -> ModuleType:
    module = ModuleType(name)
    is_pypi = name == "p5" and current.variant_of("p5") == "pypi"
    chosen = _BY_MODULE.get(name, dialects.PYPI if is_pypi else dialects.CODE_CLUB)
    if not _made:
        running.adopt(chosen)
    _made.append(name)
    _fill(module, chosen.family)
    if chosen is dialects.PYPI:
        along = {alias: _ImportedOnUse(real) for alias, real in _MODULES_ALONG.items()}
        vars(current.program_modules["builtins"]).update(along)
        vars(module).update(__path__=[], __version__="0.9.0", __submodule__=_inner)
        vars(module).update(dict.fromkeys(("preload", "setup", "draw"), running.no_hook))
        vars(module).update(p5=module, __all__=[*vars(module)["__all__"], "p5"])
    else:
        _let_math_have_random()
    return module


def _let_math_have_random() -> None:
    """Some of Code Club's projects say `from math import random`, which Skulpt lets pass."""
    module = ModuleType("math")
    vars(module).update(vars(current.import_module("math")), random=chance.random)
    module.__dict__["__all__"] = [
        name for name in dir(module) if name[0] != "_" and name != "random"
    ]
    current.program_modules["math"] = module


def _fill(module: ModuleType, family: str) -> None:
    names = NAMES[family]()
    lookup = partial(_variable, module.__name__)
    vars(module).update(names, __all__=list(names), __getattr__=lookup)
    vars(module)["__suggested__"] = [*worth_suggesting(names), *_SUGGESTED_VARIABLES]


def _variable(module: str, name: str) -> Any:
    try:
        return variables.value_of(name)
    except AttributeError:
        pass
    return missing_from(module)(name)


def _inner(name: str) -> tuple[ModuleType, None] | None:
    """Editors write imports such as `from p5.core.primitives import rect`."""
    if name.split(".")[1] not in _INNER_PACKAGES:
        return None
    module = ModuleType(name)
    _fill(module, "pypi")
    module.__path__ = []
    return module, None
