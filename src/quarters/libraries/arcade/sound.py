"""arcade's sounds. Playing one gives a player, which can pause it or change its volume."""

from quarters.core.sound import FOREVER, Voice
from quarters.libraries.assets import Name, load_clip


class Sound:
    def __init__(self, file_name: Name, streaming: bool = False) -> None:
        self.file_name = str(file_name)
        self._clip = load_clip(file_name)

    def play(
        self, volume: float = 1.0, pan: float = 0.0, loop: bool = False, speed: float = 1.0
    ) -> Voice:
        player = Voice(self._clip, volume, speed, FOREVER if loop else 0)
        player.play()
        return player

    def stop(self, player: Voice) -> None:
        player.stop()

    def get_length(self) -> float:
        return self._clip.seconds

    def is_playing(self, player: Voice) -> bool:
        return player.playing

    def get_volume(self, player: Voice) -> float:
        return player.volume

    def set_volume(self, volume: float, player: Voice) -> None:
        player.volume = volume


def load_sound(path: Name, streaming: bool = False) -> Sound:
    return Sound(path, streaming)


def play_sound(
    sound: Sound,
    volume: float = 1.0,
    pan: float = 0.0,
    loop: bool = False,
    speed: float = 1.0,
    *,
    looping: bool = False,
) -> Voice:
    if not isinstance(sound, Sound):
        raise TypeError(f"play_sound needs a sound from load_sound, not {sound!r}.")
    return sound.play(volume, pan, loop or looping, speed)


def stop_sound(player: Voice) -> None:
    player.stop()
