"""A font by its name or from a file, and its measures."""

import os
import zlib
from functools import cache
from typing import NamedTuple

from quarters.core.commands import OWN_FACE
from quarters.core.error_facts import Problem, with_facts
from quarters.core.fonts import Font, text_width
from quarters.core.typefaces import Typeface, read_typeface
from quarters.libraries.assets import read_asset
from quarters.libraries.current import session
from quarters.libraries.fonts import font_for

_FILES = (".ttf", ".otf", ".ttc")


class Measures(NamedTuple):
    """A font at one size."""

    font: Font
    ascent: float
    descent: float
    own: Typeface | None = None

    def width(self, text: str) -> float:
        return self.own.width(text) * self.font.size if self.own else text_width(text, self.font)


class PFont:
    def __init__(self, name: str, size: float | None = None) -> None:
        self.name, self.size = os.fspath(name), size
        self._own: tuple[str, Typeface] | None = None
        if self.name.lower().endswith(_FILES):
            try:
                self._own = _own_face(read_asset(self.name), self.name)
            except FileNotFoundError:  # Pillow would look among the system's fonts
                self.name = os.path.basename(self.name.replace("\\", "/"))[:-4]

    def measures(self, size: float, style: str) -> Measures:
        if self._own:
            face, own = self._own
            return Measures(Font(face, size), own.ascent * size, own.descent * size, own)
        words = f"{self.name} {style}".lower()
        font = font_for(self.name, size, "bold" in words, "italic" in words)
        return Measures(font, font.ascent, font.descent)


@cache
def _own_face(data: bytes, name: str) -> tuple[str, Typeface]:
    if (measures := read_typeface(data)) is None:
        error = OSError(f"{name} is not a TrueType or OpenType font, or it is damaged.")
        raise with_facts(error, Problem.DAMAGED_FONT, name)
    face = f"{OWN_FACE}{zlib.crc32(data):08x}{zlib.adler32(data):08x}"
    session.picture.add_typeface(face, data)
    return face, measures


def create_font(name: str, size: float | None = None, smooth: bool = True) -> PFont:
    return PFont(name, size)


def load_font(font_name: str, size: float | None = None) -> PFont:
    return PFont(font_name, size)
