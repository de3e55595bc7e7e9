"""pygame.surfarray, where numpy is installed. Arrays are copies: none shares a surface's memory."""

from typing import Any, NoReturn

from quarters.libraries.current import import_module
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import error
from quarters.libraries.pygame.sheet import from_rgba
from quarters.libraries.pygame.surface import Surface, checked, wrap

__getattr__ = missing_from("pygame.surfarray")


def _channels(surface: Surface) -> Any:
    width, height = checked(surface).get_size()
    flat = import_module("numpy").frombuffer(surface.rgba_(), "uint8")
    return flat.reshape(height, width, 4).swapaxes(0, 1).copy()


def array3d(surface: Surface) -> Any:
    return _channels(surface)[..., :3].copy()


def array2d(surface: Surface) -> Any:
    red, green, blue, alpha = _channels(surface).astype("uint32").transpose(2, 0, 1)
    return (alpha * surface.sheet_.has_alpha) << 24 | red << 16 | green << 8 | blue


def _plane(index: int) -> Any:
    return lambda surface: _channels(surface)[..., index].copy()


array_red, array_green, array_blue, array_alpha = map(_plane, range(4))


def make_surface(array: Any) -> Surface:
    """Two dimensions hold 0xRRGGBB, and three a number for each channel."""
    numpy = import_module("numpy")
    if array.ndim == 2:
        array = numpy.stack([array.astype("int64") >> shift & 255 for shift in (16, 8, 0)], 2)
    if array.ndim != 3 or array.shape[2] != 3:
        raise ValueError("must be a valid 2d or 3d array")
    width, height, _ = array.shape
    rgba = numpy.full((height, width, 4), 255, "uint8")
    rgba[..., :3] = array.swapaxes(0, 1).astype("int64")
    return wrap(from_rgba(rgba.tobytes(), (width, height), has_alpha=False))


def blit_array(surface: Surface, array: Any) -> None:
    checked(surface).take_(make_surface(array))


def array_colorkey(surface: Surface) -> Any:
    key = checked(surface).get_colorkey() or (-1, -1, -1)
    return ((array3d(surface) != key[:3]).any(axis=2) * 255).astype("uint8")


def pixels3d(surface: Surface) -> NoReturn:
    raise error("Quarters cannot share a surface's memory. Use array3d, and then blit_array.")


pixels2d = pixels_alpha = pixels_red = pixels_green = pixels_blue = pixels3d
