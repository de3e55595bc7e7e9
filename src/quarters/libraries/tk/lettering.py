"""Tk's fonts, and text broken into lines."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from quarters.core.fonts import PIXELS_A_POINT, text_width
from quarters.libraries.current import session
from quarters.libraries.fonts import font_for
from quarters.libraries.tk.values import text_of, truth_of, whole_of, words_of

# In points: of the widgets' own fonts, as on Windows, and of a font that states no size.
USUAL_SIZE, UNSTATED_SIZE = (9, 12) if session.settings.edition > 2 else (10, 10)
PLAIN: dict[str, Any] = {
    "family": "", "size": 0, "weight": "normal", "slant": "roman", "underline": 0, "overstrike": 0,
}  # fmt: skip
_STYLES: dict[str, dict[str, object]] = {
    "bold": {"weight": "bold"}, "italic": {"slant": "italic"}, "underline": {"underline": 1},
    "overstrike": {"overstrike": 1},
}  # fmt: skip
_OWN = {**PLAIN, "family": "sans-serif", "size": USUAL_SIZE}
named = {
    **{
        f"Tk{use}Font": {**_OWN}
        for use in ("Default", "Text", "Menu", "Heading", "Icon", "Tooltip", "SmallCaption")
    },
    "TkCaptionFont": {**_OWN, "weight": "bold"},
    "TkFixedFont": {**_OWN, "family": "monospace", "size": 10},
}


class Face:
    """A font, with its measures in whole pixels."""

    def __init__(self, described: dict[str, Any]) -> None:
        family, size = str(described["family"]), whole_of(described["size"])
        # Programs write font=20 and font="bold", which Tk takes for unknown families.
        family = "" if family.isdecimal() or family in _STYLES else family
        pixels = -size if size < 0 else (size or UNSTATED_SIZE) * PIXELS_A_POINT
        styles = described["weight"] == "bold", described["slant"] == "italic"
        self.font = font_for(family, pixels, *styles)
        self.ascent, self.descent = math.ceil(self.font.ascent), math.ceil(self.font.descent)
        self.linespace = self.ascent + self.descent
        self.digit = max(1, self.measure("0"))
        heights = {"underline": max(1, self.descent // 2), "overstrike": -self.ascent // 3}
        # Below the baseline.
        self.rules = [height for name, height in heights.items() if truth_of(described[name])]

    def measure(self, text: str) -> int:
        return round(text_width(text, self.font))

    def fitting(self, text: str, room: float) -> int:
        """How many of its characters fit."""
        for count, sign in enumerate(text):
            room -= text_width(sign, self.font)
            if room < -0.01:
                return count
        return len(text)

    def lines(self, text: str, room: float = 0) -> list[str]:
        """Broken at spaces where it is wider than the room, if one is given."""
        lines = text.expandtabs().split("\n")
        return [part for line in lines for part in self._broken(line, room)] if room > 0 else lines

    def size_of(self, lines: list[str]) -> tuple[int, int]:
        return max(map(self.measure, lines)), self.linespace * len(lines)

    def _broken(self, line: str, room: float) -> Iterator[str]:
        while (count := max(1, self.fitting(line, room))) < len(line):
            end = space if (space := line.rfind(" ", 1, count + 1)) > 0 else count
            yield line[:end].rstrip(" ")
            if not (line := line[end:].lstrip(" ")):
                return
        yield line


def described(font: object) -> dict[str, Any]:
    """From a font's name, ("Arial", 12, "bold"), "{Times New Roman} 12" or "-size 12"."""
    if (text := text_of(font) or "TkDefaultFont") in named:
        return {**named[text]}
    words = list(words_of(font))
    if re.match(r"-[a-z]+ ", text):
        return {
            **PLAIN,
            **{n[1:]: value for n, value in zip(words[::2], words[1::2], strict=False)},
        }
    found = {**PLAIN, "family": text_of(words[0]) if words else ""}
    found["size"] = whole_of(words[1]) if words[1:] else 0
    for style in re.findall(r"\w+", text_of(words[2:]).lower()):
        found.update(_STYLES.get(style, {}))
    return found


def face_of(font: Any) -> Face:
    return known_face(tuple(font) if isinstance(font, list) else font)


@lru_cache(maxsize=256)
def known_face(font: object) -> Face:
    return Face(described(font))
