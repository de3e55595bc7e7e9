"""`importlib`, over the program's own modules."""

import importlib as _importlib
import importlib.machinery as _machinery
import importlib.util as _util
from pathlib import Path
from types import ModuleType
from typing import Any

from quarters.core.program_files.view import actual
from quarters.libraries import COVERED
from quarters.libraries.current import file_of, program_modules, run_file
from quarters.libraries.current import import_module as _load
from quarters.libraries.standard import stand_in_for


class SourceFileLoader(_machinery.SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        run_file(Path(actual(str(Path(self.path).absolute()))), vars(module))


def import_module(name: str, package: str | None = None) -> ModuleType:
    return _load(_util.resolve_name(name, package))


def reload(module: ModuleType) -> ModuleType:
    name = getattr(module, "__name__", "")
    if name.partition(".")[0] in COVERED:
        return module  # a library holds the window
    if program_modules.get(name) is not module:
        return _importlib.reload(module)
    if file := vars(module).get("__file__"):
        run_file(Path(file), vars(module))
    return module


def _spec_from_file_location(name: str, location: Any = None, **options: Any) -> Any:
    if str(location).endswith((".py", ".pyw")):
        options.setdefault("loader", SourceFileLoader(name, str(location)))
    return _util.spec_from_file_location(name, location, **options)


def _find_spec(name: str, package: str | None = None) -> Any:
    name = _util.resolve_name(name, package)
    if name in COVERED and name != "numpy":
        return _machinery.ModuleSpec(name, None)
    if name.partition(".")[0] not in COVERED and (path := file_of(name)):
        return _spec_from_file_location(name, path / "__init__.py" if path.is_dir() else path)
    return _util.find_spec(name)


def _changed(real: ModuleType, **changes: object) -> ModuleType:
    module = ModuleType(real.__name__)
    vars(module).update(vars(real), **changes)
    return module


util = _changed(_util, spec_from_file_location=_spec_from_file_location, find_spec=_find_spec)
machinery = _changed(_machinery, SourceFileLoader=SourceFileLoader)
stand_in_for(_importlib, globals())
