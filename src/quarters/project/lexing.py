"""Strings and code told apart in a text that may be Python 2, Python 3 or broken."""

import re
import unicodedata
from functools import lru_cache

_COMMENT_OR_STRING = re.compile(
    r"""\#[^\n]*
    |(?P<quote>\"\"\"|''')(?P<long>(?:\\.|[^\\])*?)(?P=quote)
    |(?P<mark>["'])(?P<short>(?:\\.|[^\\\n])*?)(?P=mark)""",
    re.VERBOSE | re.DOTALL,
)
_IMPORT = re.compile(
    r"""(?:^|[;:])[ \t\f]*
    (?:from\b([\w. \t]+?))?
    \bimport\b[ \t]*(\([\w\s,]*\)|[^\n;]+)""",
    re.MULTILINE | re.VERBOSE,
)


def strings_in(source: str) -> list[str]:
    """The contents of the string literals, as typed."""
    found = (match["long"] or match["short"] for match in _COMMENT_OR_STRING.finditer(source))
    return [text for text in found if text]


@lru_cache(maxsize=16)
def bare_code(source: str) -> str:
    """The source without comments, and with every string empty."""
    return _COMMENT_OR_STRING.sub(lambda match: "" if match[0][0] == "#" else '""', source)


def masked(source: str) -> str:
    """The source with all in its place, but spaces for comments and _ for what strings hold."""

    def mask(match: re.Match[str]) -> str:
        quote = match["quote"] or match["mark"]
        if not quote:
            return " " * len(match[0])
        lines = match[0][len(quote) : -len(quote)].split("\n")
        return quote + "\n".join("_" * len(line) for line in lines) + quote

    return _COMMENT_OR_STRING.sub(mask, source)


@lru_cache(maxsize=16)
def imports_in(source: str) -> tuple[str, ...]:
    """Dotted names, such as `a.b` for `from a import b`, `a.*`, and `.b` for `from . import b`.

    tests/rule-tables/imports.json holds the page's files/imports.ts to the same rule.
    """
    names = []
    code = unicodedata.normalize("NFKC", bare_code(source))  # as Python reads names
    for origin, listed in _IMPORT.findall(code.replace("\\\n", " ")):
        package = "".join(origin.split())
        package += "." * bool(package.strip("."))
        for item in listed.strip("()").rstrip(", \n").split(","):
            found = re.match(r"\s*(\w+(?:\s*\.\s*\w+)*|\*)", item)
            if found or package:
                names.append(package + ("".join(found[1].split()) if found else ""))
    return tuple(names)


def imported_by(source: str) -> frozenset[str]:
    """The top-level names of the modules that the source imports."""
    return frozenset(name.partition(".")[0] for name in imports_in(source)) - {"", "*"}
