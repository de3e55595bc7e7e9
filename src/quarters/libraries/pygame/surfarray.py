"""pygame.surfarray: a surface's pixels as an array of numpy's, by column and row."""

from collections.abc import Callable
from typing import Any

from quarters.libraries.current import import_module
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.sheet import from_rgba
from quarters.libraries.pygame.surface import Surface, checked, wrap

__getattr__ = missing_from("pygame.surfarray")


class _Numpy:
    """`from pygame import *` runs this module, and must not need numpy."""

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module("numpy"), name)


numpy = _Numpy()


def _by_column(data: Any, surface: Surface, kind: str, *depth: int) -> Any:
    width, height = surface.get_size()
    return numpy.frombuffer(data, kind).reshape(height, width, *depth).swapaxes(0, 1)


def _channels(surface: Surface) -> Any:
    return _by_column(checked(surface).rgba_(), surface, "uint8", 4)


def array3d(surface: Surface) -> Any:
    return _channels(surface)[..., :3].copy()


def array2d(surface: Surface) -> Any:
    if checked(surface).palette_:
        return _by_column(surface.indexes_(), surface, "uint8").copy()
    red, green, blue, alpha = _channels(surface).astype("uint32").transpose(2, 0, 1)
    return (alpha * surface.sheet_.has_alpha) << 24 | red << 16 | green << 8 | blue


def _plane(index: int) -> Callable[[Surface], Any]:
    return lambda surface: _channels(surface)[..., index].copy()


array_red, array_green, array_blue, array_alpha = map(_plane, range(4))


def array_colorkey(surface: Surface) -> Any:
    key = checked(surface).get_colorkey() or (-1, -1, -1)
    return ((array3d(surface) != key[:3]).any(axis=2) * 255).astype("uint8")


def pixels2d(surface: Surface) -> Any:
    from quarters.libraries.pygame.sharing import memory_of

    return _by_column(memory_of(checked(surface)), surface, "uint8" if surface.palette_ else "<u4")


def _shared_channels(surface: Surface) -> Any:
    from quarters.libraries.pygame.sharing import memory_of

    if checked(surface).palette_:
        raise ValueError("unsupported bit depth 8 for 3D reference array")
    return _by_column(memory_of(surface), surface, "uint8", 4)


def pixels3d(surface: Surface) -> Any:
    return _shared_channels(surface)[..., 2::-1]


def pixels_alpha(surface: Surface) -> Any:
    if not checked(surface).sheet_.has_alpha:
        raise ValueError("unsupported colormasks for alpha reference array")
    return _shared_channels(surface)[..., 3]


def _shared_plane(index: int) -> Callable[[Surface], Any]:
    return lambda surface: _shared_channels(surface)[..., index]


pixels_blue, pixels_green, pixels_red = map(_shared_plane, range(3))


def make_surface(array: Any) -> Surface:
    """Two dimensions hold a palette's indexes, and three a number for each channel."""
    if array.ndim not in (2, 3) or array.shape[2:] not in ((), (3,)):
        raise ValueError("must be a valid 2d or 3d array")
    surface = Surface(array.shape[:2], depth=8 if array.ndim == 2 else 32)
    blit_array(surface, array)
    return surface


def blit_array(surface: Surface, array: Any) -> None:
    """Two dimensions hold pixels as the surface stores them."""
    size, has_alpha = checked(surface).get_size(), surface.sheet_.has_alpha
    if array.ndim not in (2, 3) or array.shape[2:] not in ((), (3,)):
        raise ValueError("must be a valid 2d or 3d array")
    if any(given not in (1, own) for given, own in zip(array.shape, size, strict=False)):
        raise ValueError("array must match surface dimensions")
    whole = array.round() if array.dtype.kind == "f" else array
    rows = numpy.broadcast_to(whole, (*size, *array.shape[2:])).swapaxes(0, 1).astype("int64")
    if surface.palette_ and array.ndim == 2:
        surface.take_indexes_(rows.astype("uint8").tobytes())
        return
    rgba = numpy.full((*rows.shape[:2], 4), 255, "uint8")
    if array.ndim == 3:
        rgba[..., :3] = rows
    for at, shift in enumerate((16, 8, 0, 24)[: 3 + has_alpha] if array.ndim == 2 else ()):
        rgba[..., at] = rows >> shift & 255
    surface.take_(wrap(from_rgba(rgba.tobytes(), size, has_alpha)))


def map_array(surface: Surface, array: Any) -> Any:
    if array.shape[-1] != 3:
        raise ValueError("array must be a 3d array of 3-value color data")
    if checked(surface).palette_:
        return numpy.apply_along_axis(lambda rgb: surface.map_rgb(rgb.tolist()), -1, array)
    red, green, blue = numpy.moveaxis(array.astype("uint32"), -1, 0)
    return 0xFF000000 * surface.sheet_.has_alpha | red << 16 | green << 8 | blue
