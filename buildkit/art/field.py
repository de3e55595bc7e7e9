"""Tanks, and the field that they fight on."""

import random

from PIL import Image

from buildkit.art.sketch import Colour, Sketch, around, darker, lighter

GRASS, WOOD, STEEL = (38, 58, 52), (196, 140, 76), (84, 84, 100)


def ground(width: int, height: int) -> Image.Image:
    chance, sketch = random.Random(2), Sketch(width, height)
    sketch.box(0, 0, width, height, GRASS)
    for _ in range(46):
        x, y, size = chance.uniform(0, width), chance.uniform(0, height), chance.uniform(25, 70)
        shade = chance.choice([darker(GRASS, 0.12), lighter(GRASS, 0.025)])
        sketch.polygon(around(x, y, [size * chance.uniform(0.8, 1.1) for _ in range(11)]), shade)
    for _ in range(110):
        x, y = chance.uniform(0, width), chance.uniform(0, height)
        for lean in (-4, 0, 4):
            sketch.polygon([(x - 1, y), (x + 1, y), (x + lean, y - 6)], (62, 98, 72))
    return sketch.done().convert("RGB")


def tank(paint: Colour) -> Image.Image:
    """48 x 64, pointing up, and turning about its turret."""
    sketch = Sketch(48, 64)
    for x in (0, 36):
        sketch.box(x, 9, 12, 50, STEEL, corner=4, outline=1.5)
        for y in range(14, 56, 6):
            sketch.box(x + 2, y, 8, 2, darker(STEEL, 0.55))
    sketch.box(8, 13, 32, 43, darker(paint, 0.2), corner=5, outline=1.5)
    sketch.box(14, 48, 20, 4, darker(paint, 0.5), corner=1)
    sketch.box(20.5, 1, 7, 28, lighter(paint, 0.35), outline=1.5)
    sketch.box(19, 0, 10, 6, lighter(paint, 0.35), corner=1.5, outline=1.5)
    sketch.disc(24, 33, 12.5, paint, outline=1.5)
    sketch.disc(22.5, 33, 5, lighter(paint, 0.5))
    return sketch.done()


def shell(glow: Colour) -> Image.Image:
    sketch = Sketch(8, 18)
    sketch.box(0, 0, 8, 18, glow, corner=4)
    sketch.box(2, 2, 4, 10, lighter(glow, 0.8), corner=2)
    return sketch.done()


def crate() -> Image.Image:
    sketch = Sketch(44, 44)
    sketch.box(0, 0, 44, 44, WOOD, corner=4, outline=2)
    sketch.box(7, 7, 30, 30, darker(WOOD, 0.3), outline=1)
    sketch.polygon([(7, 7), (12, 7), (37, 32), (37, 37), (32, 37), (7, 12)], WOOD, outline=1)
    return sketch.done()
