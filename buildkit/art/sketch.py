"""Drawing with soft edges: large, and then shrunk."""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

Colour = tuple[int, ...]
Point = tuple[float, float]
FINER = 4
INK = (18, 16, 32)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def lighter(colour: Colour, share: float) -> Colour:
    return mix(colour, (255, 255, 255), share)


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, INK, share)


def around(x: float, y: float, radii: list[float], turn: float = 0) -> list[Point]:
    """A point for each radius, evenly spread round a centre."""
    angles = [turn + math.tau * step / len(radii) for step in range(len(radii))]
    return [(x + r * math.cos(a), y + r * math.sin(a)) for r, a in zip(radii, angles, strict=True)]


class Sketch:
    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGBA", (width * FINER, height * FINER))
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, points: Iterable[Point], fill: Colour, outline: float = 0) -> None:
        fine = [(x * FINER, y * FINER) for x, y in points]
        self._draw.polygon(fine, fill)
        if outline:
            self._draw.line([*fine, *fine[:2]], INK, round(outline * FINER), joint="curve")

    def disc(self, x: float, y: float, radius: float, fill: Colour, outline: float = 0) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, fill, radius, outline)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Colour,
        corner: float = 0,
        outline: float = 0,
    ) -> None:
        left, top = round(x * FINER), round(y * FINER)
        edges = (
            left,
            top,
            left + max(1, round(width * FINER) - 1),
            top + max(1, round(height * FINER) - 1),
        )
        self._draw.rounded_rectangle(edges, corner * FINER, fill, INK, round(outline * FINER))

    def done(self) -> Image.Image:
        return self._image.reduce(FINER)


def row_of(tiles: list[Image.Image]) -> Image.Image:
    width, height = tiles[0].size
    sheet = Image.new("RGBA", (width * len(tiles), height))
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (index * width, 0))
    return sheet
