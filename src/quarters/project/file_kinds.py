"""Tells the kinds of file that games are made of from all others, which may be documents."""

import json
import re
from contextlib import suppress
from html import unescape
from pathlib import Path

PICTURES = (
    ".png",
    ".gif",
    ".jpg",
    ".jpeg",
    ".bmp",
    ".webp",
    ".tga",
    ".ico",
    ".ppm",
    ".pgm",
    ".svg",
)
SOUNDS = (
    ".wav",
    ".ogg",
    ".oga",
    ".opus",
    ".mp3",
    ".flac",
    ".m4a",
    ".aif",
    ".aiff",
    ".mid",
    ".midi",
)
FONTS = (".ttf", ".otf", ".ttc")
MAPS = (".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".world")
ASSETS = PICTURES + SOUNDS + FONTS + MAPS
LARGEST_MAP = 20_000_000  # bytes
_TILED = re.compile(rb'"(?:tilewidth|tiledversion)"\s*:')
_QUOTED_FILE = re.compile(rb'"([^"\n]{1,250}\.[A-Za-z]\w{1,4})"')
_ESCAPED = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[/\\])+")


def is_asset(path: Path) -> bool:
    """A picture, a sound, a font or a map. Of JSON files, only those from Tiled are maps."""
    if path.suffix.lower() == ".json":
        return bool(_TILED.search(_start_of(path)))
    return path.suffix.lower() in ASSETS


def named_in(path: Path) -> list[str]:
    """The files that a map or a JSON file names, as a map names its tilesets."""
    if path.suffix.lower() not in (*MAPS, ".json"):
        return []
    names = {
        unescape(name.decode(errors="replace")) for name in _QUOTED_FILE.findall(_start_of(path))
    }
    # JSON may write a letter or a slash with a backslash.
    return sorted(_ESCAPED.sub(lambda found: json.loads(f'"{found[0]}"'), name) for name in names)


def _start_of(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(LARGEST_MAP)
    return b""
