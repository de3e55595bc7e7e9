"""pyglet.font: the fonts that a program has loaded, and else the nearest bundled one."""

import hashlib
import os
import re
from collections.abc import Sequence
from functools import lru_cache

from quarters.core import fonts
from quarters.core.commands import OWN_FACE
from quarters.core.error_facts import Problem, with_facts
from quarters.core.program_files.finding import find_file, find_folder
from quarters.core.typefaces import Typeface, names_in, read_typeface
from quarters.libraries.assets import Name, read_asset
from quarters.libraries.current import arcade, session
from quarters.libraries.fonts import font_for
from quarters.libraries.missing import missing_from

__getattr__ = missing_from("pyglet.font")

KENNEY = ":resources:fonts/ttf/Kenney/"
_KENNEY_FAMILY = re.compile(
    r"(?i)kenney (blocks|future( narrow)?|(high|mini|pixel|rocket)( square)?)"
)
_ENDINGS = (".ttf", ".otf", ".ttc")

_faces: dict[str, str] = {}  # by a family's or a font's whole name, in small letters
_measures: dict[str, Typeface] = {}
_has_kenney = arcade == 2  # arcade 3 loads them only when it is asked to


class _OwnFont(fonts.Font):
    @property
    def ascent(self) -> float:
        return self.size * _measures[self.face].ascent

    @property
    def descent(self) -> float:
        return self.size * _measures[self.face].descent


def _add(file: Name) -> str:
    data = read_asset(file)
    face = OWN_FACE + hashlib.sha256(data).hexdigest()[:16]
    if face not in _measures:
        if (measures := read_typeface(data)) is None:
            raise with_facts(
                ValueError(f"{file} is not a TrueType or OpenType font, or it is damaged."),
                Problem.DAMAGED_FONT,
                str(file),
            )
        _measures[face] = measures
        session.picture.add_typeface(face, data)
        for name in names_in(data):
            _faces.setdefault(name.lower(), face)
        choose.cache_clear()
    return face


def add_file(font: Name) -> None:
    _add(font)


def add_directory(directory: Name) -> None:
    folder = find_folder(directory, session.folder) or directory
    for name in sorted(os.listdir(folder)):
        if name.lower().endswith(_ENDINGS):
            _add(os.path.join(folder, name))


def allow_kenney() -> None:
    """Each is fetched when a text first names it."""
    global _has_kenney
    _has_kenney = True
    choose.cache_clear()


def _loaded_face(name: str) -> str | None:
    if name.lower() in _faces:
        return _faces[name.lower()]
    if _has_kenney and _KENNEY_FAMILY.fullmatch(name):
        return _add(f"{KENNEY}{name.title().replace(' ', '_')}.ttf")
    # Until arcade 2.5, a font's name could be that of its file.
    path = find_file(name, session.folder) if name.lower().endswith(_ENDINGS) else None
    return _add(path) if path else None


def have_font(name: str) -> bool:
    bundled = ("liberation", "arial", "times", "courier")
    return bool(_loaded_face(name)) or name.lower().startswith(bundled)


@lru_cache(256)
def choose(names: Sequence[str], size: float, bold: bool, italic: bool) -> fonts.Font:
    """The first of the names that is there."""
    name = next(filter(have_font, names), names[0])
    styled = f"{name}{' bold' * bold}{' italic' * italic}"
    face = _faces.get(styled.lower()) or _loaded_face(name)
    return _OwnFont(face, size) if face else font_for(name, size, bold, italic)


def text_width(text: str, font: fonts.Font) -> float:
    if font.face not in _measures:
        return fonts.text_width(text, font)
    return font.size * _measures[font.face].width(text)
