"""The bundled faces, and how much room text takes in them."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from quarters.core.built import table
from quarters.core.emoji import signs_in

PIXELS_A_POINT = 96 / 72
SERIF_NAMES = "times|georgia|garamond|cambria|palatino"
MONO_NAMES = "mono|courier|consol|menlo|monaco|fixed|terminal"
_SERIF = re.compile(f"{SERIF_NAMES}|^(dejavu |liberation |noto )?serif$")
_MONO = re.compile(MONO_NAMES)
_FAMILIES = {"sans": (0.905, 0.212), "serif": (0.891, 0.216), "mono": (0.833, 0.300)}
_ASCENT_DESCENT = {
    family + style: heights
    for family, heights in _FAMILIES.items()
    for style in ("", "-bold", "-italic", "-bold-italic")
}


class Font(NamedTuple):
    face: str  # a file's name under bundled/fonts, such as "sans-bold-italic"
    size: float  # the em, in pixels

    @property
    def ascent(self) -> float:
        return self.size * _ASCENT_DESCENT[self.face][0]

    @property
    def descent(self) -> float:
        return self.size * _ASCENT_DESCENT[self.face][1]


@lru_cache(maxsize=256)
def nearest_font(family: str, size: float, bold: bool = False, italic: bool = False) -> Font:
    """The bundled font most like the named one. System fonts would differ between machines."""
    name = family.lower()
    face = "mono" if _MONO.search(name) else "serif" if _SERIF.search(name) else "sans"
    return Font(face + "-bold" * bool(bold) + "-italic" * bool(italic), size)


@lru_cache(maxsize=256)
def printable(text: str) -> str:
    """One line as painters take it: accents composed, and no control characters."""
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text.expandtabs(4))
    return "".join(sign for sign in composed if unicodedata.category(sign) not in ("Cc", "Cs"))


@cache
def advances(face: str) -> dict[str, int]:
    """The width of each character that the face has, in thousandths of the em."""
    by_width = table(f"advances.{face}")
    return {sign: int(width) for width, signs in by_width.items() for sign in signs}


@lru_cache(maxsize=256)
def text_width(text: str, font: Font) -> float:
    """The same on every host: painters do not kern, and Chinese and emoji are one em wide."""
    known = advances(font.face)
    return sum(known.get(sign, 1000) for sign in signs_in(printable(text))) * font.size / 1000
