"""The lines that a program has only so that it suits two versions of Python, or of a library."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

# What a program looks at to learn which version it has.
PYTHON_VERSION = (
    r"\b(?:version_info|hexversion|python_version\w*|sys\.version|(?:IS_)?PY[23]K?)\b"
    r"|\bstr\s*(?:is|is not|[=!]=)\s*bytes\b|\bbytes\s*(?:is|is not|[=!]=)\s*str\b"
    r"|\b(?:hasattr|dir)\(\s*_*builtins"
)

_CATCHING = r"\s*(?:except\b|with\b[^:]*\bsuppress\()[^:]*\b(?:%s)\b"
_CATCHES_NAMES = re.compile(_CATCHING % "NameError|AttributeError")
_CATCHES_IMPORTS = re.compile(_CATCHING % "ImportError|ModuleNotFoundError")
_CATCHES_ALL = re.compile(r"\s*except\s*:|" + _CATCHING % "Exception|BaseException")
_IMPORT = re.compile(r"\bimport\b")
_NEW_NAME = re.compile(r"(?<![\w.])(?:input|range|chr)\(|\.(?:items|values)\(")
_START = re.compile(r"\s*(?:try|if|with)\b")
_NEXT_CLAUSE = re.compile(r"\s*(?:except|elif|else|finally)\b")


class _Clause(NamedTuple):
    header: str
    rows: range  # with the header's


@lru_cache(maxsize=16)
def unguarded(code: str, version: str) -> str:
    """Bare code without what it only tries, and without what depends on the version."""
    if not re.search(rf"\bexcept\b|\bsuppress\(|{version}", code):
        return code
    lines = list(_logical_lines(code))
    asks = re.compile("|".join([version, *_names_for(version, lines)]))
    guarded = {row for row, line in enumerate(lines) if " if " in line and asks.search(line)}
    for row, line in enumerate(lines):
        if _START.match(line):
            guarded.update(_guarded_by(_clauses_from(row, lines), lines, asks))
    return "\n".join(line for row, line in enumerate(lines) if row not in guarded)


def _guarded_by(clauses: list[_Clause], lines: list[str], asks: re.Pattern[str]) -> Iterator[int]:
    whole = range(clauses[0].rows.start, clauses[-1].rows.stop)
    for header, rows in clauses:
        catches_all = _CATCHES_ALL.match(header)
        is_version_check = re.match(r"\s*(?:el)?if\b", header) and asks.search(header)
        # A bare `except` is also how beginners deal with wrong input.
        tries_anew = catches_all and any(_NEW_NAME.search(lines[row]) for row in rows)
        if is_version_check or tries_anew or _CATCHES_NAMES.match(header):
            yield from whole
        elif catches_all or _CATCHES_IMPORTS.match(header):
            yield from (row for row in whole if _IMPORT.search(lines[row]))
            yield from () if catches_all else rows


def _names_for(version: str, lines: list[str]) -> Iterator[str]:
    """Patterns for the variables that hold the version, or an answer about it."""
    for line in filter(re.compile(version).search, lines):
        assigned = re.match(r"\s*([\w, ]+)=(?!=)", line)
        names = re.findall(r"\w+", assigned[1]) if assigned else []
        names += re.findall(r"version\w* as (\w+)", line)
        yield from (rf"\b{name}\b" for name in names)


def _clauses_from(first: int, lines: list[str]) -> list[_Clause]:
    depth, starts, end = _depth(lines[first]), [first], first + 1
    while end < len(lines):
        if _depth(lines[end]) == depth and _NEXT_CLAUSE.match(lines[end]):
            starts.append(end)
        elif _depth(lines[end]) <= depth:
            break
        end += 1
    stops = [*starts[1:], end]
    return [_Clause(lines[at], range(at, stop)) for at, stop in zip(starts, stops, strict=True)]


def _depth(line: str) -> int:
    return len(line[: -len(line.lstrip())].expandtabs())


def _logical_lines(code: str) -> Iterator[str]:
    """Those that brackets or a backslash join are one, and empty ones are left out."""
    joined: list[str] = []
    open_brackets = 0
    for line in filter(str.strip, code.split("\n")):
        joined.append(line)
        open_brackets += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        if open_brackets <= 0 and not line.endswith("\\"):
            yield "\n".join(joined)
            joined, open_brackets = [], 0
    if joined:
        yield "\n".join(joined)
