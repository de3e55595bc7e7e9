"""Where the ink of each usual character lies, because CMU Graphics measures a label by its ink."""

from fontTools.ttLib import TTFont

from buildkit.fonts import liberation_files
from buildkit.places import write_table

CODES = (*range(0x20, 0x180), *range(0x410, 0x450), *range(0x2010, 0x2670))


def build() -> None:
    for face, path in liberation_files().items():
        font = TTFont(path)
        em, glyphs, names = font["head"].unitsPerEm, font["glyf"], font.getBestCmap()
        inked = {chr(code): glyphs[names[code]] for code in CODES if code in names}
        write_table(
            f"cmu_graphics.{face}",
            {
                sign: [round(edge * 1000 / em) for edge in (glyph.xMin, glyph.xMax, glyph.yMax)]
                for sign, glyph in inked.items()
                if glyph.numberOfContours
            },
        )
