"""PIL.Image. Whatever its mode, an image keeps four bytes a pixel."""

import math
import re
from array import array
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any, NoReturn

from quarters.core.picture import Surface
from quarters.libraries import animated_gif
from quarters.libraries.assets import picture_from_file, read_asset, read_pixels
from quarters.libraries.colours import css_colour
from quarters.libraries.current import session
from quarters.libraries.pillow import lacking
from quarters.libraries.png import png_of

Size = tuple[int, int]
Transpose = IntEnum(
    "Transpose",
    "FLIP_LEFT_RIGHT FLIP_TOP_BOTTOM ROTATE_90 ROTATE_180 ROTATE_270 TRANSPOSE TRANSVERSE",
    start=0,
)
Resampling = IntEnum("Resampling", "NEAREST LANCZOS BILINEAR BICUBIC BOX HAMMING", start=0)
globals().update(Transpose.__members__ | Resampling.__members__)
ANTIALIAS = Resampling(1)  # its name before Pillow 10

# For each Transpose: whether rows become columns, and then the steps across and down.
_TURNS = ((0, -1, 1), (0, 1, -1), (1, 1, -1), (0, -1, -1), (1, -1, 1), (1, 1, 1), (1, -1, -1))
_CHANNELS = {"RGBA": (0, 1, 2, 3), "RGB": (0, 1, 2), "LA": (0, 3), "L": (0,)}


def __getattr__(name: str) -> NoReturn:
    raise AttributeError(lacking(f"Image.{name}"))


def _channels(mode: str) -> tuple[int, ...]:
    if mode not in _CHANNELS:
        raise ValueError(lacking(f"the mode {mode!r}"))
    return _CHANNELS[mode]


def _grey(red: int, green: int, blue: int) -> int:
    return (19595 * red + 38470 * green + 7471 * blue + 32768) >> 16


def _named(text: str) -> bytes:
    if text.startswith("rgba("):  # unlike in CSS, its alpha goes up to 255
        return bytes(map(int, re.findall(r"\d+", text)))
    if (colour := css_colour(text)) is None:
        raise ValueError(f"unknown color specifier: {text!r}")
    return colour.to_bytes(4)


def pixel_of(mode: str, color: Any) -> bytes:
    if isinstance(color, str):
        color = _named(color)
        if mode[0] == "L":
            color = (*[_grey(*color[:3])] * 3, color[3])
    elif mode[0] == "L":
        grey, alpha = (color, 255) if isinstance(color, int) else color
        color = (grey, grey, grey, alpha)
    elif isinstance(color, int):
        color = color.to_bytes(4, "little")
    return bytes((*color[:3], color[3] if len(color) > 3 and "A" in mode else 255))


