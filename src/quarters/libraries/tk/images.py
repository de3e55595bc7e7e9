"""Tk's pictures."""

import base64
import binascii
import os
import re
from collections.abc import Callable
from itertools import count, groupby, islice
from typing import Any
from weakref import WeakValueDictionary

from quarters.core.commands import SHARP
from quarters.core.error_facts import Problem, with_facts
from quarters.core.picture import Surface
from quarters.libraries import animated_gif
from quarters.libraries.assets import read_asset, read_pixels
from quarters.libraries.current import session
from quarters.libraries.png import png_of
from quarters.libraries.tk.public import Exposed, public_class
from quarters.libraries.tk.values import TclError, colour_of, pixels_of, words_of

by_name: "WeakValueDictionary[str, Picture]" = WeakValueDictionary()
# These hear of each change to a picture that is in use, and whether it has a new surface.
watchers: list[Callable[["Picture", bool], None]] = []
_numbers = count(1)


class Picture(Exposed):
    """Unlike on Tk, it lasts as long as a widget shows it, even if no variable holds it."""

    def __init__(self, name: object, surface: Surface) -> None:
        self.name = str(name or f"pyimage{next(_numbers)}")
        self.surface = surface
        self.is_used = False
        by_name[self.name] = self
        if self.public is not None:
            self.public.name = self.name

    def __str__(self) -> str:
        return self.name

    def width(self) -> int:
        return self.surface.width

    def height(self) -> int:
        return self.surface.height

    def _changed(self, surface: Surface | None = None) -> None:
        self.surface = surface or self.surface
        for watch in watchers if self.is_used else ():
            watch(self, surface is not None)


def picture_of(image: object) -> Picture:
    """From one of the program's pictures, or its name."""
    found = by_name.get(str(image))
    if found is None:
        raise TclError(f'image "{image}" doesn\'t exist')
    found.is_used = True
    return found


