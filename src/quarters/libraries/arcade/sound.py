"""arcade's sounds. Playing one gives a player, which can pause it or change its volume."""

import sys

from quarters.libraries.arcade.resources import locate
from quarters.libraries.assets import Name
from quarters.libraries.pyglet.media import Player, load


class Sound:
    def __init__(self, file_name: Name, streaming: bool = False) -> None:
        self.file_name = str(file_name)
        self.source = load(locate(file_name))

    def play(
        self, volume: float = 1.0, pan: float = 0.0, loop: bool = False, speed: float = 1.0
    ) -> Player:
        player = Player()
        player.volume, player.loop, player.pitch = volume, loop, speed
        player.queue(self.source)
        player.play()
        return player

    def stop(self, player: Player) -> None:
        stop_sound(player)

    def get_length(self) -> float:
        return self.source.duration

    def is_complete(self, player: Player) -> bool:
        return player.source is None

    def is_playing(self, player: Player) -> bool:
        return player.playing

    def get_volume(self, player: Player) -> float:
        return player.volume

    def set_volume(self, volume: float, player: Player) -> None:
        player.volume = volume

    def get_stream_position(self, player: Player) -> float:
        return player.time


def load_sound(path: Name, streaming: bool = False) -> Sound:
    return Sound(path, streaming)


def play_sound(
    sound: Sound | None,
    volume: float = 1.0,
    pan: float = 0.0,
    loop: bool = False,
    speed: float = 1.0,
    *,
    looping: bool = False,
) -> Player | None:
    if sound is None:
        print("play_sound was given None instead of a sound.", file=sys.stderr)
        return None
    if not isinstance(sound, Sound):
        raise TypeError(f"play_sound needs a sound from load_sound, not {sound!r}.")
    return sound.play(volume, pan, loop or looping, speed)


def stop_sound(player: Player) -> None:
    if not isinstance(player, Player):
        raise TypeError(f"stop_sound needs the player that play_sound returned, not {player!r}.")
    player.pause()
