"""Borrows pygame-ce's colours and constants, and the measures of its default font."""

import os
from itertools import pairwise
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont

from buildkit.borrowing import packed_colour
from buildkit.places import write_table

SIGNS = "".join(map(chr, (*range(32, 127), *range(160, 256))))
LARGEST = 100


def build() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame
    from pygame.colordict import THECOLORS

    write_table("colours.x11", {name: packed_colour(value) for name, value in THECOLORS.items()})
    constants = {name: getattr(pygame.constants, name) for name in pygame.constants.__all__}
    write_table("pygame.constants", constants)
    palette = pygame.Surface((1, 1), depth=8).get_palette()
    write_table("pygame.palette", {"colours": [packed_colour(tuple(each)) for each in palette]})
    write_table("pygame.font", _measures(pygame))


def _measures(pygame: Any) -> dict[str, object]:
    """default_font.py reads these. Hinting makes them differ from size to size."""
    pygame.font.init()
    path = Path(pygame.__file__).with_name("freesansbold.ttf")
    font, sizes = TTFont(path), []
    for size in range(1, LARGEST + 1):
        rows = [each or (0,) * 5 for each in pygame.font.Font(path, size).metrics(SIGNS)]
        sizes.append([each[at] for at in range(5) for each in rows])
    signs = {
        font.getBestCmap()[ord(sign)]: sign
        for sign in reversed(SIGNS)
        if ord(sign) in font.getBestCmap()
    }
    kerning = {
        signs[one] + signs[other]: shift
        for (one, other), shift in font["kern"].kernTables[0].kernTable.items()
        if one in signs and other in signs
    }
    # As steps from size to size, and sign by sign, they pack into a third of the room.
    steps = [
        "".join(chr(ord("a") + new - old) for old, new in pairwise((0, *by_size)))
        for by_size in zip(*sizes, strict=True)
    ]
    return {"signs": SIGNS, "steps": steps, "kerning": kerning}
