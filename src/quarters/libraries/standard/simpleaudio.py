"""The package `simpleaudio`."""

from typing import Any

from quarters.core.sound import Clip
from quarters.libraries.assets import Name, clip_from_samples
from quarters.libraries.missing import missing_from
from quarters.libraries.standard.sound_files import PlayedSound, clip_named

__all__ = ["PlayObject", "WaveObject", "play_buffer", "stop_all"]
__getattr__ = missing_from("simpleaudio")


class PlayObject(PlayedSound):
    is_playing, wait_done = PlayedSound.is_alive, PlayedSound.wait


_started: list[PlayObject] = []


class WaveObject:
    _clip: Clip

    def __init__(
        self,
        audio_data: Any,
        num_channels: int = 2,
        bytes_per_sample: int = 2,
        sample_rate: int = 44100,
    ) -> None:
        samples = memoryview(audio_data).tobytes()
        self._clip = clip_from_samples(samples, bytes_per_sample, sample_rate, num_channels)

    @classmethod
    def from_wave_file(cls, wave_file: Name) -> "WaveObject":
        made = object.__new__(cls)
        made._clip = clip_named(wave_file)
        return made

    def play(self) -> PlayObject:
        _started[:] = [*filter(PlayObject.is_alive, _started), PlayObject(self._clip)]
        return _started[-1]


def play_buffer(audio_data: Any, *layout: int, **named: int) -> PlayObject:
    return WaveObject(audio_data, *layout, **named).play()


def stop_all() -> None:
    for playing in _started:
        playing.stop()
