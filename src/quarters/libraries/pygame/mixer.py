"""pygame.mixer: sounds and music."""

from quarters.core.sound import Clip, Voice
from quarters.libraries.assets import Name, load_clip
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import error, on_quit

__getattr__ = missing_from("pygame.mixer")

CHANNELS = 8
_voices: list[Voice] = []


def init(*layout: object, **options: object) -> None:
    """The host chooses the format of its own device."""


pre_init = init


def _load(file: Name) -> Clip:
    try:
        return load_clip(file)
    except ValueError as damage:
        raise error(damage) from None


def get_busy() -> bool:
    return any(voice.playing for voice in _voices)


def stop() -> None:
    for voice in _voices:
        voice.stop()


def quit() -> None:
    stop()
    music.stop()


on_quit.append(quit)


class Sound:
    def __init__(self, file: Name) -> None:
        self._clip = _load(file)
        self._volume = 1.0

    def _playing(self) -> list[Voice]:
        return [voice for voice in _voices if voice.clip is self._clip and voice.playing]

    def play(self, loops: int = 0) -> None:
        _voices[:] = [voice for voice in _voices if voice.playing]
        if len(_voices) < CHANNELS:
            _voices.append(Voice(self._clip, self._volume, repeats=loops))
            _voices[-1].play()

    def stop(self) -> None:
        for voice in self._playing():
            voice.stop()

    def set_volume(self, value: float) -> None:
        self._volume = min(max(value, 0.0), 1.0)
        for voice in self._playing():
            voice.volume = value

    def get_volume(self) -> float:
        return self._volume

    def get_length(self) -> float:
        return self._clip.seconds

    def get_num_channels(self) -> int:
        return len(self._playing())


class _Music:
    def __init__(self) -> None:
        self._clip: Clip | None = None
        self._voice: Voice | None = None
        self._volume = 1.0

    def load(self, filename: Name, namehint: str = "") -> None:
        self.stop()
        self._clip = _load(filename)

    def play(self, loops: int = 0) -> None:
        if self._clip is None:
            raise error("music not loaded")
        self.stop()
        self._voice = Voice(self._clip, self._volume, repeats=loops)
        self._voice.play()

    def stop(self) -> None:
        self.pause()
        self._voice = None

    def pause(self) -> None:
        if self._voice:
            self._voice.pause()

    def unpause(self) -> None:
        if self._voice:
            self._voice.play()

    def set_volume(self, volume: float) -> None:
        self._volume = min(max(volume, 0.0), 1.0)
        if self._voice:
            self._voice.volume = volume

    def get_volume(self) -> float:
        return self._volume

    def get_busy(self) -> bool:
        return self._voice is not None and self._voice.playing


music = _Music()
