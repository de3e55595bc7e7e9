"""pygame.colordict."""

from quarters.libraries.pygame.color import THECOLORS

__all__ = ["THECOLORS"]
