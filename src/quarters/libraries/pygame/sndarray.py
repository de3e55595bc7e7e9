"""pygame.sndarray: a sound from an array of samples."""

from typing import Any

from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.mixer import Sound

__getattr__ = missing_from("pygame.sndarray")


def make_sound(array: Any) -> Sound:
    return Sound(array=array)
