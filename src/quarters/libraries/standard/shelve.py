"""Python's own `shelve`, on our `pickle`."""

import shelve as _shelve
import sys
from typing import Any

from quarters.core.built import python_code
from quarters.core.program_files.hooks import hook_import
from quarters.libraries.current import own_copy, session

__instead__ = own_copy("shelve")


def _open(*arguments: Any, **options: Any) -> Any:
    """The real function knows where the file belongs, and has it written at the end of the run."""
    hook_import("shelve")
    shelf = _shelve.open(*arguments, **options)  # noqa: SIM115
    shelf.__class__ = __instead__.DbfilenameShelf
    return shelf


def _open_in_page(
    filename: Any, flag: str = "c", protocol: int | None = None, writeback: bool = False
) -> Any:
    """Pyodide has no dbm, so the build borrows the kind that is pure Python."""
    dumb: dict[str, Any] = {"__name__": "dbm.dumb"}
    exec(python_code("dbm_dumb.py"), dumb)
    shelf = __instead__.Shelf(dumb["open"](filename, flag), protocol, writeback)
    session.at_exit.append(shelf.close)
    return shelf


__instead__.open = _open_in_page if sys.platform == "emscripten" else _open
