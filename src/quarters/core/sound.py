"""Sound on game time: whether something is playing never depends on a loudspeaker."""

from itertools import count

from quarters.core import commands as op
from quarters.core.clock import SECOND, Clock
from quarters.core.commands import Command

FOREVER = -1


class Mixer:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.pending: list[Command] = []
        self.numbers = count(1)

    def take(self) -> list[Command]:
        return op.drain(self.pending)


class Clip:
    """A loaded sound file."""

    def __init__(self, mixer: Mixer, data: bytes, seconds: float) -> None:
        self.mixer = mixer
        self.number = next(mixer.numbers)
        self.seconds = seconds
        mixer.pending.append((op.CLIP_LOAD, self.number, data))

    def __del__(self) -> None:
        self.mixer.pending.append((op.CLIP_FREE, self.number))

    def __deepcopy__(self, memo: object) -> "Clip":
        return self


class Voice:
    """One playing of a clip, which can be paused and taken up again."""

    def __init__(self, clip: Clip, volume: float = 1, speed: float = 1, repeats: int = 0) -> None:
        if speed <= 0:
            raise ValueError(f"The speed of a sound must be above 0, not {speed}.")
        self.clip = clip
        self._mixer = clip.mixer
        self._number = next(self._mixer.numbers)
        self._volume = min(max(volume, 0), 1)
        self._speed = speed
        self._repeats = repeats
        self._played = 0.0  # seconds of the clip, before the latest start
        self._started: int | None = None

    @property
    def position(self) -> float:
        if self._started is None:
            return self._played
        return self._played + (self._mixer.clock.now - self._started) / SECOND * self._speed

    @property
    def playing(self) -> bool:
        return self._started is not None and not self._is_over()

    def play(self) -> None:
        """Start, or go on after a pause. Does nothing while the voice is playing."""
        if self.playing:
            return
        if self._is_over():
            self._played = 0.0
        self._started = self._mixer.clock.now
        rounds, offset = divmod(self._played, self.clip.seconds) if self._played else (0, 0)
        repeats = FOREVER if self._repeats < 0 else self._repeats - int(rounds)
        self._mixer.pending.append(
            (op.PLAY, self._number, self.clip.number, self._volume, self._speed, repeats, offset)
        )

    def pause(self) -> None:
        if self._started is not None:
            self._played, self._started = self.position, None
            self._mixer.pending.append((op.STOP, self._number))

    def stop(self) -> None:
        self.pause()
        self._played = 0.0

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(max(volume, 0), 1)
        self._mixer.pending.append((op.VOLUME, self._number, self._volume))

    def _is_over(self) -> bool:
        return self._repeats >= 0 and self.position >= self.clip.seconds * (self._repeats + 1)
