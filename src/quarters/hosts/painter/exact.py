"""The commands that work on whole pixels.

In the page, web/src/base/painter/exact gives the same pixels for them.
"""

from array import array
from collections.abc import Iterable, Mapping

import pygame

from quarters.core import commands as op
from quarters.core.commands import Command, channels
from quarters.hosts.painter.layer import Layer, Pieces, clear_surface

SMALL_STENCIL = 160 * 160  # up to here, one blit is quicker than a fill for each box


def set_look(layer: Layer, key: int, alpha: int) -> None:
    if layer.look != (key, alpha):
        layer.look, pixels = (key, alpha), layer.pixels
        pixels.set_colorkey(None if key == op.NO_KEY else channels(key << 8 | 255))
        is_plain = alpha == 255 and not pixels.get_masks()[3]
        pixels.set_alpha(None if is_plain or alpha == op.UNBLENDED else alpha)


def blit_all(layer: Layer, sources: Mapping[int, Layer], commands: Iterable[Command]) -> None:
    plainly = layer.pixels.blit
    for command in commands:
        _, _, number, left, top, width, height, x, y, key, alpha, blend = command
        source = sources[number]
        if source.look == (key, alpha) and source is not layer:
            plainly(source.pixels, (x, y), (left, top, width, height), blend)
        else:
            _blit(layer, source, command)


def _blit(layer: Layer, source: Layer, command: Command) -> None:
    _, _, _, left, top, width, height, x, y, key, alpha, blend = command
    if source is layer:
        source = Layer(layer.pixels.copy(), layer.size, smooth=False)
    is_set = source.look == (key, alpha)
    if not is_set:
        set_look(source, key, alpha)
    layer.pixels.blit(source.pixels, (x, y), (left, top, width, height), blend)
    if not is_set and alpha == op.UNBLENDED and source.pixels.get_masks()[3]:
        set_look(source, key, 255)  # or pygame would take it for opaque when it is drawn on


def _shade(layer: Layer, command: Command) -> None:
    layer.pixels.fill(channels(command[6]), command[2:6], command[7])


def _dots(layer: Layer, command: Command) -> None:
    set_at = layer.pixels.set_at
    for x, y, colour in zip(command[2::3], command[3::3], command[4::3], strict=True):
        set_at((x, y), colour.to_bytes(4, "big"))


def _lines(layer: Layer, command: Command) -> None:
    pixels, colour, (width, style) = layer.pixels, channels(command[6]), command[7:9]
    points = list(zip(command[9::2], command[10::2], strict=True))
    pixels.set_clip(command[2:6])
    if style & op.SOFT and len(points) == 2:
        pygame.draw.aaline(pixels, colour, points[0], points[1])
    elif style & op.SOFT:
        pygame.draw.aalines(pixels, colour, bool(style & op.CLOSED), points)
    elif width:
        pygame.draw.lines(pixels, colour, bool(style & op.CLOSED), points, width)
    else:
        pygame.draw.polygon(pixels, colour, points)
    pixels.set_clip(None)


DRAWING = {op.SHADE: _shade, op.DOTS: _dots, op.LINES: _lines}


class Stencil:
    """A shape made of boxes, which the STAMP command paints in any colour."""

    def __init__(self, width: int, height: int, boxes: bytes) -> None:
        self.size = width, height
        numbers = array("H", boxes)
        self.boxes = list(zip(*[iter(numbers)] * 5, strict=True))

    def in_colour(self, colour: int) -> pygame.Surface:
        *ink, alpha = channels(colour)
        sheet = clear_surface(self.size)
        for *box, coverage in self.boxes:
            sheet.fill((*ink, alpha * coverage // 255), box)
        return sheet


def stamp(layer: Layer, pieces: Pieces, stencil: Stencil, command: Command) -> None:
    pixels, (x, y, colour, blended) = layer.pixels, command[7:]
    pixels.set_clip(command[3:7])
    is_small = stencil.size[0] * stencil.size[1] <= SMALL_STENCIL
    if is_small and (blended or colour & 255 == 255):
        pixels.blit(pieces.get((stencil, colour), lambda: stencil.in_colour(colour)), (x, y))
    elif blended:
        pixels.blit(stencil.in_colour(colour), (x, y))
    else:
        ink = channels(colour)
        for left, top, width, height, _ in stencil.boxes:
            pixels.fill(ink, (x + left, y + top, width, height))
    pixels.set_clip(None)
