"""One surface drawn on another: cut, stretched, mirrored, tinted and turned."""

import math

import pygame

from quarters.core.commands import ADDED, MULTIPLIED, SHARP, WHITE, channels
from quarters.hosts.painter.layer import Layer, Pieces, clear_surface, solid_surface

MOST_PIXELS = 64_000_000
_BLENDS = {ADDED: (pygame.BLEND_RGB_ADD, "black"), MULTIPLIED: (pygame.BLEND_RGB_MULT, "white")}


def paint_image(layer: Layer, pieces: Pieces, source: Layer, fields: tuple[float, ...]) -> None:
    part = pygame.Rect([round(number * source.scale) for number in fields[:4]])
    x, y, width, height = (number * layer.scale for number in fields[4:8])
    angle, tint, style = round(fields[8] % 360, 1), int(fields[9]), int(fields[10])
    smooth, blend = layer.smooth and not style & SHARP, style & (ADDED | MULTIPLIED)
    size = round(width), round(height)
    if not (size[0] and size[1]) or abs(size[0] * size[1]) > MOST_PIXELS:
        return
    surface, area = source.pixels, part
    if size != part.size or angle or tint != WHITE or blend or source is layer:
        key = (source, source.version, tuple(part), size, angle, tint, smooth, blend)
        surface = pieces.get(
            key, lambda: _flattened(_changed(source.pixels, part, size, angle, tint, smooth), blend)
        )
        area = surface.get_rect()
    corner = math.floor(x - area.width / 2 + 0.5), math.floor(y - area.height / 2 + 0.5)
    layer.pixels.blit(surface, corner, area, _BLENDS[blend][0] if blend else 0)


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
