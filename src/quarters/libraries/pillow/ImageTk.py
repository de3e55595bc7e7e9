"""PIL.ImageTk, for the real Pillow's images and for ours."""

import io
from typing import Any

from quarters.core.picture import Surface
from quarters.libraries.assets import read_pixels
from quarters.libraries.current import import_module, session
from quarters.libraries.tk.images import Picture, picture_of
from quarters.libraries.tk.public import public_class


def _surface_of(image: Any) -> Surface:
    return session.picture.from_pixels(image.convert("RGBA").tobytes(), *image.size)


class _PhotoImage(Picture):
    module = "PIL.ImageTk"

    def __init__(self, image: Any = None, size: Any = None, **options: Any) -> None:
        if image is None:
            source = options.get("file") or io.BytesIO(options["data"])
            image = import_module("PIL.Image").open(source)
        surface = session.picture.create(*size) if isinstance(image, str) else _surface_of(image)
        super().__init__(options.get("name"), surface)

    def paste(self, im: Any) -> None:
        self._changed(_surface_of(im))


_PhotoImage.__name__ = "PhotoImage"
PhotoImage = BitmapImage = public_class(_PhotoImage)


def getimage(photo: object) -> Any:
    surface = picture_of(photo).surface
    size = surface.width, surface.height
    return import_module("PIL.Image").frombytes("RGBA", size, read_pixels(surface, 0, 0, *size))
