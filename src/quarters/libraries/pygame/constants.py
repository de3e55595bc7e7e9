"""pygame's constants, which the build reads from pygame-ce."""

from quarters.core.built import table

VALUES: dict[str, int] = table("pygame.constants")
globals().update(VALUES)
__all__ = list(VALUES)
