"""c4f's sounds."""

from quarters.core.sound import FOREVER, Voice
from quarters.libraries.assets import Name, load_clip


class Sound:
    def __init__(self, file: Name) -> None:
        self._clip = load_clip(file)
        self._voices: list[Voice] = []

    @property
    def playing(self) -> bool:
        for voice in self._voices:  # noqa: SIM110  (games ask in every frame, and any() is slower)
            if voice.playing:
                return True
        return False

    def play(self, volume: float = 1, speed: float = 1, loop: bool = False) -> None:
        voice = Voice(self._clip, volume, speed, FOREVER if loop else 0)
        voice.play()
        if self._voices:
            self._voices = [each for each in self._voices if each.playing]
        self._voices.append(voice)

    def stop(self) -> None:
        while self._voices:
            self._voices.pop().stop()
