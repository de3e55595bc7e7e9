"""PIL.ImageOps."""

from typing import NoReturn

from quarters.libraries.pillow import lacking
from quarters.libraries.pillow.Image import Image


def mirror(image: Image) -> Image:
    return image.transpose(0)


def flip(image: Image) -> Image:
    return image.transpose(1)


def __getattr__(name: str) -> NoReturn:
    raise AttributeError(lacking(f"ImageOps.{name}"))
