"""What comes from arcade, pygame-ce and CPython."""

import ast
import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tokenize
from email import message_from_bytes
from pathlib import Path

from PIL import ImageColor

from buildkit.places import BUILT, WORK, target, write_table

# For each dialect, the versions of arcade and of the pyglet that it needs.
RELEASES = {2: ("2.6.17", "2.0.dev23"), 3: ("3.3.3", "2.1.19")}


def released(dialect: int) -> Path:
    """Holds arcade and pyglet, without the other dependencies, which are compiled."""
    arcade, pyglet = RELEASES[dialect]
    folder = WORK / f"arcade-{arcade}-pyglet-{pyglet}"
    if not (folder / "arcade").is_dir():
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
        wanted = [f"arcade=={arcade}", f"pyglet=={pyglet}"]
        subprocess.run([*install, "--target", folder, *wanted], check=True)
    return folder


def arcade_folder() -> Path:
    return released(3) / "arcade"


def build() -> None:
    _from_arcade(arcade_folder())
    _from_pygame()
    _from_cpython()
    write_table(
        "colours.css", {name: _packed(ImageColor.getrgb(name)) for name in ImageColor.colormap}
    )


def _packed(channels: tuple[int, ...]) -> int:
    return int.from_bytes(bytes((*channels, 255)[:4]), "big")


def _from_arcade(arcade: Path) -> None:
    # One set of resources serves both dialects. Where both have a file, arcade 3's is kept.
    old, new = released(2) / "arcade" / "resources", arcade / "resources"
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
            f"arcade.{module}", {name: _packed(ast.literal_eval(value)) for name, value in colours}
        )
    source = (arcade / "key" / "__init__.py").read_text(encoding="utf-8")
    keys = re.findall(r"^(\w+) = (\d+)", source, re.MULTILINE)
    write_table("arcade.key", {name: int(value) for name, value in keys})
    metadata = arcade.parent / f"arcade-{RELEASES[3][0]}.dist-info" / "METADATA"
    licence = message_from_bytes(metadata.read_bytes())["License"]
    target("licenses/arcade.txt").write_text(str(licence), encoding="utf-8")
    licence = arcade.parent / f"pyglet-{RELEASES[3][1]}.dist-info" / "licenses" / "LICENSE"
    shutil.copyfile(licence, target("licenses/pyglet.txt"))


def _from_pygame() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame
    from pygame.colordict import THECOLORS

    write_table("colours.x11", {name: _packed(value) for name, value in THECOLORS.items()})
    constants = {name: getattr(pygame.constants, name) for name in pygame.constants.__all__}
    write_table("pygame.constants", constants)
    for name in ("sprite", "cursors"):
        source = Path(pygame.__file__).with_name(f"{name}.py")
        shutil.copyfile(source, target(f"python/pygame_{name}.py"))
    licence = Path(pygame.__file__).parent / "docs" / "generated" / "LGPL.txt"
    shutil.copyfile(licence, target("licenses/pygame-ce.txt"))


def _from_cpython() -> None:
    library = Path(sysconfig.get_path("stdlib"))
    if not (library / "turtle.py").is_file():
        raise SystemExit(
            f"Quarters takes turtle.py from Python's standard library, but {library} has none. "
            "Install the package that holds it, such as python3-tkinter, and try again."
        )
    source = for_python_3_11((library / "turtle.py").read_text(encoding="utf-8"))
    target("python/turtle.py").write_text(source, encoding="utf-8")
    for licence in (library / "LICENSE.txt", library.parent / "LICENSE.txt"):
        if licence.is_file():
            shutil.copyfile(licence, target("licenses/cpython.txt"))


def for_python_3_11(source: str) -> str:
    """A wheel must run on 3.11 too, but later turtle.py repeats an f-string's quote inside it."""
    lines, quotes = source.split("\n"), []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_START":
            quotes.append(token.string[-1])
        elif kind == "FSTRING_END":
            quotes.pop()
        elif kind == "STRING" and token.string[0] in quotes:
            (row, start), (_, end) = token.start, token.end
            swapped = token.string.translate(str.maketrans("'\"", "\"'"))
            line = lines[row - 1]
            lines[row - 1] = f"{line[:start]}{swapped}{line[end:]}  # quotes altered by Quarters"
    return "\n".join(lines)
