"""Pictures and sounds: from files, from Pillow, and in the place of those stored at CS Academy."""

import gc
from functools import cache, lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from quarters.core.commands import rgba
from quarters.core.messages import Message
from quarters.core.picture import Surface
from quarters.core.program_files.finding import file_name_in
from quarters.core.sound import FOREVER, Clip, Voice
from quarters.libraries.assets import load_clip, load_picture, namesake_of
from quarters.libraries.current import session

AT_THE_ACADEMY = "cmu://"
STAND_IN_SIDE = 100
PIXELS_BETWEEN_SWEEPS = 16_000_000
_of_wrappers: WeakKeyDictionary[Any, Surface] = WeakKeyDictionary()
_unswept = 0  # pixels


def picture_for(reference: Any) -> Surface:
    """Of a file's name, an address or a CMUImage."""
    if isinstance(reference, str):
        return _named_picture(reference)
    if reference not in _of_wrappers:
        image = reference.image.convert("RGBA")
        _of_wrappers[reference] = _from_pixels(image.tobytes(), *image.size)
        _sweep_after(image.width * image.height)
    return _of_wrappers[reference]


def _sweep_after(pixels: int) -> None:
    """A shape is part of a cycle, and Python's collector does not see how large its picture is."""
    global _unswept
    _unswept += pixels
    if _unswept > PIXELS_BETWEEN_SWEEPS:
        _unswept = 0
        gc.collect()


@lru_cache(maxsize=32)
def _from_pixels(pixels: bytes, width: int, height: int) -> Surface:
    """Programs wrap the same picture anew for each frame."""
    return session.picture.from_pixels(pixels, width, height)


@cache
def _named_picture(name: str) -> Surface:
    if file := _file_for(name):
        return load_picture(file)
    side, grey = STAND_IN_SIDE, rgba(128, 128, 128)
    surface = session.picture.create(side, side)
    surface.fill(rgba(220, 220, 220))
    surface.path([0, 0, side, side, side, 0, 0, side, 0, 0, side, 0], 0, grey, 2, 0)
    surface.path([0, side, side, side], 0, grey, 2, 0)
    return surface


@cache
def _named_clip(name: str) -> Clip | None:
    file = _file_for(name if name.startswith("file:///") else name.removeprefix("file://"))
    return load_clip(file) if file else None


def _file_for(name: str) -> str | None:
    """Only CS Academy's own site can open its addresses."""
    if not name.startswith(AT_THE_ACADEMY):
        return name
    if found := namesake_of(name):
        return str(found)
    session.say(
        Message(
            "{url} is stored at CS Academy, so a grey box or silence takes its place. Download it "
            "there, and put it beside the program as {name}.",
            url=name,
            name=file_name_in(name) or name.rpartition("/")[2],
        )
    )
    return None


class Playback:
    """The helper's half of a Sound."""

    def __init__(self, name: str) -> None:
        self._clip = _named_clip(name)
        self._voice: Voice | None = None
        self._volume = 1.0

    def play(self, loop: bool, restart: bool) -> None:
        if self._clip and (restart or not self._voice or self._voice.seconds_left == 0):
            self.pause()
            self._voice = Voice(self._clip, self._volume, repeats=FOREVER if loop else 0)
        if self._voice:
            self._voice.play()

    def pause(self) -> None:
        if self._voice:
            self._voice.pause()

    def set_volume(self, volume: float) -> None:
        if volume >= 0:
            self._volume = min(float(volume), 1.0)
            if self._voice:
                self._voice.volume = volume

    def get_volume(self) -> float:
        return self._volume
