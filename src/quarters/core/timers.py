"""Calls that are due at some game time."""

import heapq
from collections.abc import Callable
from itertools import count


class Timer:
    def __init__(self, action: Callable[[], object], interval: int | None) -> None:
        self.action = action
        self.interval = interval
        self.active = True


class Timers:
    """The queue of a library's timers, which the event loop fires.

    Timers that are due together fire in the order in which they were set.
    """

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, Timer]] = []
        self._order = count()

    def add(self, due: int, action: Callable[[], object], interval: int | None = None) -> Timer:
        timer = Timer(action, None if interval is None else max(1, interval))
        heapq.heappush(self._heap, (due, next(self._order), timer))
        return timer

    def next_due(self) -> int | None:
        while self._heap and not self._heap[0][2].active:
            heapq.heappop(self._heap)
        return self._heap[0][0] if self._heap else None

    def fire_next(self, not_before: int = 0) -> None:
        """Fire the first timer. A repeating one skips its turns that lie before the given tick."""
        due, _, timer = heapq.heappop(self._heap)
        if timer.interval is None:
            timer.active = False
        else:
            again = max(due + timer.interval, not_before)
            heapq.heappush(self._heap, (again, next(self._order), timer))
        timer.action()

    def fire_due(self, now: int) -> None:
        while (due := self.next_due()) is not None and due <= now:
            self.fire_next()
