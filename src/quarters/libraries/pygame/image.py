"""pygame.image."""

from quarters.libraries.assets import Name, load_picture
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import error
from quarters.libraries.pygame.surface import Surface, wrap

__getattr__ = missing_from("pygame.image")


def load(file: Name, namehint: str = "") -> Surface:
    try:
        pixels = load_picture(file)
    except ValueError as damage:
        raise error(damage) from None
    return wrap(pixels, has_alpha=not pixels.opaque)
