"""A colour or a gradient, laid through a mask."""

import math
from collections.abc import Iterable
from functools import lru_cache

import pygame
from PIL import Image, ImageChops, ImageMath

from quarters.core.commands import RADIAL, Ink, channels


def moved(ink: Ink, scale: float, across: float, down: float) -> Ink:
    """With a gradient's places scaled, and then moved."""
    if len(ink) < 2:
        return ink
    places = (ink[at] * scale + (across if at % 2 else down) for at in range(1, 5))
    return ink[0], *(round(number * 4) / 4 for number in places), *ink[5:]


def inked(mask: Image.Image, ink: Ink) -> Image.Image:
    *rgb, alpha = channels(int(ink[-1]) if ink else 0)
    if len(ink) > 1 and ink[1:3] != ink[3:5]:
        image = _progress(mask.size, *ink[:5])
        image.putpalette(_palette(ink[5:]))
        image = image.convert("RGB")
    else:
        image = Image.new("RGB", mask.size, tuple(rgb))
    if alpha < 255:
        mask = ImageChops.multiply(mask, Image.new("L", mask.size, alpha))
    image.putalpha(mask)
    return image


def as_surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA")


def _progress(
    size: tuple[int, int], kind: float, x: float, y: float, end_x: float, end_y: float
) -> Image.Image:
    """How far along the gradient each pixel lies, from 0 to 255."""

    def spread(line: Iterable[float], shape: tuple[int, int]) -> Image.Image:
        image = Image.new("F", shape)
        image.putdata(list(line))
        return image.resize(size, Image.Resampling.NEAREST)

    (width, height), length = size, math.hypot(end_x - x, end_y - y)
    xs = [(at + 0.5 - x) * 255 / length for at in range(width)]
    ys = [(at + 0.5 - y) * 255 / length for at in range(height)]
    if kind == RADIAL:
        xs, ys = [each * each for each in xs], [each * each for each in ys]
    else:
        xs = [each * (end_x - x) / length for each in xs]
        ys = [each * (end_y - y) / length for each in ys]
    image: Image.Image = ImageMath.lambda_eval(
        lambda of: ((of["x"] + of["y"]) ** 0.5 if kind == RADIAL else of["x"] + of["y"]) + 0.5,
        x=spread(xs, (width, 1)),
        y=spread(ys, (1, height)),
    )
    return image.convert("L")


@lru_cache(maxsize=256)
def _palette(colours: Ink) -> bytes:
    stops = [channels(int(colour))[:3] for colour in colours]
    palette = bytearray()
    for step in range(256):
        at, part = divmod(step * (len(stops) - 1), 255)
        pairs = zip(stops[at], stops[min(at + 1, len(stops) - 1)], strict=True)
        palette.extend(round(start + (end - start) * part / 255) for start, end in pairs)
    return bytes(palette)
