"""Colours written as text."""

import colorsys
import re
from functools import lru_cache

from quarters.core.built import table
from quarters.core.commands import rgba

_FUNCTION = re.compile(r"(rgb|hsl)a?\((.*)\)")
_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(%|deg)?")


@lru_cache(maxsize=1024)
def css_colour(text: str) -> int | None:
    """A name, #rgb, #rrggbb (either with alpha), rgb() or hsl(). None if it is no colour."""
    text = text.strip().lower()
    if re.fullmatch(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", text):
        digits = text[1:] if len(text) > 5 else "".join(digit * 2 for digit in text[1:])
        return int(digits.ljust(8, "f"), 16)
    if call := _FUNCTION.fullmatch(text):
        return _css_function(call[1], re.split(r"\s*[,/]\s*|\s+", call[2].strip()))
    return 0 if text == "transparent" else table("colours.css").get(text)


def _css_function(name: str, arguments: list[str]) -> int | None:
    matches = list(filter(None, map(_NUMBER.fullmatch, arguments)))
    if len(matches) != len(arguments) or len(matches) not in (3, 4):
        return None
    wholes = (255, 255, 255, 1) if name == "rgb" else (360, 100, 100, 1)
    shares = [
        float(match[1]) / (100 if match[2] == "%" else whole)
        for match, whole in zip(matches, wholes, strict=False)
    ]
    if name == "hsl":
        saturation, lightness = (min(max(share, 0), 1) for share in shares[1:3])
        shares[:3] = colorsys.hls_to_rgb(shares[0] % 1, lightness, saturation)
    return rgba(*(share * 255 + 0.5 for share in shares))


@lru_cache(maxsize=1024)
def tk_colour(text: str) -> int | None:
    """Tk 8.6 has the names of X11, with the web's meaning where the two differ."""
    if re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,4}", text):
        size = len(text) // 3
        return rgba(*(int((text[at : at + size] * 2)[:2], 16) for at in range(1, len(text), size)))
    name = text.lower().replace(" ", "")
    return table("colours.css").get(name) or table("colours.x11").get(name)
