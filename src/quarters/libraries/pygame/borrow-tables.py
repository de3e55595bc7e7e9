"""Borrows the names and values of pygame-ce's colours and constants."""

import os

from buildkit.borrowing import packed_colour
from buildkit.places import write_table


def build() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame
    from pygame.colordict import THECOLORS

    write_table("colours.x11", {name: packed_colour(value) for name, value in THECOLORS.items()})
    constants = {name: getattr(pygame.constants, name) for name in pygame.constants.__all__}
    write_table("pygame.constants", constants)
