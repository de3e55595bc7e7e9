"""`pickle`, which must look for a class in the program's table of modules."""

import io
import pickle as _pickle
import pkgutil
import sys
from functools import reduce
from types import FunctionType
from typing import Any

from quarters.libraries import COVERED
from quarters.libraries.current import import_module, program_modules
from quarters.libraries.standard import stand_in_for

# pygame's own pickles name these, which only call the class.
_CONSTRUCTORS = {"__rect_constructor": "Rect", "__color_constructor": "Color"}


def _within(module: object, name: str) -> Any:
    return reduce(lambda owner, part: getattr(owner, part, None), name.split("."), module)


def _resolve_name(name: str) -> Any:
    module, _, inner = name.partition(":")
    return reduce(getattr, inner.split("."), import_module(module))


class Pickler(_pickle.Pickler):
    def reducer_override(self, obj: Any) -> Any:
        """One of the run's own classes is saved under its public name, which plain Python knows."""
        if isinstance(obj, type | FunctionType):
            module, name = obj.__module__ or "", obj.__qualname__
            top = module.partition(".")[0]
            if _within(sys.modules.get(module), name) is not obj and top in program_modules:
                for each in (top, module):
                    if _within(import_module(each), name) is obj:
                        return pkgutil.resolve_name, (f"{each}:{name}",)
        return NotImplemented


class Unpickler(_pickle.Unpickler):
    def find_class(self, module: str, name: str, /) -> Any:
        if (module, name) == ("pkgutil", "resolve_name"):
            return _resolve_name
        if module == "pygame":
            name = _CONSTRUCTORS.get(name, name)
        is_set = module == "builtins" and name in ("set", "frozenset")
        if is_set or module.partition(".")[0] in COVERED:
            return _resolve_name(f"{module}:{name}")
        return super().find_class(module, name)


def dump(obj: Any, file: Any, protocol: int | None = None, **options: Any) -> None:
    Pickler(file, protocol, **options).dump(obj)


def dumps(obj: Any, protocol: int | None = None, **options: Any) -> bytes:
    file = io.BytesIO()
    dump(obj, file, protocol, **options)
    return file.getvalue()


def load(file: Any, **options: Any) -> Any:
    return Unpickler(file, **options).load()


def loads(data: Any, /, **options: Any) -> Any:
    return load(io.BytesIO(data), **options)


stand_in_for(_pickle, globals())