class PhotoImage(Picture):
    def __init__(
        self, name: object = None, cnf: Any = None, master: object = None, **options: Any
    ) -> None:
        self.options = {"width": 0, "height": 0, "file": "", **(cnf or {}), **options}
        super().__init__(name, _surface_from(self.options))

    def type(self) -> str:
        return "photo"

    def cget(self, option: str) -> Any:
        return str(self.options.get(option, ""))

    __getitem__ = cget

    def configure(self, **options: Any) -> None:
        self.options.update(options)
        surface = _surface_from({**self.options, "file": "", "data": "", **options})
        if not (options.get("file") or options.get("data")):
            surface.paste(self.surface, 0, 0)
        self._changed(surface)

    config = configure

    def __setitem__(self, option: str, value: object) -> None:
        self.configure(**{option: value})

    def blank(self) -> None:
        self.surface.fill(0)
        self._changed()

    def copy(self) -> Any:
        return self.zoom(1)

    def zoom(self, x: int, y: int | None = None) -> Any:
        return self._stretched(self.width() * x, self.height() * (y or x))

    def subsample(self, x: int, y: int | None = None) -> Any:
        """A negative step mirrors."""
        sides = ((self.width(), x), (self.height(), y or x))
        return self._stretched(
            *(-(-side // step) if step > 0 else side // step for side, step in sides)
        )

    def get(self, x: int, y: int) -> tuple[int, ...]:
        return tuple(self._pixel(x, y)[:3])

    def transparency_get(self, x: int, y: int) -> bool:
        return not self._pixel(x, y)[3]

    def transparency_set(self, x: int, y: int, boolean: bool) -> None:
        colour = int.from_bytes(self._pixel(x, y)[:3]) << 8 | 255 * (not boolean)
        self.surface.rect(x, y, 1, 1, colour, replace=True)
        self._changed()

    def put(self, data: Any, to: Any = None) -> None:
        """Rows of colours at a corner, or repeated all over a box."""
        rows = [[colour_of(each) for each in words_of(row)] for row in words_of(data)]
        left, top, *end = map(pixels_of, to or (0, 0))
        if not (rows and rows[0]):
            return
        right, bottom = end or (left + len(rows[0]), top + len(rows))
        self._make_room(right, bottom)
        if len(rows) == len(rows[0]) == 1:
            self.surface.rect(left, top, right - left, bottom - top, rows[0][0])
        else:
            for y in range(top, bottom):
                row, x = rows[(y - top) % len(rows)], left
                for colour, run in groupby(row[at % len(row)] for at in range(right - left)):
                    self.surface.rect(x, y, length := len(list(run)), 1, colour)
                    x += length
        self._changed()

    def write(self, filename: str, format: str | None = None, from_coords: Any = None) -> None:
        """As PNG, whatever the format."""
        left, top, right, bottom = from_coords or (0, 0, self.width(), self.height())
        size = right - left, bottom - top
        with open(filename, "wb") as file:
            file.write(png_of(read_pixels(self.surface, left, top, *size), *size))

    def _copy_from(self, source: Picture, options: dict[str, list[int]]) -> None:
        """Tcl's `copy`, by which programs cut sprites from a sheet."""
        left, top, *end = options.get("-from", (0, 0))
        right, bottom = end or (source.width(), source.height())
        zoom, step = (options.get(name, [1]) for name in ("-zoom", "-subsample"))
        width, height = (
            int((right - left) * zoom[0] / step[0]), int((bottom - top) * zoom[-1] / step[-1])
        )  # fmt: skip
        x, y = options.get("-to", (0, 0))[:2]
        self._make_room(x + abs(width), y + abs(height))
        part, centre = (left, top, right - left, bottom - top), (abs(width) / 2, abs(height) / 2)
        place = x + centre[0], y + centre[1], width, height
        self.surface.image(source.surface, part, *place, style=SHARP)
        self._changed()

    def _pixel(self, x: int, y: int) -> bytes:
        if not (0 <= x < self.width() and 0 <= y < self.height()):
            raise TclError(f"{self.name} get: coordinates out of range")
        return read_pixels(self.surface, x, y, 1, 1)

    def _make_room(self, right: int, bottom: int) -> None:
        """A picture grows in each direction for which it was given no size."""
        width = pixels_of(self.options["width"]) or max(right, self.width())
        height = pixels_of(self.options["height"]) or max(bottom, self.height())
        if (width, height) != (self.width(), self.height()):
            larger = session.picture.create(width, height)
            larger.paste(self.surface, 0, 0)
            self._changed(larger)

    def _stretched(self, width: int, height: int) -> Any:
        image = public_class(PhotoImage)(width=abs(width), height=abs(height))
        whole = (0, 0, self.width(), self.height())
        centre = abs(width) / 2, abs(height) / 2
        image._peer.surface.image(self.surface, whole, *centre, width, height, style=SHARP)
        return image


def _surface_from(options: dict[str, Any]) -> Surface:
    data: Any
    size = pixels_of(options["width"]), pixels_of(options["height"])
    if file := options["file"] and os.fspath(options["file"]):
        try:
            data = read_asset(file)
        except FileNotFoundError:
            raise TclError(f'couldn\'t open "{file}": no such file or directory') from None
    elif not (data := options.get("data")):
        return session.picture.create(*size)
    elif not (isinstance(data, bytes) and data.startswith((b"GIF8", b"\x89PNG", b"P6", b"P5"))):
        try:
            data = base64.b64decode(data)
        except binascii.Error:
            data = b""
    surface = _decoded(data, options.get("format") or "")
    if surface is None:
        where = f'data in image file "{file}"' if file else "image data"
        error = TclError(f"couldn't recognize {where}")
        raise with_facts(error, Problem.DAMAGED_PICTURE, file) if file else error
    if any(size):
        whole = surface
        surface = session.picture.create(size[0] or whole.width, size[1] or whole.height)
        surface.paste(whole, 0, 0)
    return surface


def _decoded(data: bytes, format: str) -> Surface | None:
    if index := re.search(r"-index\s+(\d+)", format):
        frame = next(islice(animated_gif.frames(data), int(index[1]), None), None)
        if frame is None:
            raise TclError("no image data for this index")
        return frame.surface
    facts = session.ask("image", data)
    return session.picture.load(data, *facts) if facts else None
