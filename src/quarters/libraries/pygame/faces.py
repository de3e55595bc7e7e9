"""Which font a program gets: its own file, or the bundled one that is nearest to what it names."""

import os
import re
import zlib
from functools import cache, lru_cache
from typing import Any, NamedTuple

from quarters.core import fonts
from quarters.core.commands import OWN_FACE
from quarters.core.error_facts import Problem, with_facts
from quarters.core.messages import Message
from quarters.core.typefaces import Typeface, read_typeface
from quarters.libraries.current import session
from quarters.libraries.fonts import note_replacement
from quarters.libraries.pygame.base import error
from quarters.libraries.pygame.files import bytes_of, name_of

DEFAULT = "freesansbold.ttf"
SYSTEM = "<system>/"  # what `match_font` puts before a name
NAMES = ["arial", "couriernew", "timesnewroman", "simhei"]
_SYSTEM_FOLDER = re.compile(r"windows[/\\]+fonts|/library/fonts|/share/fonts", re.IGNORECASE)


class Face(NamedTuple):
    name: str
    face: str  # as the painters know it
    measures: Typeface
    is_bundled: bool

    def styled(self, bold: bool, italic: bool) -> str:
        if not self.is_bundled:
            return self.face
        bold, italic = bold or "bold" in self.face, italic or "italic" in self.face
        return self.face.partition("-")[0] + "-bold" * bold + "-italic" * italic

    def width(self, text: str, size: float, face: str) -> float:
        if self.is_bundled:
            return fonts.text_width(text, fonts.Font(face, size))
        return size * self.measures.width(text)


# Liberation Sans Bold has the widths of pygame's default font. These are that font's heights.
DEFAULT_FACE = Face("FreeSans", "sans-bold", Typeface(0.8, 0.2, 1.09, {}), True)


@cache
def system_face(name: str, bold: bool = False, italic: bool = False) -> Face:
    font = fonts.nearest_font(name, 1, bold, italic)
    return Face(name, font.face, Typeface(font.ascent, font.descent, 1.149, {}), True)


def first_name(names: Any) -> str:
    """Of one name, several with commas, or a list. pygame's default font counts as none."""
    if not isinstance(names, str | bytes):
        names = next(iter(names or ()), "")
    name = os.fsdecode(names).partition(",")[0].strip()
    return "" if name.lower() in (DEFAULT, "freesansbold", "none") else name


def face_of(file: Any) -> Face:
    name = name_of(file)
    if file is None or name == DEFAULT:
        return DEFAULT_FACE
    if name.startswith(SYSTEM) or _SYSTEM_FOLDER.search(name):
        if not name.startswith(SYSTEM):
            session.say(Message("A built-in font takes the place of {name}.", name=name))
        stem = re.split(r"[/\\]", name)[-1].lower()
        if name.startswith(SYSTEM):
            note_replacement(name.removeprefix(SYSTEM).rpartition(".")[0])
        return system_face(stem.partition(".")[0], "bold" in stem, "italic" in stem)
    return _read(file) if hasattr(file, "read") else _from_file(name)


@lru_cache(maxsize=64)
def _from_file(name: str) -> Face:
    return _read(name)


def _read(file: Any) -> Face:
    face = _own_face(bytes_of(file))
    if face is None:
        raise with_facts(
            error(f"{name_of(file)} is not a TrueType or OpenType font, or it is damaged."),
            Problem.DAMAGED_FONT,
            name_of(file),
        )
    return face._replace(name=os.path.basename(name_of(file)).rpartition(".")[0])


@cache
def _own_face(data: bytes) -> Face | None:
    if (measures := read_typeface(data)) is None:
        return None
    face = f"{OWN_FACE}{zlib.crc32(data):08x}{zlib.adler32(data):08x}"
    session.picture.add_typeface(face, data)
    return Face("", face, measures, False)
