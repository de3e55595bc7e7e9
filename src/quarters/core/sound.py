"""Sound on game time: whether something is playing never depends on a loudspeaker."""

import math
from itertools import count

from quarters.core import commands as op
from quarters.core.clock import SECOND, Clock
from quarters.core.commands import Command
from quarters.core.error_facts import Problem, with_facts

FOREVER = -1
LONGEST_MINUTES = 20  # hosts hold a sound unpacked


class Mixer:
    """Collects the sound commands of one run until the host takes them."""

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
        if seconds > 60 * LONGEST_MINUTES:
            minutes = math.ceil(seconds / 60)
            raise with_facts(
                ValueError(f"A sound of {minutes} minutes is too long."),
                Problem.SOUND_TOO_LONG,
                minutes,
            )
        self.seconds, self.data = seconds, data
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
        self._end = math.inf  # the position at which a fade ends it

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
            self._played, self._end = 0.0, math.inf
        self._started = self._mixer.clock.now
        rounds, offset = divmod(self._played, self.clip.seconds) if self._played else (0, 0)
        repeats = FOREVER if self._repeats < 0 else self._repeats - int(rounds)
        self._mixer.pending.append(
            (op.PLAY, self._number, self.clip.number, self._volume, self._speed, repeats, offset)
        )
        if self._end < math.inf:
            self.fade(0, self.seconds_left)

    def seek(self, seconds: float) -> None:
        was_playing = self.playing
        self.pause()
        self._played, self._end = max(seconds, 0), math.inf
        if was_playing and not self._is_over():
            self.play()

    def fade(self, rise: float, end: float | None = None, fall: float = 0) -> None:
        """Rise from silence, and end after so many seconds, of which the last ones fall."""
        if end is not None:
            self._end = self.position + end * self._speed
        self._mixer.pending.append((op.FADE, self._number, rise, -1 if end is None else end, fall))

    @property
    def seconds_left(self) -> float | None:
        """None if it never ends."""
        length = self.clip.seconds * (self._repeats + 1) if self._repeats >= 0 else math.inf
        left = (min(length, self._end) - self.position) / self._speed
        return None if left == math.inf else max(left, 0)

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
        return self.seconds_left == 0
