"""What each library declares in its library.toml. docs/extending.md describes the keys.

The build gathers those files into one table, which is much quicker to read.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from quarters.core.built import table


class Library(NamedTuple):
    name: str = ""  # empty for one that only supports the others
    is_offered: bool = False  # the workshop has a starter, suggestions and a reference for it
    # The name that a program imports -> the module within quarters.libraries.
    imports: Mapping[str, str] = {}
    python2_imports: Mapping[str, str] = {}
    browser_imports: Mapping[str, str] = {}
    copies: Sequence[str] = ()
    warm_ups: Mapping[str, str] = {}
    replaces: Sequence[str] = ()
    builds_on: Sequence[str] = ()
    alias_pattern: str = ""
    runner: Mapping[str, Any] = {}
    carried: Mapping[str, Any] = {}
    variants: Mapping[str, Mapping[str, Any]] = {}
    gives_way: bool = False
    font: str = "sans"
    warm_up: str = ""
    dialect: Mapping[str, Any] = {}
    keys: Mapping[str, Any] = {}
    folders: Mapping[str, Mapping[str, Any]] = {}
    variables: Mapping[str, Mapping[str, Sequence[str]]] = {}
    parts: Mapping[str, Mapping[str, Any]] = {}


# By the name of the library's folder.
DECLARED = {folder: Library(**row) for folder, row in table("libraries").items()}
# A small program for each module that is slow to compile, by the name that a program imports.
WARM_UPS = {
    **{each.name: each.warm_up for each in DECLARED.values() if each.warm_up},
    **{name: source for each in DECLARED.values() for name, source in each.warm_ups.items()},
}
