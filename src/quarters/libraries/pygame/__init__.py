"""pygame, as pygame-ce 2.5 has it. A module is run when a program first names it."""

from typing import Any

from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import error, get_error, get_init, init, quit, register_quit
from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.version import SDL, ver, vernum

_MODULES = (
    "color", "colordict", "constants", "cursors", "display", "draw", "event", "font", "image",
    "joystick", "key", "mask", "math", "mixer", "mixer_music", "mouse", "pixelarray", "rect",
    "scrap", "sndarray", "sprite", "surface", "surfarray", "time", "transform", "version", "window",
)  # fmt: skip
# `import *` leaves these out.
_ON_REQUEST = ("freetype", "gfxdraw", "locals", "typing")
_CLASSES = {
    "Channel": "mixer", "Clock": "time", "Color": "color", "Cursor": "cursors", "Event": "event",
    "FRect": "rect", "Font": "font", "Joystick": "joystick", "Mask": "mask",
    "PixelArray": "pixelarray", "Rect": "rect", "Sound": "mixer", "Surface": "surface",
    "SurfaceType": "surface", "Vector2": "math", "Vector3": "math", "Window": "window",
}  # fmt: skip

__version__ = ver
__all__ = [
    "SDL", "error", "get_error", "get_init", "get_sdl_version", "init", "quit", "register_quit",
    "ver", "vernum",
]  # fmt: skip
__all__ += [*_MODULES, *_CLASSES, *VALUES]
globals().update(VALUES)


def get_sdl_version(linked: bool = True) -> tuple[int, ...]:
    return tuple(SDL)


def __getattr__(name: str) -> Any:
    if name not in (*_MODULES, *_ON_REQUEST, *_CLASSES):
        missing_from("pygame")(name)
    module = __import__(f"{__package__}.{_CLASSES.get(name, name)}", fromlist=["__name__"])
    globals()[name] = getattr(module, name) if name in _CLASSES else module
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, *_ON_REQUEST]
