"""simplegui's images and sounds. One that cannot be loaded raises nothing, and stays empty."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from quarters.core.error_facts import facts_of
from quarters.core.messages import Message
from quarters.core.picture import Surface
from quarters.core.sound import Clip, Voice
from quarters.libraries.assets import clip_from_samples, load_clip, load_picture
from quarters.libraries.current import session
from quarters.libraries.simplegui import checks

T = TypeVar("T")


def _try(load: Callable[[str], T], url: str) -> T | None:
    try:
        return load(checks.text(url, "the address"))
    except (OSError, ValueError) as error:
        if url and not (isinstance(error, OSError) and "://" in url):
            session.suspect("unusable_file", url, facts_of(error))
        session.say(
            Message("{name} could not be loaded. The program goes on without it.", name=url)
        )
        return None


class Image:
    def __init__(self, surface: Surface | None) -> None:
        self._surface = surface

    def get_width(self) -> int:
        return self._surface.width if self._surface else 0

    def get_height(self) -> int:
        return self._surface.height if self._surface else 0


class Sound:
    def __init__(self, clip: Clip | None) -> None:
        self._voice = Voice(clip) if clip else None

    def play(self) -> None:
        if self._voice:
            self._voice.play()

    def pause(self) -> None:
        if self._voice:
            self._voice.pause()

    def rewind(self) -> None:
        if self._voice:
            self._voice.stop()

    def _get_length(self) -> float:
        return self._voice.clip.seconds if self._voice else 0

    def set_volume(self, volume: float) -> None:
        if not 0 <= checks.number(volume, "the volume") <= 1:
            raise ValueError(f"the volume must be from 0 to 1, not {volume!r}")
        if self._voice:
            self._voice.volume = volume


def create_sound(data: Sequence[int], rate: int = 8000, channels: int = 1) -> Sound:
    if not all(isinstance(sample, int) and 0 <= sample <= 255 for sample in data):
        raise ValueError("each sample must be a whole number from 0 to 255")
    rate, channels = checks.whole(rate, "the rate"), checks.whole(channels, "the channels")
    return Sound(clip_from_samples(bytes(list(data)), 1, rate, channels) if data else None)


def load_image(url: str) -> Image:
    return Image(_try(load_picture, url))


def load_sound(url: str) -> Sound:
    return Sound(_try(load_clip, url))
