"""Pictures, whose pixels are fetched from the painter only when the program wants them."""

import os
from collections.abc import Iterator
from typing import Any

from quarters.core.commands import DERIVE, NO_KEY, Effect
from quarters.core.messages import Message
from quarters.core.picture import Surface
from quarters.libraries.assets import load_picture, read_pixels
from quarters.libraries.current import session
from quarters.libraries.p5 import filters
from quarters.libraries.p5.arguments import mode_of
from quarters.libraries.p5.colours import Color, as_result, colour_from, packed
from quarters.libraries.p5.dialects import dialect
from quarters.libraries.png import png_of


class PImage:
    def __init__(self, width: int, height: int, fmt: str = "RGBA") -> None:
        is_opaque = str(fmt).upper() in ("RGB", "ALPHA")
        self._take(session.picture.create(int(width), int(height), opaque=is_opaque))

    def _take(self, surface: Surface) -> None:
        self._drawn: Surface | None = surface  # None while the bytes are newer
        self._bytes: bytearray | None = None
        self._size = surface.width, surface.height  # the surface is stretched to this

    def _source(self) -> Surface:
        if self._drawn is None:
            self._drawn = session.picture.from_pixels(bytes(self._read()), *self._size)
        return self._drawn

    def _at_own_size(self) -> Surface:
        source, (width, height) = self._source(), self._size
        if (source.width, source.height) != self._size:
            self._take(_derived(source, Effect.SMOOTH_SCALE, width, height))
        return self._source()

    def _read(self) -> bytearray:
        if self._bytes is None:
            is_empty = 0 in self._size
            data = b"" if is_empty else read_pixels(self._at_own_size(), 0, 0, *self._size)
            self._bytes = bytearray(data)
        return self._bytes

    def _change(self) -> bytearray:
        pixels, self._drawn = self._read(), None
        return pixels

    @property
    def size(self) -> tuple[int, int]:
        return self._size

    @size.setter
    def size(self, size: tuple[float, float]) -> None:
        width, height = (abs(int(side)) for side in size)
        if (width, height) != self._size:
            self._take(self._source())
            self._size = width, height

    @property
    def width(self) -> int:
        return self._size[0]

    @width.setter
    def width(self, width: int) -> None:
        self.size = width, self.height

    @property
    def height(self) -> int:
        return self._size[1]

    @height.setter
    def height(self, height: int) -> None:
        self.size = self.width, height

    @property
    def aspect_ratio(self) -> float:
        return self.width / self.height

    def resize(self, width: float, height: float) -> None:
        """A side of 0 keeps the proportions."""
        self.size = width or height * self.aspect_ratio, height or width / self.aspect_ratio

    @property
    def pixels(self) -> "Pixels":
        return Pixels(self)

    def load_pixels(self) -> None:
        self._read()

    def update_pixels(self) -> None:
        self._source()

    loadPixels, updatePixels = load_pixels, update_pixels

    def _offset(self, x: float, y: float) -> int | None:
        is_inside = 0 <= x < self._size[0] and 0 <= y < self._size[1]
        return 4 * (int(y) * self._size[0] + int(x)) if is_inside else None

    def get(self, *area: float) -> Any:
        """The colour at x, y, or a copy of x, y, width, height, or of it all."""
        if len(area) != 2:
            return copy_of(self._at_own_size(), *map(int, area))
        at = self._offset(*area)
        return colour_of(b"\0\0\0\0" if at is None else self._read()[at : at + 4])

    def set(self, x: float, y: float, colour: Any) -> None:
        if (at := self._offset(x, y)) is not None:
            colour = colour if isinstance(colour, Color) else Color(colour)
            self._change()[at : at + 4] = packed(colour.normalized).to_bytes(4, "big")

    def copy(self) -> "PImage":
        return copy_of(self._at_own_size())

    def _cells(self, key: Any) -> tuple[range, range]:
        if not (isinstance(key, tuple) and len(key) == 2):
            raise KeyError("Invalid image index")
        spans = []
        for index, side in zip(key, self._size, strict=True):
            if isinstance(index, slice):
                spans.append(range(side)[index])
            elif -side <= index < side:
                spans.append(range(int(index) % side, int(index) % side + 1))
            else:
                raise KeyError(f"Invalid pixel coordinates {key}.")
        return spans[0], spans[1]

    def _offsets(self, columns: range, rows: range) -> Iterator[int]:
        return (4 * (y * self._size[0] + x) for y in rows for x in columns)

    def __getitem__(self, key: Any) -> Any:
        columns, rows = self._cells(key)
        if slice not in map(type, key):
            return self.get(columns[0], rows[0])
        pixels = self._read()
        data = b"".join(pixels[at : at + 4] for at in self._offsets(columns, rows))
        return image_of(session.picture.from_pixels(data, len(columns), len(rows)))

    def __setitem__(self, key: Any, patch: Any) -> None:
        columns, rows = self._cells(key)
        if not isinstance(patch, PImage):
            for y in rows:
                for x in columns:
                    self.set(x, y, patch)
            return
        if patch.size != (len(columns), len(rows)):
            raise ValueError(f"{patch.size} pixels do not fit into {(len(columns), len(rows))}.")
        source, pixels = bytes(patch._read()), self._change()
        for count, at in enumerate(self._offsets(columns, rows)):
            pixels[at : at + 4] = source[4 * count : 4 * count + 4]

    # Private in the package, but its documentation's examples use them.
    _get_pixel, _set_pixel = __getitem__, __setitem__

    def filter(self, kind: str, param: float | None = None) -> None:
        kind = mode_of(kind, "filter", filters.FILTERS)
        if "BLUR" not in kind:
            filters.apply_filter(self._change(), self.width, kind, param)
        elif (radius := round(1 if param is None else param)) > 0:
            is_box = kind == "BOX_BLUR"
            effect = Effect.BOX_BLUR if is_box else Effect.GAUSSIAN_BLUR
            self._take(_derived(self._at_own_size(), effect, *self._size, radius, True))

    def mask(self, image: "PImage") -> None:
        fitted = image.copy()
        fitted.size = self._size
        filters.apply_mask(self._change(), fitted._read())

    def blend(self, other: "PImage", mode: str) -> "PImage":
        if other.size != self.size:
            raise AssertionError("Images are of different sizes!")
        mode = mode_of(mode, "blend", tuple(filters.BLENDS))
        filters.apply_blend(self._change(), other._read(), mode)
        return self

    def save(self, file_name: str) -> None:
        name = os.fspath(file_name)
        if not name.lower().endswith(".png"):
            session.say(Message("{name} is saved in the PNG format.", name=name))
        with open(name, "wb") as file:
            file.write(png_of(bytes(self._read()), *self._size))


