"""Keeps game time in step with the wall clock."""

import time
from collections.abc import Callable

from quarters.core.clock import SECOND

# After a longer hold-up the game goes on from where it is, instead of racing to catch up.
MOST_BEHIND = 0.15


class Pacer:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._origin = clock()

    def seconds_until(self, tick: int) -> float:
        left = self._origin + tick / SECOND - self._clock()
        if left < -MOST_BEHIND:
            self._origin -= left
        return max(0.0, left)
