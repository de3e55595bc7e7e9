"""Paths with gradients, dashes or a stroke on their inside.

Each is painted through masks on a piece of its own, which is kept for the next frame.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, pairwise

import pygame
from PIL import Image, ImageChops

from quarters.core.commands import CLOSED, INSIDE, Command, Ink, figure_parts
from quarters.hosts.painter.inks import as_surface, inked, moved
from quarters.hosts.painter.layer import Layer, Pieces
from quarters.hosts.painter.shapes import Point, stroke_polygons

Size = tuple[int, int]
FINEST_UP_TO = 300 * 300  # pixels; the masks of a larger piece are coarser
MOST_DASHES = 5000  # a stroke that would have more is solid


def paint_figure(layer: Layer, pieces: Pieces, fields: Command) -> None:
    fill, stroke, dashes, numbers = figure_parts(fields)
    scale, style, width = layer.scale, int(fields[0]), fields[1] * layer.scale
    xs, ys = ([number * scale for number in numbers[axis::2]] for axis in (0, 1))
    margin = 2 * width if stroke and not style & INSIDE else 0
    left, right, top, bottom = (
        edge
        for axis, side in zip((xs, ys), layer.pixels.get_size(), strict=True)
        for edge in _reach(min(axis) - margin, max(axis) + margin, side)
    )
    if right <= left or bottom <= top:
        return
    points = tuple(
        (round((x - left) * 4) / 4, round((y - top) * 4) / 4) for x, y in zip(xs, ys, strict=True)
    )
    inks = moved(fill, scale, -left, -top), moved(stroke, scale, -left, -top)
    pattern = tuple(length * scale for length in dashes)
    key = (right - left, bottom - top), points, *inks, width, style, pattern
    layer.pixels.blit(pieces.get(key, lambda: _piece(*key)), (left, top))


def _reach(low: float, high: float, side: int) -> tuple[int, int]:
    """What is no larger than the layer stays whole, so that its piece fits wherever it moves."""
    if high - low > side or high < 0 or low > side:
        low, high = max(low, 0), min(high, side)
    return math.floor(low), math.ceil(high)


def _piece(
    size: Size,
    points: Sequence[Point],
    fill: Ink,
    stroke: Ink,
    width: float,
    style: int,
    dashes: Sequence[float],
) -> pygame.Surface:
    finer = 4 if size[0] * size[1] <= FINEST_UP_TO else 2
    inside = _mask(size, finer, [points] if fill or style & INSIDE else [])
    image = inked(inside.reduce(finer), fill)
    if stroke and width:
        width *= 2 if style & INSIDE else 1
        lines = _dashed([*points, *points[: style & CLOSED]], dashes)
        if lines is None:
            polygons = list(stroke_polygons(list(points), width, style))
        else:
            polygons = [
                each for line in lines for each in stroke_polygons(line, width, style & ~CLOSED)
            ]
        outline = _mask(size, finer, polygons)
        if style & INSIDE:
            outline = ImageChops.darker(outline, inside)
        image.alpha_composite(inked(outline.reduce(finer), stroke))
    return as_surface(image)


def _mask(size: Size, finer: int, polygons: Iterable[Sequence[Point]]) -> Image.Image:
    width, height = size[0] * finer, size[1] * finer
    pixels, solid = bytearray(width * height), b"\xff" * width
    for polygon in polygons:
        for row, start, end in _spans([(x * finer, y * finer) for x, y in polygon], height):
            start, end = max(start, 0), min(end, width)
            if start < end:
                pixels[row * width + start : row * width + end] = solid[start:end]
    return Image.frombytes("L", (width, height), pixels)


def _spans(polygon: list[Point], height: int) -> Iterator[tuple[int, int, int]]:
    """The pixels whose centres it winds around. pygame and Pillow would leave holes."""
    rows = defaultdict(list)
    for (x1, y1), (x2, y2) in pairwise([*polygon, polygon[0]]):
        if y1 != y2:
            slope, turn = (x2 - x1) / (y2 - y1), 1 if y1 < y2 else -1
            first, last = math.ceil(min(y1, y2) - 0.5), math.ceil(max(y1, y2) - 0.5)
            offset = x1 + (0.5 - y1) * slope - 0.5
            for row in range(max(first, 0), min(last, height)):
                rows[row].append((math.ceil(offset + row * slope), turn))
    for row, crossings in rows.items():
        crossings.sort()
        winding = start = 0
        for x, turn in crossings:
            if winding:
                yield row, start, x
            winding, start = winding + turn, x


def _dashed(points: list[Point], dashes: Sequence[float]) -> list[list[Point]] | None:
    """The line's dashes, or None if it is solid."""
    segments = [(a, b, math.dist(a, b)) for a, b in pairwise(points) if a != b]
    if min(dashes, default=-1) < 0 or sum(each[2] for each in segments) >= MOST_DASHES * sum(
        dashes
    ):
        return None
    lengths = cycle(dashes)
    stretches, rest = [[points[0]]], next(lengths)
    for (x1, y1), (x2, y2), length in segments:
        while rest < length:
            point = x1 + (x2 - x1) * rest / length, y1 + (y2 - y1) * rest / length
            stretches[-1].append(point)
            stretches.append([point])
            rest += next(lengths)
        stretches[-1].append((x2, y2))
        rest -= length
    return stretches[::2]
