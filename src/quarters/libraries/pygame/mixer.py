"""pygame.mixer: sounds and their channels."""

import os
from array import array
from typing import Any, Self

from quarters.core.sound import Clip, Voice
from quarters.libraries.assets import clip_from_samples
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame import mixer_music as music
from quarters.libraries.pygame.base import error, on_init, on_quit
from quarters.libraries.pygame.playing import Player, clip_of, level

__getattr__ = missing_from("pygame.mixer")

# The rate, the bits (negative if signed) and the channels of raw samples.
_wanted = (44100, -16, 2)
_format: tuple[int, int, int] | None = None
_reserved = 0
_CHANNELS = 8  # to begin with


def _layout(
    frequency: int = 0, size: int = 0, channels: int = 0, *more: Any, **named: Any
) -> tuple[int, int, int]:
    return frequency or _wanted[0], size or _wanted[1], channels or _wanted[2]


def pre_init(*layout: Any, **options: Any) -> None:
    global _wanted
    _wanted = _layout(*layout, **options)


def init(*layout: Any, **options: Any) -> None:
    global _format
    _format = _format or _layout(*layout, **options)


def sample_format() -> tuple[int, int, int]:
    return _format or _wanted


def get_init() -> tuple[int, int, int] | None:
    return _format


def quit() -> None:
    global _format
    _format = None
    stop()
    music.unload()
    music.set_volume(1)
    _slots[:] = [_Slot() for _ in range(_CHANNELS)]


on_init(init)
on_quit.append(quit)


class _Slot(Player):
    sound: "Sound | None" = None
    queued: "Sound | None" = None
    volume = 1.0
    started_at = 0

    def play(self, sound: "Sound", loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        if not isinstance(sound, Sound):
            raise TypeError(f"argument 1 must be pygame.mixer.Sound, not {type(sound).__name__}")
        self.sound, self.queued, self.started_at = sound, None, session.clock.now
        sound._follow_samples()
        voice = Voice(sound._clip, sound._volume * self.volume, repeats=max(int(loops), -1))
        self.start(voice, fade_ms, maxtime)

    def follow(self) -> None:
        if self.queued:
            self.play(self.queued)

    def adjust(self) -> None:
        if self.voice and self.sound:
            self.voice.volume = self.sound._volume * self.volume


_slots = [_Slot() for _ in range(_CHANNELS)]


class Channel:
    def __init__(self, id: int) -> None:
        if not 0 <= id < len(_slots):
            raise IndexError("invalid channel index")
        self.id, slot = id, _slots[id]
        self._slot = slot
        self.pause, self.unpause, self.fadeout = slot.pause, slot.unpause, slot.fadeout
        self.set_endevent, self.get_endevent = slot.set_endevent, slot.get_endevent

    def play(self, sound: "Sound", loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        self._slot.play(sound, loops, maxtime, fade_ms)

    def stop(self) -> None:
        self._slot.queued = None
        self._slot.stop()

    def queue(self, sound: "Sound", /) -> None:
        if self._slot.current():
            self._slot.queued = sound
        else:
            self.play(sound)

    def set_volume(self, left: float, right: float = -1, /) -> None:
        """Both ears get the louder of the two."""
        if max(left, right) >= 0:
            self._slot.volume = level(max(left, right))
            self._slot.adjust()

    def set_source_location(self, angle: float, distance: float, /) -> None:
        self.set_volume(1 - distance / 255)

    def get_volume(self) -> float:
        return self._slot.volume

    def get_busy(self) -> bool:
        session.now()
        return self._slot.current() is not None

    def get_sound(self) -> "Sound | None":
        return self._slot.sound if self._slot.current() else None

    def get_queue(self) -> "Sound | None":
        return self._slot.queued if self._slot.current() else None


class Sound:
    _clip: Clip
    _data: bytes | bytearray | None = None
    _played: bytes | None = None  # the samples that its clip was made from

    def __init__(self, file: Any = None, *, buffer: Any = None, array: Any = None) -> None:
        self._volume = 1.0
        if isinstance(file, Sound):
            self._clip, self._played = file._clip, file._played
            self._data = file._data and bytes(file._data)
        elif isinstance(file, str | os.PathLike) or hasattr(file, "read"):
            self._clip = clip_of(file)
        else:
            samples: Any = next(each for each in (buffer, array, file, 0) if each is not None)
            self._data = memoryview(samples).tobytes()
            self._follow_samples()

    def _follow_samples(self) -> None:
        if self._data is not None and self._data != self._played:
            rate, bits, channels = sample_format()
            self._played, width = bytes(self._data), 1 if abs(bits) == 8 else 2
            self._clip = clip_from_samples(_as_in_wav(self._played, bits), width, rate, channels)

    def _slots(self) -> list[_Slot]:
        return [slot for slot in _slots if slot.current() and slot.sound is self]

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> Channel | None:
        channel = find_channel()
        if channel:
            channel._slot.volume = 1.0
            channel.play(self, loops, maxtime, fade_ms)
        return channel

    def stop(self) -> None:
        for slot in self._slots():
            slot.stop()

    def fadeout(self, time: int, /) -> None:
        for slot in self._slots():
            slot.fadeout(time)

    def set_volume(self, value: float, /) -> None:
        if value >= 0:
            self._volume = level(value)
            for slot in self._slots():
                slot.adjust()

    def get_volume(self) -> float:
        return self._volume

    def get_length(self) -> float:
        return self._clip.seconds

    def get_num_channels(self) -> int:
        return len(self._slots())

    def get_raw(self) -> bytes:
        if self._data is not None:
            return bytes(self._data)
        raise error("Quarters does not decode sounds. Read the samples with the wave module.")

    def copy(self) -> Self:
        made = object.__new__(type(self))
        vars(made).update(vars(self), _data=self._data and bytes(self._data))
        return made


SoundType, ChannelType = Sound, Channel


def _as_in_wav(samples: bytes, bits: int) -> bytes:
    """There, 8 bits are unsigned and 16 are signed."""
    if bits == 32:
        floats = array("f", samples)
        return array("h", [int(min(max(each, -1), 1) * 32767) for each in floats]).tobytes()
    data = bytearray(samples)
    if bits in (-8, 16):
        highest = slice(abs(bits) // 8 - 1, None, abs(bits) // 8)
        data[highest] = data[highest].translate(bytes(level ^ 128 for level in range(256)))
    return bytes(data)


def find_channel(force: bool = False) -> Channel | None:
    usable = range(_reserved, len(_slots))
    free = next((index for index in usable if not _slots[index].current()), None)
    if free is None and force and usable:
        free = min(usable, key=lambda index: _slots[index].started_at)
    return None if free is None else Channel(free)


def set_num_channels(count: int, /) -> None:
    for slot in _slots[count:]:
        slot.stop()
    _slots[:] = _slots[:count] + [_Slot() for _ in range(count - len(_slots))]


def get_num_channels() -> int:
    return len(_slots)


def set_reserved(count: int, /) -> int:
    global _reserved
    _reserved = min(max(count, 0), len(_slots))
    return _reserved


def get_busy() -> bool:
    session.now()
    return any(slot.current() for slot in _slots)


def stop() -> None:
    for index in range(len(_slots)):
        Channel(index).stop()


def pause() -> None:
    for slot in _slots:
        slot.pause()


def unpause() -> None:
    for slot in _slots:
        slot.unpause()


def fadeout(time: int, /) -> None:
    for slot in _slots:
        slot.fadeout(time)
