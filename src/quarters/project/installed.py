"""Installed packages, and which of them are parts of a game."""

import os
import re
import sys
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, PathFinder
from importlib.util import find_spec
from pathlib import Path

from quarters.core.library_table import DECLARED
from quarters.project.lexing import imported_by

# The workshop has a starter, suggestions and a reference for each of these.
OFFERED = tuple(each.name for each in DECLARED.values() if each.is_offered)
LIBRARIES = tuple(each.name for each in DECLARED.values() if each.name)
MOST_FILES = 1000
_REPLACED = [name for each in DECLARED.values() for name in each.replaces]
STOOD_IN_FOR = (*LIBRARIES, *_REPLACED, "quarters")
# Names such as `processing`, which a program may well have given to a package of its own.
EVERYDAY_NAMES = {
    name
    for each in DECLARED.values()
    if each.gives_way
    for name in each.imports
    if name != each.name
}
_USES_A_LIBRARY = re.compile(
    rf"^[ \t]*(?:from|import(?:[\w., \t]*,)?)[ \t]*\b(?:{'|'.join(LIBRARIES)})\b".encode(),
    re.MULTILINE,
)


def is_meant(name: str, source: bytes) -> bool:
    """Whether `import name` means the program's own file, although one of ours answers to it.

    A program's own numeric.py is meant. Its own turtle.py is a mishap.
    """
    if any(each.name == name and each.gives_way for each in DECLARED.values()):
        return name not in imported_by(source.decode("latin-1"))
    return name not in sys.stdlib_module_names and name not in STOOD_IN_FOR


def is_installed(name: str) -> bool:
    try:
        return name in sys.modules or find_spec(name) is not None
    except (ImportError, ValueError):
        return False


def package_for_games(name: str) -> Path | None:
    """Its folder or file, if it is pure Python and imports one of the libraries.

    Imported as usual, it would get the real library and draw in a window of its own.
    """
    if name in STOOD_IN_FOR or name in sys.stdlib_module_names:
        return None
    spec = PathFinder.find_spec(name)
    if spec is None or not (spec.origin or "").endswith(".py"):
        return None
    origin = Path(str(spec.origin))
    path = origin.parent if spec.submodule_search_locations else origin
    return path if _is_for_games(path) else None


def is_shared(name: str) -> bool:
    """Whether Quarters or an installed package may need the real module of this name."""
    is_real = name in sys.modules or name in sys.stdlib_module_names or PathFinder.find_spec(name)
    return bool(is_real) and not package_for_games(name)


@cache
def _is_for_games(path: Path) -> bool:
    files = [path] if path.is_file() else []
    for folder, inner, names in os.walk(path):
        inner[:] = set(inner) - {"__pycache__"}
        files += (Path(folder, name) for name in names)
        if len(files) > MOST_FILES or any(name.endswith((*EXTENSION_SUFFIXES,)) for name in names):
            return False
    return any(file.suffix == ".py" and _USES_A_LIBRARY.search(file.read_bytes()) for file in files)