class Image:
    # Of an animated GIF.
    n_frames, _frame, _file = 1, 0, b""
    _frames: Sequence[animated_gif.Frame] = ()
    info: Mapping[str, int] = {}

    def __init__(self, mode: str, size: Size, pixels: bytes | bytearray) -> None:
        self.mode, self._channels = mode, _channels(mode)
        self.width, self.height = size
        self.size = self.width, self.height
        self._pixels = bytearray(pixels)

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(lacking(f"Image.{name}"))

    def __enter__(self) -> "Image":
        return self

    def __exit__(self, *error: object) -> None: ...
    def close(self) -> None: ...

    def _rows(self) -> "list[array[int]]":
        pixels = array("I", self._pixels)
        return [pixels[y * self.width : (y + 1) * self.width] for y in range(self.height)]

    def _at(self, xy: Sequence[int]) -> slice:
        x, y = (int(place) + side * (place < 0) for place, side in zip(xy, self.size, strict=True))
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError("image index out of range")
        return slice(4 * (y * self.width + x), 4 * (y * self.width + x + 1))

    def copy(self) -> "Image":
        return Image(self.mode, self.size, self._pixels)

    def convert(self, mode: str) -> "Image":
        image = Image(mode, self.size, self._pixels)
        pixels = image._pixels
        if mode[0] == "L":
            greys = bytes(map(_grey, pixels[::4], pixels[1::4], pixels[2::4]))
            pixels[::4] = pixels[1::4] = pixels[2::4] = greys
        if "A" not in mode:
            pixels[3::4] = b"\xff" * (self.width * self.height)
        return image

    def tobytes(self) -> bytes:
        packed = bytearray(len(self._channels) * self.width * self.height)
        for at, channel in enumerate(self._channels):
            packed[at :: len(self._channels)] = self._pixels[channel::4]
        return bytes(packed)

    def getpixel(self, xy: Sequence[int]) -> Any:
        pixel = self._pixels[self._at(xy)]
        return pixel[0] if self.mode == "L" else tuple(pixel[each] for each in self._channels)

    def putpixel(self, xy: Sequence[int], value: Any) -> None:
        self._pixels[self._at(xy)] = pixel_of(self.mode, value)

    def getdata(self) -> list[Any]:
        planes = [self._pixels[channel::4] for channel in self._channels]
        return list(planes[0] if self.mode == "L" else zip(*planes, strict=True))

    def putdata(self, data: Iterable[Any]) -> None:
        pixels = b"".join(pixel_of(self.mode, value) for value in data)[: len(self._pixels)]
        self._pixels[: len(pixels)] = pixels

    def getbbox(self) -> tuple[int, int, int, int] | None:
        ink = self._channels[-1:] if "A" in self.mode else self._channels
        inked = [at for channel in ink for at, part in enumerate(self._pixels[channel::4]) if part]
        if not inked:
            return None
        xs = [at % self.width for at in inked]
        return min(xs), min(inked) // self.width, max(xs) + 1, max(inked) // self.width + 1

    def crop(self, box: Sequence[float] | None = None) -> "Image":
        left, top, right, bottom = map(round, box or (0, 0, *self.size))
        part = new(self.mode, (right - left, bottom - top))
        part.paste(self, (-left, -top))
        return part

    def paste(self, im: Any, box: Sequence[int] = (0, 0), mask: "Image | None" = None) -> None:
        if not isinstance(im, Image):
            im = new(self.mode, mask.size if mask else (box[2] - box[0], box[3] - box[1]), im)
        source, (x, y) = im.convert(self.mode), box[:2]
        if mask:
            under = self.crop((x, y, x + im.width, y + im.height))._pixels
            shares = mask._pixels[mask._channels[-1] :: 4]
            source._pixels[:] = (
                (top * shares[at // 4] + below * (255 - shares[at // 4]) + 127) // 255
                for at, (top, below) in enumerate(zip(source._pixels, under, strict=True))
            )
        first, last = max(0, -x), min(im.width, self.width - x)
        for row in range(max(0, -y), min(im.height, self.height - y) if first < last else 0):
            start, length = 4 * ((y + row) * self.width + x + first), 4 * (last - first)
            read = 4 * (row * im.width + first)
            self._pixels[start : start + length] = source._pixels[read : read + length]

    def alpha_composite(self, im: "Image", dest: Sequence[int] = (0, 0)) -> None:
        x, y = dest
        self.paste(alpha_composite(self.crop((x, y, x + im.width, y + im.height)), im), dest)

    def getchannel(self, channel: int | str) -> "Image":
        at = self._channels[self.mode.index(channel) if isinstance(channel, str) else channel]
        return frombytes("L", self.size, bytes(self._pixels[at::4]))

    def split(self) -> "tuple[Image, ...]":
        return tuple(map(self.getchannel, self.mode))

    def putalpha(self, alpha: "int | Image") -> None:
        self.mode = self.mode.removesuffix("A") + "A"
        self._channels = _channels(self.mode)
        alpha = new("L", self.size, alpha) if isinstance(alpha, int) else alpha
        self._pixels[3::4] = alpha._pixels[::4]

    def load(self) -> "PixelAccess":
        return PixelAccess(self)

    def rotate(self, angle: float, resample: int = 0, expand: bool = False) -> "Image":
        """Anticlockwise, and always by the nearest pixel."""
        cos, sin = (round(part(math.radians(angle)), 15) for part in (math.cos, math.sin))
        width, height = self.size
        if expand:
            reach = abs(width * cos) + abs(height * sin), abs(width * sin) + abs(height * cos)
            width, height = (
                round(length) if angle % 90 == 0 else math.ceil((side + length) / 2) * 2 - side
                for side, length in zip(self.size, reach, strict=True)
            )
        rows, (blank,) = self._rows(), array("I", new(self.mode, (1, 1))._pixels)

        def shown_at(dx: float, dy: float) -> int:
            x, y = self.width / 2 + dx * cos - dy * sin, self.height / 2 + dx * sin + dy * cos
            return rows[int(y)][int(x)] if 0 <= x < self.width and 0 <= y < self.height else blank

        xs, ys = ([step + 0.5 - side / 2 for step in range(side)] for side in (width, height))
        pixels = array("I", (shown_at(x, y) for y in ys for x in xs))
        return Image(self.mode, (width, height), pixels.tobytes())

    def transpose(self, method: int) -> "Image":
        swaps, across, down = _TURNS[method]
        pixels = array("I", self._pixels)
        rows = [pixels[x :: self.width] for x in range(self.width)] if swaps else self._rows()
        size = (self.height, self.width) if swaps else self.size
        return Image(self.mode, size, b"".join(row[::across].tobytes() for row in rows[::down]))

    def resize(self, size: Size, resample: int | None = None) -> "Image":
        """All filters but NEAREST are the painter's own."""
        if resample != 0 and min(size) > 0 and session.settings.edition > 2:
            return _image_of(
                _scaled(session.picture.from_pixels(bytes(self._pixels), *self.size), size),
                self.mode,
            )
        (width, height), rows = size, self._rows()
        xs = [int((x + 0.5) * self.width / width) for x in range(width)]
        picked = (rows[int((y + 0.5) * self.height / height)] for y in range(height))
        pixels = array("I", (row[x] for row in picked for x in xs))
        return Image(self.mode, size, pixels.tobytes())

    def thumbnail(self, size: Size, resample: int | None = None) -> None:
        if (share := min(size[0] / self.width, size[1] / self.height)) < 1:
            width, height = (max(1, round(side * share)) for side in self.size)
            self._become(self.resize((width, height), resample))

    def _become(self, other: "Image") -> None:
        Image.__init__(self, other.mode, other.size, other._pixels)

    @property
    def is_animated(self) -> bool:
        return self.n_frames > 1

    def tell(self) -> int:
        return self._frame

    def seek(self, frame: int) -> None:
        if not 0 <= frame < self.n_frames:
            raise EOFError("attempt to seek outside sequence")
        if self.is_animated:
            self._frames = self._frames or list(animated_gif.frames(self._file))
            self._become(_image_of(self._frames[frame].surface, "RGBA"))
            self._frame, self.info = frame, {"duration": self._frames[frame].milliseconds}

    def save(self, fp: Any, format: str | None = None, **options: object) -> None:
        if (format or str(fp).rpartition(".")[2]).upper() != "PNG":
            raise ValueError(lacking("other formats than PNG to save in"))
        data = png_of(bytes(self._pixels), *self.size)
        fp.write(data) if hasattr(fp, "write") else Path(fp).write_bytes(data)


def _scaled(surface: Surface, size: Size) -> Surface:
    """In steps of at most a half, so that no pixel is skipped."""
    while (now := (surface.width, surface.height)) != tuple(size):
        width, height = (max(wanted, side // 2) for wanted, side in zip(size, now, strict=True))
        source, surface = surface, session.picture.create(width, height)
        surface.image(source, (0, 0, *now), width / 2, height / 2, width, height)
    return surface


def _image_of(surface: Surface, mode: str) -> Image:
    size = surface.width, surface.height
    return Image(mode, size, read_pixels(surface, 0, 0, *size))


class PixelAccess:
    def __init__(self, image: Image) -> None:
        self._image = image

    def __getitem__(self, xy: Sequence[int]) -> Any:
        return self._image.getpixel(xy)

    def __setitem__(self, xy: Sequence[int], value: Any) -> None:
        self._image.putpixel(xy, value)


def alpha_composite(im1: Image, im2: Image) -> Image:
    if (im1.mode, im2.mode, im1.size) != ("RGBA", "RGBA", im2.size):
        raise ValueError("alpha_composite needs two RGBA images of one size.")
    result = im1.copy()
    for at in range(0, len(result._pixels), 4):
        *top, cover = im2._pixels[at : at + 4]
        if cover:
            *below, rest = im1._pixels[at : at + 4]
            alpha = cover + rest * (255 - cover) / 255
            mixed = (b + (t - b) * cover / alpha for t, b in zip(top, below, strict=True))
            result._pixels[at : at + 4] = map(round, (*mixed, alpha))
    return result


def new(mode: str, size: Size, color: Any = 0) -> Image:
    color = (0, 0) if mode == "LA" and color == 0 else color
    return Image(mode, size, pixel_of(mode, color) * (size[0] * size[1]))


def frombytes(mode: str, size: Size, data: bytes) -> Image:
    image, channels = new(mode, size), _channels(mode)
    for at, channel in enumerate(channels):
        for each in range(3) if mode[0] == "L" and channel == 0 else [channel]:
            image._pixels[each::4] = data[at :: len(channels)]
    return image


def open(fp: Any, mode: str = "r") -> Image:
    data = fp.read() if hasattr(fp, "read") else read_asset(fp)
    surface = picture_from_file(data, str(getattr(fp, "name", fp)))
    image = _image_of(surface, "RGB" if surface.opaque else "RGBA")
    if (count := animated_gif.count_frames(data)) > 1:
        image.n_frames, image._file = count, data
        image.seek(0)
    return image
