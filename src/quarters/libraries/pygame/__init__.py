"""pygame, as pygame-ce 2.5 has it."""

from quarters.libraries.missing import missing_from
from quarters.libraries.pygame import (
    constants,
    display,
    draw,
    event,
    font,
    image,
    key,
    mixer,
    mouse,
    time,
    transform,
)
from quarters.libraries.pygame.base import error, get_init, init, quit
from quarters.libraries.pygame.color import Color
from quarters.libraries.pygame.rect import Rect
from quarters.libraries.pygame.surface import Surface

Clock, Event, Font, Sound = time.Clock, event.Event, font.Font, mixer.Sound
globals().update(constants.VALUES)

__all__ = [
    "Clock", "Color", "Event", "Font", "Rect", "Sound", "Surface", "display", "draw", "error",
    "event", "font", "get_init", "image", "init", "key", "mixer", "mouse", "quit", "time",
    "transform",
]  # fmt: skip
__all__ += list(constants.VALUES)
__getattr__ = missing_from("pygame")
