"""The run that a library module was loaded for. The loader supplies the values."""

from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from quarters.core.session import Session

session: Session
python: int
arcade: int
variant_of: Callable[[str], str | None]  # a library, by its name; says so if that is a guess
program_modules: dict[str, ModuleType]
program_path: list[str]
import_module: Callable[[str], ModuleType]
own_copy: Callable[[str], Any]  # of one of Python's modules that a library.toml lists as `copies`
file_of: Callable[[str], Path | None]  # of one of the program's modules or packages
run_file: Callable[[Path, dict[str, Any]], None]  # within this namespace
run_child: Callable[[list[str]], int]  # a Python file with its arguments; gives the exit status
codeskulptor: bool
report: Callable[[BaseException], None]  # shows an error that does not end the run
