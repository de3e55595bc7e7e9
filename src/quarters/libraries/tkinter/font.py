"""`tkinter.font`."""

from typing import Any

from quarters.core.fonts import text_width
from quarters.libraries.missing import missing_from
from quarters.libraries.tkinter.values import font_of, parts_of_font

__getattr__ = missing_from("tkinter.font")
NORMAL, ROMAN, BOLD, ITALIC = "normal", "roman", "bold", "italic"


class Font:
    def __init__(self, root: object = None, font: Any = None, **options: Any) -> None:
        self._options = {"family": "", "size": 10, "weight": NORMAL, "slant": ROMAN}
        self._options.update(zip(self._options, parts_of_font(font or ()), strict=False), **options)

    def __str__(self) -> str:
        return "{{{family}}} {size} {weight} {slant}".format(**self._options)

    def measure(self, text: str) -> int:
        return round(text_width(text, font_of(self)))

    def metrics(self, option: str) -> int:
        font = font_of(self)
        sizes = {"ascent": round(font.ascent), "descent": round(font.descent)}
        return {**sizes, "linespace": sum(sizes.values())}[option]
