"""`importlib`, over the program's own modules."""

import importlib as _importlib
from importlib.util import resolve_name
from types import ModuleType

from quarters.libraries.current import import_module as _load
from quarters.libraries.standard import stand_in_for


def import_module(name: str, package: str | None = None) -> ModuleType:
    return _load(resolve_name(name, package))


stand_in_for(_importlib, globals())