class Pixels:
    """A picture's colours as one list, row by row."""

    def __init__(self, image: PImage) -> None:
        self._image = image

    def __len__(self) -> int:
        return self._image.width * self._image.height

    def _place(self, index: int) -> tuple[int, int]:
        y, x = divmod(range(len(self))[index], self._image.width)
        return x, y

    def __getitem__(self, index: int) -> Any:
        return self._image.get(*self._place(index))

    def __setitem__(self, index: int, colour: Any) -> None:
        self._image.set(*self._place(index), colour)


def colour_of(pixel: bytes | bytearray) -> Any:
    shares = pixel[0] / 255, pixel[1] / 255, pixel[2] / 255, pixel[3] / 255
    return as_result(shares) if dialect.family == "processing" else colour_from(shares)


def blend_color(below: Any, above: Any, mode: str) -> Any:
    pixel, other = (
        bytearray(packed(Color(each).normalized).to_bytes(4, "big")) for each in (below, above)
    )
    filters.apply_blend(pixel, other, mode_of(mode, "blend_color", tuple(filters.BLENDS)))
    return colour_of(pixel)


def image_of(surface: Surface) -> PImage:
    image = PImage.__new__(PImage)
    image._take(surface)
    return image


def copy_of(source: Surface, *area: int) -> PImage:
    if len(area) not in (0, 4):
        raise ValueError("get() takes x and y, and perhaps a width and a height.")
    x, y, width, height = area or (0, 0, source.width, source.height)
    copy = session.picture.create(width, height)
    copy.paste(source, -x, -y)
    return image_of(copy)


def _derived(
    source: Surface, effect: Effect, width: int, height: int, first: int = 0, second: int = 0
) -> Surface:
    fields = source.number, effect, width, height, NO_KEY, first, second
    return session.picture.make(DERIVE, width, height, *fields)


def load_image(filename: str) -> PImage:
    return image_of(load_picture(filename))


def create_image(width: int, height: int, fmt: str = "RGBA") -> PImage:
    return PImage(width, height, fmt)
