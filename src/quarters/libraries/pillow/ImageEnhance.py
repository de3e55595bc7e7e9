"""PIL.ImageEnhance."""

from typing import NoReturn

from quarters.libraries.pillow import lacking
from quarters.libraries.pillow.Image import Image


class Brightness:
    def __init__(self, image: Image) -> None:
        self.image = image

    def enhance(self, factor: float) -> Image:
        levels = bytes(min(max(int(level * factor), 0), 255) for level in range(256))
        pixels = self.image._pixels.translate(levels)
        pixels[3::4] = self.image._pixels[3::4]
        return Image(self.image.mode, self.image.size, pixels)


def __getattr__(name: str) -> NoReturn:
    raise AttributeError(lacking(f"ImageEnhance.{name}"))
