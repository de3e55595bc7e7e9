"""Borrows arcade's pictures, sounds and fonts, its tables of colours and keys, and its licence."""

import ast
import re
import shutil
from email import message_from_bytes

from buildkit.borrowing import packed_colour, wheels
from buildkit.places import BUILT, target, write_table


def build() -> None:
    arcade = wheels("arcade3") / "arcade"
    shutil.rmtree(BUILT / "bundled" / "arcade", ignore_errors=True)
    # One set of resources serves both dialects. Where both have a file, arcade 3's is kept.
    old, new = wheels("arcade2") / "arcade" / "resources", arcade / "resources"
    unwanted = shutil.ignore_patterns(
        "video", "fonts", "shaders", "style", "*.py*", "__*", "game*.txt"
    )
    for source in (old, new / "system", new / "assets"):
        shutil.copytree(source, BUILT / "bundled" / "arcade", ignore=unwanted, dirs_exist_ok=True)
    kenney = "fonts/ttf/Kenney"
    shutil.copytree(
        new / "system" / kenney, BUILT / "bundled" / "arcade" / kenney, dirs_exist_ok=True
    )
    source = (old / "__init__.py").read_text(encoding="utf-8")
    write_table("arcade.resources", dict(re.findall(r"^(\w+) = '(:resources:.*)'", source, re.M)))
    for module in ("color", "csscolor"):
        source = (arcade / module / "__init__.py").read_text(encoding="utf-8")
        colours = re.findall(r"^(\w+) = Color(\([\d, ]+\))", source, re.MULTILINE)
        write_table(
            f"arcade.{module}",
            {name: packed_colour(ast.literal_eval(value)) for name, value in colours},
        )
    source = (arcade / "key" / "__init__.py").read_text(encoding="utf-8")
    keys = re.findall(r"^(\w+) = (\d+)", source, re.MULTILINE)
    write_table("arcade.key", {name: int(value) for name, value in keys})
    [metadata] = arcade.parent.glob("arcade-*.dist-info/METADATA")
    licence = message_from_bytes(metadata.read_bytes())["License"]
    target("licenses/arcade.txt").write_text(str(licence), encoding="utf-8")
