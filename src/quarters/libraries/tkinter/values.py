"""Colours, fonts and coordinates as Tk takes them."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from quarters.core.error_facts import Problem, with_facts
from quarters.core.fonts import PIXELS_A_POINT, Font
from quarters.libraries.colours import tk_colour
from quarters.libraries.fonts import font_for

Bounds = tuple[float, float, float, float]  # left, top, right, bottom
GREY = "#d9d9d9"


class TclError(Exception):
    pass


def colour_of(name: object) -> int:
    return _colour_named(str(name))


@lru_cache(maxsize=1024)
def _colour_named(name: str) -> int:
    colour = tk_colour(GREY if name.lower() == "systembuttonface" else name) if name else 0
    if colour is None:
        raise with_facts(TclError(f'unknown color name "{name}"'), Problem.UNKNOWN_COLOUR, name)
    return colour


def parts_of_font(description: Any) -> Sequence[Any]:
    """Its family, size and styles, from ("Arial", 12, "bold") or "{Times New Roman} 12 bold"."""
    if isinstance(description, tuple | list):
        return description
    return [part.strip("{}") for part in re.findall(r"\{[^}]*\}|\S+", str(description))]


def font_of(description: Any) -> Font:
    """Negative sizes are pixels."""
    family, *rest = parts_of_font(description) or [""]
    try:
        size = int(rest[0]) if rest else 0
    except ValueError:
        raise TclError(f'expected integer but got "{rest[0]}"') from None
    style = " ".join(map(str, rest[1:])).lower()
    pixels = -size if size < 0 else (size or 10) * PIXELS_A_POINT
    return font_for(str(family), pixels, "bold" in style, "italic" in style)


def flat(points: Iterable[Any]) -> list[float]:
    """Numbers, pairs and lists of either, as x, y, x, y, ..."""
    numbers = []
    for each in points:
        numbers += flat(each) if isinstance(each, tuple | list) else [float(each)]
    return numbers


@cache
def shares_of(anchor: str) -> tuple[float, float]:
    """How much of a thing lies left of its anchor, and how much above it."""
    if not re.fullmatch(r"center|[ns][ew]?|[ew]", anchor):
        raise TclError(
            f'bad anchor position "{anchor}": must be n, ne, e, se, s, sw, w, nw, or center'
        )
    sides = "" if anchor == "center" else anchor
    return (1 + ("e" in sides) - ("w" in sides)) / 2, (1 + ("s" in sides) - ("n" in sides)) / 2
