"""Contact sheets: many programs' screenshots on a few pages."""

from PIL import Image, ImageDraw, ImageOps

CELL, CAPTION, GAP = (300, 225), 16, 6
COLUMNS, ROWS = 6, 6


def write_sheets(cells, folder, name):
    """Each cell is a caption, a picture or None, and whether to mark it as failed."""
    for old in folder.glob(f"{name}-*.png"):
        old.unlink()
    width, height = CELL[0] + GAP, CELL[1] + CAPTION + GAP
    for number, start in enumerate(range(0, len(cells), COLUMNS * ROWS), 1):
        page = cells[start : start + COLUMNS * ROWS]
        sheet = Image.new("RGB", (COLUMNS * width, -(-len(page) // COLUMNS) * height), "#888")
        for at, (caption, picture, has_failed) in enumerate(page):
            left, top = at % COLUMNS * width, at // COLUMNS * height
            ink = "#c00" if has_failed else "black"
            ImageDraw.Draw(sheet).text((left + 2, top + 2), caption[-52:], ink)
            if picture:
                sheet.paste(thumbnail(picture), (left, top + CAPTION))
        sheet.save(folder / f"{name}-{number}.png")


def thumbnail(picture):
    return picture and ImageOps.contain(picture, CELL, Image.Resampling.LANCZOS)
