"""How much room a text takes in pygame's default font, which is painted in a look-alike."""

import math
from functools import lru_cache
from itertools import pairwise

from quarters.core import fonts
from quarters.core.built import table

Glyph = tuple[int, ...]  # left, right, bottom, top and advance


@lru_cache(maxsize=32)
def _glyphs(size: int) -> dict[str, Glyph]:
    measures = table("pygame.font")
    signs, steps = measures["signs"], measures["steps"]
    known = min(size, len(steps[0]))
    numbers = [round((sum(each[:known].encode()) / known - ord("a")) * size) for each in steps]
    return {sign: tuple(numbers[at :: len(signs)]) for at, sign in enumerate(signs)}


def glyph_of(sign: str, size: int) -> Glyph:
    if glyph := _glyphs(size).get(sign):
        return glyph
    width = round(fonts.text_width(sign, fonts.Font("sans-bold", size)))
    return 0, width, 0, 0, width


@lru_cache(maxsize=1024)
def extent_of(text: str, size: int) -> tuple[int, int, int]:
    """Its width, and how far it reaches above and below the baseline."""
    kerning, text = table("pygame.font")["kerning"], fonts.printable(text)
    shifts = [kerning.get(one + other, 0) * size / 1000 for one, other in pairwise(text)]
    x, left, right, above, below = 0.0, 0, 0, 0, 0
    for sign, shift in zip(text, [*shifts, 0], strict=False):
        start, end, bottom, top, advance = glyph_of(sign, size)
        left, right = min(left, math.floor(x) + start), max(right, math.floor(x) + end)
        above, below, x = max(above, top), max(below, -bottom), x + advance + shift
    return max(right, math.floor(x + 0.001)) - left, above, below
