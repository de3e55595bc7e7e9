"""The packages `playsound` and `playsound3`."""

from quarters.libraries.assets import Name
from quarters.libraries.missing import missing_from
from quarters.libraries.standard.sound_files import PlayedSound, clip_named

__all__ = ["PlaysoundException", "playsound"]
__getattr__ = missing_from("playsound")


class PlaysoundException(Exception):
    pass


def playsound(sound: Name, block: bool = True, backend: object = None) -> PlayedSound:
    try:
        playing = PlayedSound(clip_named(sound))
    except (OSError, ValueError) as error:
        raise PlaysoundException(str(error)) from None
    if block:
        playing.wait()
    return playing
