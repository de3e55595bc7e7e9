"""`runpy`, which runs the program's files on our libraries."""

import runpy as _runpy
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from quarters.core.program_files.finding import find_file
from quarters.core.program_files.view import actual
from quarters.libraries.current import file_of, program_modules, run_file, session
from quarters.libraries.standard import stand_in_for

Names = dict[str, Any]


def run_path(path_name: Any, init_globals: Names | None = None, run_name: Any = None) -> Names:
    path = Path(find_file(path_name, session.folder) or path_name)
    path = path / "__main__.py" if path.is_dir() else path
    return _run(Path(actual(str(path.absolute()))), init_globals, run_name or "<run_path>", "")


def run_module(
    mod_name: str, init_globals: Names | None = None, run_name: Any = None, alter_sys: bool = False
) -> Names:
    path = file_of(mod_name)
    if path is None:
        return _runpy.run_module(mod_name, init_globals, run_name, alter_sys)
    if path.is_dir():
        return run_module(f"{mod_name}.__main__", init_globals, run_name, alter_sys)
    return _run(path, init_globals, run_name or mod_name, mod_name.rpartition(".")[0])


def _run(path: Path, given: Names | None, name: str, package: str) -> Names:
    module = ModuleType(name)
    vars(module).update(given or {}, __name__=name, __file__=str(path), __package__=package)
    tables = (program_modules, sys.modules)  # dataclasses and pickle look for it there
    earlier = [table.get(name) for table in tables]
    for table in tables:
        table[name] = module
    try:
        run_file(path, vars(module))
    finally:
        for table, known in zip(tables, earlier, strict=True):
            table.update({name: known}) if known else table.pop(name, None)
    return vars(module)


stand_in_for(_runpy, globals())
