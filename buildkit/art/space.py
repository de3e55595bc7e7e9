"""Ships, rocks and the sky behind them."""

import math
import random
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from buildkit.art.sketch import Colour, Sketch, around, darker, lighter, mix, row_of

NIGHT = (8, 10, 34)
HULL, ACCENT, FLAME = (232, 236, 245), (235, 70, 70), (255, 150, 40)


def nebula(tint: Colour) -> Image.Image:
    chance, size = random.Random(7), (800, 600)
    clouds = Image.new("L", size, 128)
    for cells, weight in ((4, 0.9), (9, 0.35), (22, 0.15), (60, 0.05)):
        noise = Image.frombytes("L", (cells, cells), chance.randbytes(cells * cells))
        clouds = Image.blend(clouds, noise.resize(size, Image.Resampling.BICUBIC), weight)
    sky = ImageOps.colorize(clouds, NIGHT, mix(NIGHT, tint, 0.5), blackpoint=90)
    stars = Sketch(*size)
    for _ in range(170):
        glow = lighter(tint, chance.uniform(0.3, 1))
        stars.disc(chance.uniform(0, 800), chance.uniform(0, 600), chance.uniform(0.4, 1.2), glow)
    return Image.alpha_composite(sky.convert("RGBA"), stars.done()).convert("RGB")


def debris(tint: Colour, seed: int) -> Image.Image:
    chance, sketch = random.Random(seed), Sketch(640, 480)
    for _ in range(45):
        size = chance.uniform(1, 3.5)
        radii = [size * chance.uniform(0.6, 1.2) for _ in range(6)]
        shade = (*lighter(tint, 0.4), chance.randint(60, 130))
        sketch.polygon(around(chance.uniform(6, 634), chance.uniform(6, 474), radii), shade)
    return sketch.done()


def rock(tint: Colour) -> Image.Image:
    chance, sketch = random.Random(3), Sketch(90, 90)
    stone = mix((150, 150, 160), tint, 0.35)
    radii = [chance.uniform(35, 43) for _ in range(11)]
    sketch.polygon(around(45, 45, radii), darker(stone, 0.3), outline=2)
    sketch.polygon(around(42, 42, [radius * 0.8 for radius in radii]), stone)
    for x, y, radius in ((32, 33, 8), (55, 50, 10), (34, 58, 5), (54, 26, 4)):
        sketch.disc(x + 1, y + 1, radius, lighter(stone, 0.3))
        sketch.disc(x, y, radius, darker(stone, 0.35))
    return sketch.done()


def _ship(burning: bool) -> Image.Image:
    sketch = Sketch(90, 90)

    def mirrored(half: list[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(x, 45 - y) for x, y in half] + [(x, 45 + y) for x, y in reversed(half)]

    if burning:
        sketch.polygon(mirrored([(1, 0), (12, 7), (22, 8)]), FLAME)
        sketch.polygon(mirrored([(9, 0), (22, 5)]), lighter(FLAME, 0.7))
    sketch.polygon(mirrored([(26, 8), (15, 28), (27, 27), (56, 8)]), ACCENT, outline=2)
    sketch.polygon(mirrored([(21, 8), (32, 13), (58, 11), (74, 6), (85, 0)]), HULL, outline=2)
    sketch.box(50, 39, 17, 12, (90, 190, 255), corner=6, outline=1.5)
    sketch.box(28, 43.5, 17, 3, ACCENT, corner=1.5)
    return sketch.done()


def double_ship() -> Image.Image:
    return row_of([_ship(False), _ship(True)])


def shot(tint: Colour) -> Image.Image:
    sketch = Sketch(10, 10)
    for radius, colour in ((5, (*tint, 110)), (3.6, tint), (2, lighter(tint, 0.85))):
        sketch.disc(5, 5, radius, colour)
    return sketch.done()


def burst(tint: Colour, age: float) -> Image.Image:
    """A ball of fire that swells, darkens and breaks into sparks as its age goes from 0 to 1."""
    chance, sketch = random.Random(5), Sketch(128, 128)
    reach = 1 - (1 - age) ** 3
    puffs = [(chance.uniform(0, math.tau), chance.uniform(0.3, 1)) for _ in range(14)]
    for size, heat in ((22, -0.4), (16, 0), (9, 0.7)):
        colour = darker(lighter(tint, max(heat, 0)), min(1, max(-heat, 0) + age * 0.45))
        for angle, speed in puffs:
            distance = 36 * reach * speed * (1 - heat * 0.3)
            radius = size * (0.45 + reach * 0.6) * (1 - age**2) + 0.3
            sketch.disc(
                64 + distance * math.cos(angle), 64 + distance * math.sin(angle), radius, colour
            )
    for x, y in around(64, 64, [60 * reach * chance.uniform(0.6, 1) for _ in range(16)]):
        sketch.disc(x, y, 2.4 * (1.1 - age), lighter(tint, 0.6))
    tile = sketch.done()
    fade = Image.new("L", tile.size, round(255 * min(1, 2.2 * (1 - age))))
    tile.putalpha(ImageChops.multiply(tile.getchannel("A"), fade))
    return tile


def explosion(tint: Colour) -> Image.Image:
    return row_of([burst(tint, (frame + 0.5) / 24) for frame in range(24)])


def panel() -> Image.Image:
    sketch = Sketch(400, 300)
    sketch.box(0, 0, 400, 300, (90, 190, 255), corner=18)
    sketch.box(3, 3, 394, 294, (*NIGHT, 235), corner=15)
    return sketch.done()


def splash(font: Path) -> Image.Image:
    image = panel()
    image.alpha_composite(_ship(True), (155, 105))
    draw = ImageDraw.Draw(image)
    draw.text((200, 62), "ASTEROIDS", HULL, ImageFont.truetype(font, 48), "mm")
    draw.text((200, 240), "Click to start", (255, 225, 90), ImageFont.truetype(font, 26), "mm")
    return image
