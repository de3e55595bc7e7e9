"""Keeps game time in step with the wall clock."""

import math
import time
from collections.abc import Callable

from quarters.core.clock import SECOND

# After a longer hold-up the game goes on from where it is, instead of racing to catch up.
MOST_BEHIND = 0.15


class Pacer:
    """Tells a live host how long it must really wait until a tick of game time is due."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self.speed = 1.0
        self._origin = clock()
        self._played = 0.0  # the game's seconds at the origin

    def change_speed(self, speed: float) -> None:
        """1 is the program's own pace, and 0 a pause."""
        now = self._clock()
        self._played += (now - self._origin) * self.speed
        self._origin, self.speed = now, speed

    def jump_to(self, tick: int) -> None:
        self._origin, self._played = self._clock(), tick / SECOND

    def seconds_until(self, tick: int) -> float:
        if not self.speed:
            return math.inf
        left = self._origin + (tick / SECOND - self._played) / self.speed - self._clock()
        if left < -MOST_BEHIND:
            self._origin -= left
        return max(0.0, left)
