"""What `from pygame.locals import *` gives."""

from quarters.libraries.pygame.color import Color
from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.rect import FRect, Rect

globals().update(VALUES)
__all__ = ["Color", "FRect", "Rect"]
__all__ += list(VALUES)
