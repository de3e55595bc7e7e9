"""pygame.font, with the bundled fonts in the place of the system's."""

import math
import os
from typing import Any

from quarters.core import fonts
from quarters.core.messages import Message
from quarters.libraries.assets import Name, read_asset
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.color import colour_of
from quarters.libraries.pygame.surface import Surface, wrap

__getattr__ = missing_from("pygame.font")

DEFAULT_FONT = "freesansbold.ttf"
DEFAULT_FONT_SCALE = 0.6875  # pygame shrinks its default font by this


def init() -> None:
    """Fonts need no start."""


def get_default_font() -> str:
    return DEFAULT_FONT


class Font:
    def __init__(self, filename: Name | None = None, size: int = 20) -> None:
        name = os.fspath(filename or DEFAULT_FONT)
        if name != DEFAULT_FONT:
            read_asset(name)
            session.say(Message("A built-in font takes the place of {name}.", name=name))
        pixels = size if filename else int(size * DEFAULT_FONT_SCALE)
        self._font = fonts.nearest_font(name, max(1, pixels), bold="bold" in name.lower())

    def get_ascent(self) -> int:
        return math.ceil(self._font.ascent)

    def get_descent(self) -> int:
        return -math.ceil(self._font.descent)

    def get_height(self) -> int:
        return self.get_ascent() - self.get_descent()

    get_linesize = get_height

    def size(self, text: str) -> tuple[int, int]:
        return math.ceil(fonts.text_width(text, self._font)), self.get_height()

    def render(self, text: str | None, antialias: bool, color: Any, bgcolor: Any = None) -> Surface:
        if not isinstance(text, str | None):
            raise TypeError("text must be a unicode or bytes")
        lines = (text or "").split("\n")
        width = max(self.size(line)[0] for line in lines)
        pixels = session.picture.create(width, self.get_height() * len(lines))
        if bgcolor is not None:
            pixels.fill(colour_of(bgcolor) | 255)
        for row, line in enumerate(lines):
            baseline = self.get_ascent() + row * self.get_height()
            pixels.text(line, 0, baseline, self._font, colour_of(color))
        return wrap(pixels, has_alpha=bgcolor is None)


def SysFont(name: Any, size: int, bold: bool = False, italic: bool = False) -> Font:
    font = Font(None, size)
    if name:
        font._font = fonts.nearest_font(str(name), max(1, size), bold, italic)
    return font
