"""One surface drawn on another: cut, stretched, mirrored, tinted and turned."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import groupby
from math import copysign, floor
from operator import itemgetter

import pygame

from quarters.core.commands import ADDED, MULTIPLIED, SHARP, WHITE, Command, channels
from quarters.hosts.painter.layer import Layer, Pieces, clear_surface, solid_surface

MOST_PIXELS = 64_000_000
TRIMMED_UP_TO = 128  # pixels a side: a small upright picture loses its transparent margin
SMALLEST_TILE = 8
FAR = 1e9  # pygame's places are 32-bit numbers
_BLENDS = {ADDED: (pygame.BLEND_RGB_ADD, "black"), MULTIPLIED: (pygame.BLEND_RGB_MULT, "white")}
_STYLE = itemgetter(13)
_ALL_BUT_THE_PLACE = itemgetter(*range(2, 7), *range(9, 14))

_Look = tuple[pygame.Surface, float, float]  # with the way from the image's centre to its corner


def paint_images(
    layer: Layer, pieces: Pieces, sources: Mapping[int, Layer], commands: Iterable[Command]
) -> None:
    """Most of a game's sprites look like another, so each look is worked out once."""
    looks: dict[Command, _Look | None] = {}

    def blits(commands: Iterable[Command]) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
        scale, near, far = float(layer.scale), -FAR, FAR
        for key, alike in groupby(commands, _ALL_BUT_THE_PLACE):
            if (look := looks.get(key)) is None:
                look = looks[key] = _look(layer, pieces, sources[key[0]], key)
                if look is None:
                    continue
            surface, across, down = look
            for command in alike:
                x, y = command[7] * scale + across, command[8] * scale + down
                # As on a web page's canvas, what has an infinite or undefined place is not drawn.
                if near < x < far and near < y < far:
                    yield surface, (floor(x), floor(y))

    for style, alike in groupby(commands, _STYLE):
        blend = int(style) & (ADDED | MULTIPLIED)
        layer.pixels.fblits(blits(alike), _BLENDS[blend][0] if blend else 0)
    layer.version += 1


def _look(layer: Layer, pieces: Pieces, source: Layer, fields: Command) -> _Look | None:
    _, *box, width, height, angle, tint, style = fields
    with suppress(OverflowError, ValueError, TypeError):
        part = pygame.Rect([round(number * source.scale) for number in box])
        angle, tint, style = round(angle % 360, 1), int(tint), int(style)
        smooth, blend = layer.smooth and not style & SHARP, style & (ADDED | MULTIPLIED)
        size = _whole(width * layer.scale), _whole(height * layer.scale)
        if not 0 < abs(size[0] * size[1]) <= MOST_PIXELS:
            return None
        if size == part.size and not (angle or tint != WHITE or blend or source is layer):
            whole = source.pixels.get_rect()
            surface = source.pixels if part == whole else source.pixels.subsurface(part.clip(whole))
            return surface, 0.5 - part.width / 2, 0.5 - part.height / 2

        def make() -> _Look:
            surface = _flattened(_changed(source.pixels, part, size, angle, tint, smooth), blend)
            ink = whole = surface.get_rect()
            if not angle and max(whole.size) <= TRIMMED_UP_TO:
                ink = surface.get_bounding_rect()
                surface = surface.subsurface(ink)
            corner = ink.x + 0.5 - whole.width / 2, ink.y + 0.5 - whole.height / 2
            return surface, *corner

        key = (source, source.version, tuple(part), size, angle, tint, smooth, blend)
        return pieces.get(key, make)
    return None


def _whole(side: float) -> int:
    """What may be a tile is rounded up, so that no seam shows beside the next one."""
    return round(side if abs(side) < SMALLEST_TILE else side + copysign(0.49, side))


def _flattened(surface: pygame.Surface, blend: int) -> pygame.Surface:
    """pygame's blend modes ignore alpha, so the image is laid on the colour that has no effect."""
    if not blend:
        return surface
    sheet = solid_surface(surface.get_size())
    sheet.fill(_BLENDS[blend][1])
    sheet.blit(surface)
    return sheet


def _changed(
    source: pygame.Surface,
    part: pygame.Rect,
    size: tuple[int, int],
    angle: float,
    tint: int,
    smooth: bool,
) -> pygame.Surface:
    surface = source.subsurface(part.clip(source.get_rect()))
    stretch = pygame.transform.smoothscale if smooth else pygame.transform.scale
    surface = stretch(surface, (abs(size[0]), abs(size[1])))
    if min(size) < 0:
        surface = pygame.transform.flip(surface, size[0] < 0, size[1] < 0)
    if (angle or tint != WHITE) and not surface.get_flags() & pygame.SRCALPHA:
        surface = _on_clear(surface, 0)
    if tint != WHITE:
        surface.fill(channels(tint), special_flags=pygame.BLEND_RGBA_MULT)
    if smooth and angle % 90:
        return pygame.transform.rotozoom(_on_clear(surface, 1), -angle, 1)
    return pygame.transform.rotate(surface, -angle) if angle else surface


def _on_clear(surface: pygame.Surface, margin: int) -> pygame.Surface:
    sheet = clear_surface((surface.get_width() + 2 * margin, surface.get_height() + 2 * margin))
    sheet.blit(surface, (margin, margin))
    return sheet
