"""Removes from a source the stray characters that copying and pasting put in.

Strings and line numbers stay as they are.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from quarters.project.lexing import masked

# What word processors and input methods make of code's signs. Only the learner may change these.
LOOKALIKES = {
    **{chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F) if not chr(code).isalnum()},
    **dict(zip("“”„″«»‘’‚′´。、【】《》–—−×÷", "\"\"\"\"\"\"'''''.,[]<>---*/", strict=True)),
    "≤": "<=", "≥": ">=", "≠": "!=",
}  # fmt: skip
_SPACES = "\u00a0\u2000-\u200a\u202f\u205f\u3000"
_UNSEEN = "\x1a\u00ad\u200b-\u200f\u2028-\u202e\u2060\u2066-\u2069\ufeff"
_STRAY = re.compile(f"([{_SPACES}])|[{_UNSEEN}]")
_FENCE = re.compile(r"(?m)^ {0,3}(?:```+|~~~+) ?\w*[ \t]*$")
_TABBED = re.compile(r"(?m)^[ \t]*\t")


@lru_cache(maxsize=16)
def tidy(source: str) -> str:
    """Without a web page's spaces, invisible characters, and Markdown's fences."""
    source = replace_in_code(source, _STRAY, lambda found: " " if found[1] else "")
    return replace_in_code(source, _FENCE, lambda found: "")


def without_tabs(source: str, width: int) -> str:
    return replace_in_code(source, _TABBED, lambda found: found[0].expandtabs(width))


def replace_in_code(
    source: str, pattern: re.Pattern[str], replacement: Callable[[re.Match[str]], str]
) -> str:
    if not pattern.search(source):
        return source
    pieces: list[str] = []
    at = 0
    for found in pattern.finditer(masked(source)):
        pieces += source[at : found.start()], replacement(found)
        at = found.end()
    return "".join(pieces) + source[at:]
