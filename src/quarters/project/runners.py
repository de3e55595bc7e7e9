"""Recognises a program that leaves its imports and its loop to a library's own command.

The signs are under [runner] in library.toml. The page's files/runners.ts has the same rule, and
tests/rule-tables/runners.json holds both to it.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from quarters.core.library_table import DECLARED
from quarters.project.first_line import choices_in
from quarters.project.installed import LIBRARIES
from quarters.project.lexing import bare_code, imported_by

ENOUGH = 4
RUNNERS = {each.name: each for each in DECLARED.values() if each.runner}
_BINDING = (
    r"\b(?:def|class|as)[ \t]+{0}\b|\b(?:import|for)[ \t]+(?:\w+,[ \t]*)*{0}\b"
    r"|(?:^|;)[ \t]*(?:[\w.]+[ \t]*[,=][ \t]*)*{0}[ \t]*(?:,[\w., \t]*|:[^=\n]+)?=(?!=)"
)


def stated_runner(source: str) -> str | None:
    """As the first line says: a library's name, "" for none, or None if it does not say."""
    choices = choices_in(source)
    wanted = (name for name in RUNNERS if f"{name}=yes" in choices)
    return next(wanted, "" if any(f"{name}=no" in choices for name in RUNNERS) else None)


@lru_cache(maxsize=16)
def runner_of(source: str) -> str:
    """The name of the library whose command the program is written for, or ""."""
    if (stated := stated_runner(source)) is not None:
        return stated
    used = {library for library in map(library_behind, imported_by(source)) if library}
    for name, library in RUNNERS.items():
        allowed = {name, *library.builds_on, *library.runner.get("beside", ())}
        if used <= allowed and _weight(library.runner, bare_code(source)) >= ENOUGH:
            return name
    return ""


def library_behind(module: str) -> str:
    """The name of the library that this module is, or is another name for, or ""."""
    aliased = (
        each.name
        for each in DECLARED.values()
        if each.alias_pattern and re.search(each.alias_pattern, module, re.IGNORECASE)
    )
    return next(aliased, module if module in LIBRARIES else "")


def modules_needed(sources: Iterable[str]) -> set[str]:
    """What the sources import, with the libraries that they imply and those that these build on."""
    found = set()
    for source in sources:
        imported = imported_by(source)
        found |= {*imported, *map(library_behind, imported), runner_of(source)}
    below = {name for each in DECLARED.values() if each.name in found for name in each.builds_on}
    return (found | below) - {""}


def _weight(declared: Mapping[str, Any], code: str) -> int:
    def is_unbound(found: re.Match[str]) -> bool:
        return not re.search(_BINDING.format(found[1]), code, re.MULTILINE)

    def is_unused(found: re.Match[str]) -> bool:
        return len(re.findall(rf"(?<![\w.])(?<![ \t]def ){found[1]}\b", code)) == 1

    tests: dict[str, Callable[[re.Match[str]], bool]] = {
        "signs": bool,
        "unbound": is_unbound,
        "unused": is_unused,
    }
    return sum(
        weight
        for kind, holds in tests.items()
        for weight, pattern in declared.get(kind, ())
        if any(map(holds, _one_of_each(pattern, code)))
    )


def _one_of_each(pattern: str, code: str) -> Iterable[re.Match[str]]:
    """A name may be used a thousand times, and is looked up once."""
    return {found.groups(): found for found in re.finditer(pattern, code, re.MULTILINE)}.values()
