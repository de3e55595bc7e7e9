"""Tk's pictures."""

import base64
import os
import re
from typing import Any

from quarters.core.commands import SHARP
from quarters.core.picture import Surface
from quarters.libraries.assets import load_picture, read_pixels
from quarters.libraries.current import session
from quarters.libraries.tkinter.values import TclError, colour_of


class PhotoImage:
    def __init__(
        self, name: object = None, cnf: Any = None, master: object = None, **options: Any
    ) -> None:
        self._surface: Surface = _surface_from({**(cnf or {}), **options})

    def __deepcopy__(self, memo: object) -> "PhotoImage":
        return self

    def width(self) -> int:
        return self._surface.width

    def height(self) -> int:
        return self._surface.height

    def blank(self) -> None:
        self._surface.fill(0)

    def configure(self, **options: Any) -> None:
        self._surface = _surface_from(options)

    config = configure

    def copy(self) -> "PhotoImage":
        return self.zoom(1)

    def zoom(self, x: int, y: int | None = None) -> "PhotoImage":
        return self._stretched(self.width() * x, self.height() * (y or x))

    def subsample(self, x: int, y: int | None = None) -> "PhotoImage":
        """A negative step mirrors."""
        sides = ((self.width(), x), (self.height(), y or x))
        return self._stretched(
            *(-(-side // step) if step > 0 else side // step for side, step in sides)
        )

    def get(self, x: int, y: int) -> tuple[int, ...]:
        if not (0 <= x < self.width() and 0 <= y < self.height()):
            raise TclError("pyimage get: coordinates out of range")
        return tuple(read_pixels(self._surface, x, y, 1, 1)[:3])

    def put(self, data: Any, to: Any = (0, 0)) -> None:
        """Rows of colours at a corner, or one colour all over a box."""
        if isinstance(data, str):
            data = [row.split() for row in re.findall(r"\{(.*?)\}", data)] or [[data]]
        rows = [[row] if isinstance(row, str) else row for row in data]
        left, top, *end = to
        is_plain = end and len(rows) == len(rows[0]) == 1
        width, height = (end[0] - left, end[1] - top) if is_plain else (1, 1)
        for y, row in enumerate(rows):
            for x, colour in enumerate(row):
                self._surface.rect(left + x, top + y, width, height, colour_of(colour))

    def _stretched(self, width: int, height: int) -> "PhotoImage":
        image = PhotoImage(width=abs(width), height=abs(height))
        whole = (0, 0, self.width(), self.height())
        centre = abs(width) / 2, abs(height) / 2
        image._surface.image(self._surface, whole, *centre, width, height, style=SHARP)
        return image


def _surface_from(options: dict[str, Any]) -> Surface:
    if file := options.get("file"):
        try:
            return load_picture(file)
        except FileNotFoundError:
            raise TclError(
                f'couldn\'t open "{os.fspath(file)}": no such file or directory'
            ) from None
        except ValueError:
            raise TclError(f'couldn\'t recognize data in image file "{os.fspath(file)}"') from None
    if data := options.get("data"):
        is_raw = isinstance(data, bytes) and data.startswith((b"GIF8", b"\x89PNG", b"P6"))
        data = data if is_raw else base64.b64decode(data)
        if (facts := session.ask("image", data)) is None:
            raise TclError("couldn't recognize image data")
        return session.picture.load(data, *facts)
    return session.picture.create(int(options.get("width", 0)), int(options.get("height", 0)))
