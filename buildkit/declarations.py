"""Reads and checks each library's library.toml. docs/extending.md describes the keys."""

import math
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from buildkit.places import LIBRARIES

Declaration = dict[str, Any]

STARTER, REFERENCE, COMPATIBILITY = "starter-game.py", "reference.toml", "compatibility.toml"
IMPORTS = ("imports", "python2_imports", "browser_imports")

# The shape of each value: a type, [the shape of its items], or a table, in which "*" stands for
# any key. A key that ends in "!" must be there.
_SIGNS = [(int, re.Pattern)]
_LINES = {"load!": str, "use!": str}
_SHAPE = {
    "name": str,
    "order": int,
    "replaces": [str],
    "builds_on": [str],
    "alias_pattern": re.Pattern,
    "used_beside_others": bool,
    "font": {"sans", "serif", "mono"},
    "warm_up": str,
    "warm_ups": {"*": str},
    "copies": [str],
    **{key: {"*": str} for key in IMPORTS},
    "dialect": {
        "codeskulptor_imports": [str],
        "version_check": re.Pattern,
        "older": _SIGNS,
        "older_in_text": _SIGNS,
        "newer": _SIGNS,
    },
    "gives_way": bool,
    "variants": {"*": {"title!": str, "signs": _SIGNS, "in_text": _SIGNS}},
    "runner": {
        "title!": str,
        "module!": str,
        "names": str,
        "beside": [str],
        "commands": [str],
        **dict.fromkeys(("signs", "unbound", "unused"), _SIGNS),
    },
    "keys": {
        **{name: [re.Pattern] for name in ("constants", "in_strings", "named_by_strings")},
        "spellings": {"*": str},
    },
    "carried": {"mark!": str, "files!": [str]},
    "picture": _LINES,
    "sound": _LINES,
    "folders": {
        "*": {
            "kind!": {"picture", "sound", "font"},
            "endings!": [str],
            "any_name!": re.Pattern,
            "reserved": [str],
            "load": str,
            "use": str,
        }
    },
    "variables": {"*": {"shown!": [str], "box": (str, str, str, str)}},
    "parts": {"*": {"modules!": [str], "data": [str], "sign": re.Pattern, "wheel": str}},
    "borrows": {"wheels": {"*": [str]}, "files": {"*": str}, "scripts": [str]},
    "oracles": {"*": [str]},
    "oracle_sources": {"*": str},
}


@cache
def declarations() -> dict[str, Declaration]:
    """By the name of the library's folder, in the order in which libraries are listed."""
    found = {path.parent.name: read(path) for path in sorted(LIBRARIES.glob("*/library.toml"))}
    owners: dict[str, str] = {}
    for folder, declared in found.items():
        for name in (name for key in IMPORTS for name in declared.get(key, {})):
            if owners.setdefault(name, folder) != folder:
                raise ValueError(f"Both {owners[name]} and {folder} answer to import {name}.")
    return dict(sorted(found.items(), key=lambda item: item[1].get("order", math.inf)))


def offered() -> dict[str, Path]:
    """The folders of the libraries that have a starter, by the library's name."""
    return {
        declared["name"]: LIBRARIES / folder
        for folder, declared in declarations().items()
        if (LIBRARIES / folder / STARTER).is_file()
    }


def read(path: Path) -> Declaration:
    try:
        declared = tomllib.loads(path.read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{path}: {error}") from None
    faults = list(_misshapen(declared, _SHAPE, "")) or list(_inconsistent(declared, path.parent))
    if faults:
        raise ValueError(f"{path}: {'; '.join(faults)}.")
    return declared


def _misshapen(value: Any, shape: Any, key: str) -> Iterator[str]:
    if isinstance(shape, dict) and isinstance(value, dict):
        for name in shape:
            if name.endswith("!") and name[:-1] not in value:
                yield f"{key} lacks {name[:-1]}"
        for name, item in value.items():
            inner = shape.get(name) or shape.get(f"{name}!") or shape.get("*")
            path = f"{key}.{name}" if key else name
            yield from _misshapen(item, inner, path) if inner else [f"{path} is not a known key"]
    elif isinstance(shape, list) and isinstance(value, list):
        for item in value:
            yield from _misshapen(item, shape[0], key)
    elif isinstance(shape, tuple) and isinstance(value, list) and len(value) == len(shape):
        for item, inner in zip(value, shape, strict=True):
            yield from _misshapen(item, inner, key)
    elif shape is re.Pattern and isinstance(value, str):
        try:
            re.compile(value)
        except re.error as error:
            yield f"{key} has a faulty pattern ({error})"
    elif not (type(value) is shape or (isinstance(shape, set) and str(value) in shape)):
        yield f"{key} cannot be {value!r}"


def _inconsistent(declared: Declaration, folder: Path) -> Iterator[str]:
    for key in IMPORTS:
        for name, module in declared.get(key, {}).items():
            path = folder.joinpath(*module.split("."))
            if not ((path / "__init__.py").is_file() or path.with_suffix(".py").is_file()):
                yield f"{key}.{name} leads to no module"
    if "name" in declared and declared["name"] not in declared.get("imports", {}):
        yield "its name is not among its imports"
    for pattern in declared.get("keys", {}).get("constants", []):
        if re.compile(pattern).groups != 1:
            yield "each of keys.constants needs one group, for the name of the key"
    for key in ("unbound", "unused"):
        if any(re.compile(sign).groups != 1 for _, sign in declared.get("runner", {}).get(key, [])):
            yield f"each of runner.{key} needs one group, for the name"
    if (folder / STARTER).is_file():
        needed = ("name", "warm_up", "picture", "sound")
        yield from (f"a library with a starter needs {k}" for k in needed if k not in declared)
        if not (folder / REFERENCE).is_file():
            yield f"a library with a starter needs {REFERENCE}"
    elif "name" not in declared:
        yield from (
            f"{key} needs a name"
            for key in ("warm_up", "font", "runner", "variants", "carried")
            if key in declared
        )
