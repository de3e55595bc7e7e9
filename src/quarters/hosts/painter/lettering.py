"""Text, set character by character at the widths that the core measures with."""

import io
import math
from contextlib import suppress
from functools import lru_cache, partial

import pygame
from PIL import Image, ImageChops, ImageDraw, ImageFont

from quarters.core.built import BUNDLED
from quarters.core.commands import channels
from quarters.core.fonts import advances
from quarters.core.typefaces import read_typeface
from quarters.hosts.painter.layer import Layer, Pieces

CROOKED_BELOW = 40  # smaller text is set twice as large and shrunk, for even spacing
LARGEST = 2000
MOST_CHARACTERS = 1000

Source = str | bytes  # the name of a bundled face, or a font file


@lru_cache(maxsize=32)
def _typeface(source: Source, size: float) -> ImageFont.FreeTypeFont:
    file = io.BytesIO(source) if isinstance(source, bytes) else BUNDLED / "fonts" / f"{source}.ttf"
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def _glyph(source: Source, size: float, sign: str) -> tuple[Image.Image, int, int]:
    """The character's ink, and its corner as seen from the start of the baseline."""
    typeface = _typeface(source, size)
    left, top, right, bottom = map(int, typeface.getbbox(sign, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), sign, 255, typeface, "ls")
    return mask, left, top


class Lettering:
    """Paints text for the `Painter`, in the bundled fonts and in the program's own."""

    def __init__(self, pieces: Pieces) -> None:
        self._pieces = pieces
        self._own: dict[str, tuple[bytes, dict[str, float]]] = {}

    def add(self, face: str, data: bytes) -> None:
        self._own[face] = data, {}
        with suppress(OSError):  # what FreeType rejects is set in a bundled font, as in the page
            _typeface(data, 10)
            if typeface := read_typeface(data):
                self._own[face] = data, typeface.advances

    def paint(
        self,
        layer: Layer,
        x: float,
        y: float,
        size: float,
        colour: int,
        align: float,
        angle: float,
        face: str,
        text: str,
    ) -> None:
        size, text = min(max(size * layer.scale, 1), LARGEST), text[:MOST_CHARACTERS]

        def make() -> tuple[pygame.Surface, pygame.Vector2]:
            surface, start, width = self._set(text, face, size, colour)
            anchor = pygame.Vector2(start[0] + align * width, start[1])
            if angle:
                from_middle = (anchor - pygame.Vector2(surface.get_size()) / 2).rotate(angle)
                surface = pygame.transform.rotozoom(surface, -angle, 1)
                anchor = pygame.Vector2(surface.get_size()) / 2 + from_middle
            return surface, anchor

        surface, anchor = self._pieces.get((text, face, size, colour, align, angle), make)
        layer.pixels.blit(
            surface, (round(x * layer.scale - anchor.x), round(y * layer.scale - anchor.y))
        )

    def _find(self, sign: str, face: str) -> tuple[Source, float]:
        """The font that has the character, and its width in ems."""
        if face in self._own:
            data, widths = self._own[face]
            if sign in widths:
                return data, widths[sign]
            face = "sans"
        if sign in advances(face):
            return face, advances(face)[sign] / 1000
        return "chinese-bold" if "bold" in face else "chinese", 1

    def _set(
        self, text: str, face: str, size: float, colour: int
    ) -> tuple[pygame.Surface, tuple[int, int], float]:
        """The text, where on that surface its baseline starts, and its width."""
        finer = 2 if size < CROOKED_BELOW else 1
        found = [self._find(sign, face) for sign in text]
        width = sum(advance for _, advance in found) * size
        margin, baseline = math.ceil(size * 0.3), math.ceil(size * 1.2)
        whole = math.ceil(width) + 2 * margin, baseline + math.ceil(size * 0.4)
        mask, x = Image.new("L", (whole[0] * finer, whole[1] * finer)), float(margin * finer)
        for sign, (source, advance) in zip(text, found, strict=True):
            key = source, size * finer, sign
            ink, left, top = self._pieces.get(key, partial(_glyph, *key))
            mask.paste(255, (round(x) + left, baseline * finer + top), ink)
            x += advance * size * finer
        *rgb, alpha = channels(colour)
        mask = mask.reduce(finer)
        if alpha < 255:
            mask = ImageChops.multiply(mask, Image.new("L", whole, alpha))
        image = Image.new("RGB", whole, tuple(rgb))
        image.putalpha(mask)
        surface = pygame.image.frombytes(image.tobytes("raw", "BGRA"), whole, "BGRA")
        return surface, (margin, baseline), width
