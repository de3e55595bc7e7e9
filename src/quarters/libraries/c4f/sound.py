"""c4f's sounds."""

from quarters.core.sound import FOREVER, Voice
from quarters.libraries.assets import Name, load_clip


class Sound:
    def __init__(self, file: Name) -> None:
        self._clip = load_clip(file)
        self._voices: list[Voice] = []

    @property
    def playing(self) -> bool:
        return any(voice.playing for voice in self._voices)

    def play(self, volume: float = 1, speed: float = 1, loop: bool = False) -> None:
        voice = Voice(self._clip, volume, speed, FOREVER if loop else 0)
        voice.play()
        self._voices = [*(each for each in self._voices if each.playing), voice]

    def stop(self) -> None:
        for voice in self._voices:
            voice.stop()
        self._voices = []
