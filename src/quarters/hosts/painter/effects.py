"""A new surface from another: the effects of DERIVE."""

from collections.abc import Callable
from typing import Any

import pygame
from pygame import transform

from quarters.core.commands import Effect
from quarters.hosts.painter.exact import set_look
from quarters.hosts.painter.layer import Layer

_EFFECTS: dict[int, Callable[[pygame.Surface, tuple[int, int], Any, Any], pygame.Surface]] = {
    Effect.SCALE: lambda pixels, size, a, b: transform.scale(pixels, size),
    Effect.SMOOTH_SCALE: lambda pixels, size, a, b: transform.smoothscale(pixels, size),
    Effect.DOUBLE: lambda pixels, size, a, b: transform.scale2x(pixels),
    Effect.FLIP: lambda pixels, size, a, b: transform.flip(pixels, a, b),
    Effect.ROTATE: lambda pixels, size, a, b: transform.rotate(pixels, a),
    Effect.SMOOTH_ROTATE: lambda pixels, size, a, b: transform.rotozoom(pixels, a, b),
    Effect.GREY: lambda pixels, size, a, b: transform.grayscale(pixels),
    Effect.BOX_BLUR: lambda pixels, size, a, b: transform.box_blur(pixels, a, b),
    Effect.GAUSSIAN_BLUR: lambda pixels, size, a, b: transform.gaussian_blur(pixels, a, b),
}


def derived(
    source: Layer, effect: int, width: int, height: int, key: int, first: float, second: float
) -> Layer:
    set_look(source, key, 255)
    size = width, height
    pixels = _EFFECTS[effect](source.pixels, size, first, second)
    if pixels.get_size() != size:  # rounded another way: the program has been told this size
        pixels = transform.scale(pixels, size)
    return Layer(pixels, size, smooth=False)
