"""Sets up a run's importer, which provides our libraries, and the program's builtins."""

import sys
from collections.abc import Callable
from pathlib import Path
from types import CodeType
from typing import Any

from quarters import libraries
from quarters.core.session import Session
from quarters.loader.codeskulptor import lenient_builtins
from quarters.loader.dialect import Dialect
from quarters.loader.guards import guard_builtins
from quarters.loader.importer import Libraries, ProgramImporter
from quarters.loader.no_effect import no_effect_builtins
from quarters.loader.python2 import RENAMED_MODULES


def make_importer(
    session: Session,
    dialect: Dialect,
    entry: str,
    compile_file: Callable[[Path], CodeType],
    report: Callable[[BaseException], None],
) -> ProgramImporter:
    """The libraries call `report` to show an error that does not end the run."""
    ours = Libraries(libraries.__name__)
    covered = {**libraries.COVERED, **(libraries.PYTHON_2 if dialect.python == 2 else {})}
    importer = ProgramImporter(ours, covered, compile_file, session.folder, entry)
    importer.refused, importer.language = libraries.OUT_OF_REACH, session.settings.language
    if dialect.python == 2:
        importer.renamed = RENAMED_MODULES
    ours.provide(
        "current",
        session=session,
        python=dialect.python,
        arcade=dialect.arcade,
        program_modules=importer.modules,
        program_path=importer.path,
        import_module=importer.load,
        codeskulptor=dialect.codeskulptor,
        report=report,
    )
    return importer


def add_builtins(names: dict[str, Any], session: Session, dialect: Dialect) -> Callable[[], None]:
    """Returns the function that ends the program's output: Python 2 may leave a line open."""
    names.update(guard_builtins(dialect, session.check_stop))
    names.update(no_effect_builtins(session.suspect))
    names.update(exit=sys.exit, quit=sys.exit)
    end_output = _nothing
    if dialect.python == 2:
        from quarters.loader.python2.printing import Printer
        from quarters.loader.python2.runtime import python2_builtins

        printer = Printer()
        names.update(python2_builtins(names, printer))
        end_output = printer.end_line
    if dialect.codeskulptor:
        names.update(lenient_builtins(names, session.say))
    return end_output


def _nothing() -> None:
    pass
