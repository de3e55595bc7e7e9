"""`sys`, with the program's own path and modules."""

import sys as _sys
from collections import ChainMap
from types import ModuleType
from typing import Any

from quarters.libraries.current import program_modules, program_path, python
from quarters.libraries.standard import stand_in_for

_DEEPEST = 200_000  # calls

path = program_path


class _Modules(ChainMap[str, ModuleType]):
    """A module that the program shares with Quarters stays loaded, even if it is taken out."""

    def __delitem__(self, name: str) -> None:
        self.pop(name)

    def pop(self, name: str, *default: Any) -> Any:
        if name in program_modules or name not in _sys.modules:
            return program_modules.pop(name, *default)
        return _sys.modules[name]


modules = _Modules(program_modules, _sys.modules)
if python == 2:
    maxint = 2**63 - 1

    def setdefaultencoding(name: str) -> None:
        """Text is Unicode already."""


def setrecursionlimit(limit: int, /) -> None:
    _sys.setrecursionlimit(min(limit, _DEEPEST))


class _Module(ModuleType):
    def __setattr__(self, name: str, value: object) -> None:
        # These four belong to the run's surroundings, which are left whenever it pauses.
        if name in ("stdout", "stderr", "stdin", "argv"):
            setattr(_sys, name, value)
        else:
            super().__setattr__(name, value)


__module_class__ = _Module
stand_in_for(_sys, globals())
