"""Textures that need no file."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from quarters.core.commands import BLACK, rgba
from quarters.libraries.arcade.colours import RGB, colour_of
from quarters.libraries.arcade.textures.outlines import DETAIL
from quarters.libraries.arcade.textures.texture import Texture
from quarters.libraries.current import session

PLACEHOLDER_SIDE = 128


def _shaded(side: int, colour: int, alpha_at: Callable[[float, float], float]) -> Texture:
    """Of one colour. Its alpha depends on a pixel's distances from the two middle lines."""
    distances = [abs(step + 0.5 - side / 2) for step in range(side)]
    rows = {
        y: bytes(min(max(int(alpha_at(x, y)), 0), 255) for x in distances) for y in set(distances)
    }
    pixels = bytearray(colour.to_bytes(4) * side * side)
    pixels[3::4] = b"".join(rows[y] for y in distances)
    return Texture._of_pixels(bytes(pixels), side, side)


@lru_cache(256)
def _circle(diameter: int, colour: int, centre: float, outer: float) -> Texture:
    radius = diameter / 2

    def alpha_at(x: float, y: float) -> float:
        distance = math.hypot(x, y)
        share = min(math.ceil(distance) / max(diameter // 2, 1), 1)
        return centre + (outer - centre) * share if distance <= radius else 0

    return _shaded(diameter, colour, alpha_at)


def make_circle_texture(
    diameter: int, color: RGB, name: str | None = None, hit_box_algorithm: Any = None
) -> Texture:
    colour = colour_of(color)
    return _with(_circle(int(diameter), colour, colour & 255, colour & 255), hit_box_algorithm)


def make_soft_circle_texture(
    diameter: int,
    color: RGB,
    center_alpha: int = 255,
    outer_alpha: int = 0,
    name: str | None = None,
    hit_box_algorithm: Any = None,
) -> Texture:
    circle = _circle(int(diameter), colour_of(color), center_alpha, outer_alpha)
    return _with(circle, hit_box_algorithm)


def _with(texture: Texture, algorithm: Any) -> Texture:
    if algorithm:
        texture = texture._copy()
        texture._shape_by(algorithm, DETAIL)
    return texture


def make_soft_square_texture(
    size: int, color: RGB, center_alpha: int = 255, outer_alpha: int = 0, name: str | None = None
) -> Texture:
    return _square(int(size), colour_of(color), center_alpha, outer_alpha)


@lru_cache(256)
def _square(side: int, colour: int, centre: float, outer: float) -> Texture:
    half = max(side // 2, 1)
    return _shaded(
        side, colour, lambda x, y: outer + (centre - outer) * (side / 2 - 0.5 - max(x, y)) / half
    )


@cache
def get_default_texture() -> Texture:
    """What arcade 3 shows for a sprite that was given no picture."""
    surface, half = session.picture.create(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE), PLACEHOLDER_SIDE / 2
    surface.fill(BLACK)
    for corner in (0, half):
        surface.rect(corner, corner, half, half, rgba(255, 0, 255))
    return Texture._of(surface, hit_box_algorithm="None")
