"""Playing cards."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from buildkit.art.sketch import INK, Sketch, around, lighter

RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
SUITS = (("♣", INK), ("♠", INK), ("♥", (205, 30, 45)), ("♦", (205, 30, 45)))
BACK = (45, 85, 190)


def _blank(width: int, height: int) -> Sketch:
    sketch = Sketch(width, height)
    sketch.box(0, 0, width, height, (255, 255, 255), corner=6, outline=1)
    return sketch


def deck(width: int, height: int, font: Path) -> Image.Image:
    sheet = Image.new("RGBA", (width * len(RANKS), height * len(SUITS)))
    draw, blank = ImageDraw.Draw(sheet), _blank(width, height).done()
    small, large = ImageFont.truetype(font, 22), ImageFont.truetype(font, 60)
    for row, (suit, colour) in enumerate(SUITS):
        for column, rank in enumerate(RANKS):
            left, top = column * width, row * height
            sheet.paste(blank, (left, top))
            draw.text((left + 6, top + 4), rank, colour, small)
            draw.text((left + width / 2, top + height * 0.6), suit, colour, large, "mm")
    return sheet


def back(width: int, height: int) -> Image.Image:
    sketch = _blank(width, height)
    sketch.box(5, 5, width - 10, height - 10, BACK, corner=3)
    for column in range(4):
        for row in range(6):
            centre = width / 2 + (column - 1.5) * 14, height / 2 + (row - 2.5) * 14
            sketch.polygon(around(*centre, [5] * 4), lighter(BACK, 0.5))
    return sketch.done()
