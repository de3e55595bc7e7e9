"""pygame.display. A frame ends at each flip or update."""

from collections.abc import Sequence

from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import error, on_quit
from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.surface import Surface, wrap

__getattr__ = missing_from("pygame.display")

DESKTOP = (1280, 720)  # the same on every machine
_surface: Surface | None = None
_caption = "pygame window"


def init() -> None:
    """The display needs no start."""


def quit() -> None:
    global _surface
    _surface = None


on_quit.append(quit)


def set_mode(
    size: Sequence[float] = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0
) -> Surface:
    global _surface
    width, height = map(int, size)
    if width < 0 or height < 0:
        raise error("Cannot set negative sized display mode")
    smooth = bool(flags & VALUES["OPENGL"])
    pixels = session.picture.open_screen(width or DESKTOP[0], height or DESKTOP[1], smooth=smooth)
    if _surface is None:
        _surface = wrap(pixels, has_alpha=False)
    else:
        _surface._adopt(pixels, has_alpha=False)
    session.decorate(title=_caption)
    return _surface


def get_surface() -> Surface | None:
    return _surface


def flip() -> None:
    if _surface is None:
        raise error("Display mode not set")
    session.end_frame()


def update(*rectangles: object) -> None:
    flip()


def set_caption(title: str, icontitle: str | None = None) -> None:
    global _caption
    _caption = title
    session.decorate(title=str(title))


def get_caption() -> tuple[str, str]:
    return _caption, _caption
