"""The run that a library module was loaded for. The loader supplies the values."""

from collections.abc import Callable
from types import ModuleType

from quarters.core.session import Session

session: Session
python: int
arcade: int
program_modules: dict[str, ModuleType]
program_path: list[str]
import_module: Callable[[str], ModuleType]
codeskulptor: bool
report: Callable[[BaseException], None]  # shows an error that does not end the run
