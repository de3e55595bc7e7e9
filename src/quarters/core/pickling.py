"""Saved games may hold a library's values, whose classes are made anew for each run.

Programs' pickles name `rebuild`, so its name, its place and its arguments must stay.
"""

import sys
from typing import Any


def rebuild(library: str, name: str, *values: Any) -> Any:
    """An instance of the running program's own copy of a class."""
    builtins = vars(sys.modules["__main__"])["__builtins__"]
    importing = builtins["__import__"] if isinstance(builtins, dict) else builtins.__import__
    return getattr(importing(library), name)(*values)
