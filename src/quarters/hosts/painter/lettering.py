"""Text, set character by character at the widths that the core measures with."""

import math
from functools import lru_cache

import pygame
from PIL import Image, ImageDraw, ImageFont

from quarters.core.built import BUNDLED
from quarters.core.commands import channels
from quarters.core.fonts import Font, advances, text_width
from quarters.hosts.painter.layer import Layer, Pieces

CROOKED_BELOW = 40  # smaller text is set twice as large and shrunk, for even spacing
LARGEST = 2000
MOST_CHARACTERS = 1000


@lru_cache(maxsize=32)
def _typeface(face: str, size: float) -> ImageFont.FreeTypeFont:
    path = BUNDLED / "fonts" / f"{face}.ttf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def _face_for(sign: str, face: str) -> str:
    if sign in advances(face):
        return face
    return "chinese-bold" if "bold" in face else "chinese"


def _set(text: str, font: Font, colour: int) -> tuple[pygame.Surface, int, int]:
    """The text, and where on that surface its baseline starts."""
    finer = 2 if font.size < CROOKED_BELOW else 1
    fine = Font(font.face, font.size * finer)
    margin, baseline = math.ceil(font.size * 0.3), math.ceil(font.size * 1.2)
    size = math.ceil(text_width(text, font)) + 2 * margin, baseline + math.ceil(font.size * 0.4)
    mask = Image.new("L", (size[0] * finer, size[1] * finer))
    draw, x = ImageDraw.Draw(mask), float(margin * finer)
    for sign in text:
        typeface = _typeface(_face_for(sign, font.face), fine.size)
        draw.text((x, baseline * finer), sign, 255, typeface, "ls")
        x += text_width(sign, fine)
    *ink, alpha = channels(colour)
    image = Image.new("RGB", size, tuple(ink))
    image.putalpha(mask.reduce(finer).point([level * alpha // 255 for level in range(256)]))
    return pygame.image.frombytes(image.tobytes("raw", "BGRA"), size, "BGRA"), margin, baseline


def paint_text(
    layer: Layer,
    pieces: Pieces,
    x: float,
    y: float,
    size: float,
    colour: int,
    align: float,
    angle: float,
    face: str,
    text: str,
) -> None:
    font, text = Font(face, min(max(size * layer.scale, 1), LARGEST)), text[:MOST_CHARACTERS]

    def make() -> tuple[pygame.Surface, pygame.Vector2]:
        surface, margin, baseline = _set(text, font, colour)
        anchor = pygame.Vector2(margin + align * text_width(text, font), baseline)
        if angle:
            from_middle = (anchor - pygame.Vector2(surface.get_size()) / 2).rotate(angle)
            surface = pygame.transform.rotozoom(surface, -angle, 1)
            anchor = pygame.Vector2(surface.get_size()) / 2 + from_middle
        return surface, anchor

    surface, anchor = pieces.get((text, font, colour, align, angle), make)
    layer.pixels.blit(
        surface, (round(x * layer.scale - anchor.x), round(y * layer.scale - anchor.y))
    )
