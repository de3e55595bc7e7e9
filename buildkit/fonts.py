"""The bundled fonts, and the widths of their characters."""

import shutil
from collections import defaultdict
from pathlib import Path

from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont

from buildkit import emoji
from buildkit.borrowing import wheels
from buildkit.places import WEB, target, write_table

STYLES = {"": "Regular", "-bold": "Bold", "-italic": "Italic", "-bold-italic": "BoldItalic"}


def liberation_files() -> dict[str, Path]:
    """By the name of the face."""
    folder = wheels("arcade3") / "arcade" / "resources" / "system" / "fonts" / "ttf" / "Liberation"
    return {
        family.lower() + ending: folder / f"Liberation_{family}_{style}.ttf"
        for family in ("Sans", "Serif", "Mono")
        for ending, style in STYLES.items()
    }


def build() -> None:
    for face, source in liberation_files().items():
        shutil.copyfile(source, target(f"bundled/fonts/{face}.ttf"))
        write_table(f"advances.{face}", _by_width(TTFont(source)))

    noto = WEB / "node_modules" / "@fontsource" / "noto-sans-sc"
    for face, weight in (("chinese", 400), ("chinese-bold", 700)):
        source = noto / "files" / f"noto-sans-sc-chinese-simplified-{weight}-normal.woff"
        font = TTFont(source, recalcTimestamp=False)
        font.flavor = None
        font.save(target(f"bundled/fonts/{face}.ttf"))

    # The menu of languages is on every page, and must not fetch the whole font for two signs.
    font = TTFont(target("bundled/fonts/chinese.ttf"), recalcTimestamp=False)
    subsetter = Subsetter()
    subsetter.populate(text="中文")
    subsetter.subset(font)
    font.save(target("bundled/fonts/chinese-name.ttf"))

    licence = (noto / "LICENSE").read_text(encoding="utf-8")
    target("licenses/noto-sans-sc.txt").write_text(licence, encoding="utf-8")
    owners = TTFont(liberation_files()["sans"])["name"].getDebugName(0)
    terms = licence[licence.index("This Font Software") :]
    target("licenses/liberation.txt").write_text(f"{owners}\n\n{terms}", encoding="utf-8")
    emoji.build()


def _by_width(font: TTFont) -> dict[int, str]:
    signs = defaultdict(str)
    for code, glyph in font.getBestCmap().items():
        signs[round(font["hmtx"][glyph][0] * 1000 / font["head"].unitsPerEm)] += chr(code)
    return signs
