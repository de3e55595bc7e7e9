"""pygame.freetype, as far as games use it: a text's surface is as small as its ink."""

import math
from typing import Any

from quarters.libraries.missing import missing_from
from quarters.libraries.pygame import faces, font, transform
from quarters.libraries.pygame.base import Part
from quarters.libraries.pygame.color import Color
from quarters.libraries.pygame.font import get_default_font, get_fonts, match_font  # noqa: F401
from quarters.libraries.pygame.rect import Rect
from quarters.libraries.pygame.surface import SRCALPHA, Surface

__getattr__ = missing_from("pygame.freetype")

STYLE_NORMAL, STYLE_STRONG, STYLE_OBLIQUE, STYLE_UNDERLINE, STYLE_DEFAULT = 0, 1, 2, 4, 255
_part = Part()
init, quit, get_init, was_init = _part.init, _part.quit, _part.get_init, _part.get_init


def _style(bit: int) -> property:
    def put(self: "Font", value: bool) -> None:
        self.style = self.style & ~bit | bit * bool(value)

    return property(lambda self: bool(self.style & bit), put)


def _rise_and_drop(text: str) -> tuple[float, float]:
    """How far the ink reaches above and below the baseline, in ems, going by its letters."""
    is_low = all(sign in "acegmnopqrsuvwxyz .,:;-" for sign in text)
    rise = 0.55 if is_low else 0.74 if text.isascii() else 0.95
    return rise, 0.22 if any(sign in "gjpqyQ,;()[]{}|_@$" or sign > "~" for sign in text) else 0.02


class Font:
    strong, oblique, underline = map(_style, (STYLE_STRONG, STYLE_OBLIQUE, STYLE_UNDERLINE))

    def __init__(self, file: Any, size: Any = 0, font_index: int = 0, **options: Any) -> None:
        self._font = font.Font(file or faces.DEFAULT)
        self.name, self.path, self.size = self._font.name, file, size
        self.fgcolor, self.bgcolor = Color(0, 0, 0), Color(0, 0, 0, 0)
        self.style, self.rotation, self.antialiased = STYLE_NORMAL, 0, True
        self.origin = self.pad = False

    def _sized(self, size: Any, style: int = STYLE_DEFAULT) -> font.Font:
        size, style = size or self.size, self.style if style == STYLE_DEFAULT else style
        if not size:
            raise ValueError("A font size must be given, to the font or to this call")
        sized = self._font
        sized.point_size = max(1, round(size[-1] if isinstance(size, tuple) else size))
        sized.bold, sized.italic = bool(style & STYLE_STRONG), bool(style & STYLE_OBLIQUE)
        sized.underline = bool(style & STYLE_UNDERLINE)
        return sized

    def get_sized_ascender(self, size: Any = 0) -> int:
        return self._sized(size).get_ascent()

    def get_sized_descender(self, size: Any = 0) -> int:
        return self._sized(size).get_descent()

    def get_sized_height(self, size: Any = 0) -> int:
        return self._sized(size).get_linesize()

    def get_sized_glyph_height(self, size: Any = 0) -> int:
        return self._sized(size).get_height()

    def get_metrics(self, text: str, size: Any = 0) -> list[tuple[float, ...]]:
        return [(*box[:4], float(box[4]), 0.0) for box in self._sized(size).metrics(text)]

    def get_rect(
        self, text: str, style: int = STYLE_DEFAULT, rotation: int = 0, size: Any = 0
    ) -> Rect:
        """Its y is the height above the baseline."""
        if rotation or self.rotation:
            return self.render(text, None, None, style, rotation, size)[1]
        return self._upright_box(text, style, size)

    def _upright_box(self, text: str, style: int, size: Any) -> Rect:
        sized = self._sized(size, style)
        rise, drop = sized.get_ascent(), -sized.get_descent()
        if sized._face.is_bundled and not (self.pad or sized.underline):
            above, below = (math.ceil(each * sized.point_size) for each in _rise_and_drop(text))
            rise, drop = min(rise, above), below
        return Rect(0, rise, sized.size(text)[0], rise + drop)

    def render(
        self,
        text: str,
        fgcolor: Any = None,
        bgcolor: Any = None,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: Any = 0,
    ) -> tuple[Surface, Rect]:
        text = text.replace("\n", " ")
        box, sized = self._upright_box(text, style, size), self._font
        ink = Color(self.fgcolor if fgcolor is None else fgcolor)
        letters, surface = sized.render(text, True, ink), Surface(box.size, SRCALPHA)
        letters.set_alpha(ink.a)
        surface.fill(Color(self.bgcolor if bgcolor is None else bgcolor))
        surface.blit(letters, (0, box.y - sized.get_ascent()))
        if angle := rotation or self.rotation:
            surface = transform.rotozoom(surface, angle, 1)
        return surface, Rect(box.topleft, surface.get_size())

    def render_to(self, surf: Surface, dest: Any, text: str, *style: Any, **more: Any) -> Rect:
        surface, box = self.render(text, *style, **more)
        corner = dest[0], dest[1] - (box.y if self.origin else 0)
        surf.blit(surface, corner)
        return Rect(corner, box.size)


def SysFont(name: Any, size: Any, bold: bool = False, italic: bool = False) -> Font:
    file = match_font(name, bold, italic)
    made = Font(file, size)
    if file is None:
        made.strong, made.oblique = bold, italic
    return made
