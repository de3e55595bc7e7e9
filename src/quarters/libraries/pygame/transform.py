"""pygame.transform."""

import math
from collections.abc import Sequence

from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.surface import Surface, redrawn

__getattr__ = missing_from("pygame.transform")


def _whole(size: Sequence[float]) -> tuple[int, int]:
    width, height = map(int, size)
    if width < 0 or height < 0:
        raise ValueError("Cannot scale to negative size")
    return width, height


def scale(surface: Surface, size: Sequence[float]) -> Surface:
    return redrawn(surface, _whole(size), _whole(size))


def smoothscale(surface: Surface, size: Sequence[float]) -> Surface:
    return redrawn(surface, _whole(size), _whole(size), smooth=True)


def flip(surface: Surface, flip_x: bool, flip_y: bool) -> Surface:
    width, height = surface.get_size()
    mirrored = (-width if flip_x else width, -height if flip_y else height)
    return redrawn(surface, (width, height), mirrored)


def rotate(surface: Surface, angle: float) -> Surface:
    width, height = surface.get_size()
    cos, sin = (round(abs(part(math.radians(angle))), 12) for part in (math.cos, math.sin))
    around = int(cos * width + sin * height), int(sin * width + cos * height)
    return redrawn(surface, around, (width, height), -angle)
