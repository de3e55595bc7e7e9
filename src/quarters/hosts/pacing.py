"""Keeps game time in step with the wall clock."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from quarters.core.clock import SECOND, ticks

# After a longer hold-up the game goes on from where it is, instead of racing to catch up.
MOST_BEHIND = 0.15
AT_ONCE = 0.01  # seconds, as from a pipe


class Pacer:
    """Tells a live host how long it must really wait until a tick of game time is due."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self.speed = 1.0
        self._waited = 0.0
        self._origin = clock()
        self._played = 0.0  # the game's seconds at the origin

    def change_speed(self, speed: float) -> None:
        """1 is the program's own pace, and 0 a pause."""
        now = self._clock()
        self._played += (now - self._origin) * self.speed
        self._origin, self.speed = now, speed

    @contextmanager
    def asking(self) -> Iterator[None]:
        """The player takes their time over an answer, which is game time too."""
        began = self._clock()
        yield
        self._waited = self._clock() - began

    def take_waited(self) -> int | bool:
        """The ticks of the last answer, or False if it was there already."""
        seconds, self._waited = self._waited, 0.0
        return seconds > AT_ONCE and ticks(seconds * self.speed)

    def jump_to(self, tick: int) -> None:
        self._origin, self._played = self._clock(), tick / SECOND

    def seconds_until(self, tick: int) -> float:
        if not self.speed:
            return math.inf
        left = self._origin + (tick / SECOND - self._played) / self.speed - self._clock()
        if left < -MOST_BEHIND:
            self._origin -= left
        return max(0.0, left)
