"""Where the build put what it borrowed or generated."""

import json
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

BUILT = Path(__file__).resolve().parent.parent / "_built"
BUNDLED = BUILT / "bundled"  # fonts, pictures and sounds; the page fetches these one by one


@cache
def table(name: str) -> dict[str, Any]:
    """A table of names, such as a library's colours or keys. Callers must not change it."""
    loaded: dict[str, Any] = json.loads((BUILT / "tables" / f"{name}.json").read_bytes())
    return loaded


@cache
def python_code(name: str) -> CodeType:
    """A borrowed Python file, compiled."""
    code = SourceFileLoader(name, str(BUILT / "python" / name)).get_code(name)
    assert code is not None
    return code


@cache
def generated_code(source: str) -> CodeType:
    """Code that a borrowed file writes for itself each time it is run, compiled once."""
    return compile(source, "<string>", "exec")
