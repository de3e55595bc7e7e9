"""pygame.time, on game time."""

from collections import deque

from quarters.core.clock import MILLISECOND, ticks
from quarters.core.timers import Timer
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.event import Event, post, timers

__getattr__ = missing_from("pygame.time")

_timers: dict[int, Timer] = {}


def get_ticks() -> int:
    return session.now() // MILLISECOND


def wait(milliseconds: int) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError("delay requires one integer argument")
    session.sleep(milliseconds / 1000)
    return max(0, milliseconds)


delay = wait


def set_timer(event: Event | int, millis: int, loops: int = 0) -> None:
    posted = event if isinstance(event, Event) else Event(event)
    if posted.type in _timers:
        _timers.pop(posted.type).active = False

    def fire() -> None:
        nonlocal loops
        post(Event(posted.type, posted.dict))
        loops -= 1
        timer.active = loops != 0

    if millis > 0:
        period = ticks(millis / 1000)
        timer = _timers[posted.type] = timers.add(session.clock.now + period, fire, period)


class Clock:
    def __init__(self) -> None:
        self._ticked_at = session.clock.now
        self._recent: deque[int] = deque(maxlen=10)
        self._time = self._rawtime = 0

    def tick(self, framerate: float = 0) -> int:
        before = self._ticked_at
        self._rawtime = (session.now() - before) // MILLISECOND
        if framerate > 0:
            session.sleep_until(before + ticks(1 / framerate))
        self._ticked_at = session.clock.now
        self._recent.append(self._ticked_at - before)
        # Whole milliseconds that add up to the true time: 16, 17, 17, 16, ...
        self._time = self._ticked_at // MILLISECOND - before // MILLISECOND
        return self._time

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._time

    def get_rawtime(self) -> int:
        return self._rawtime

    def get_fps(self) -> float:
        return len(self._recent) * 1000 * MILLISECOND / sum(self._recent) if self._recent else 0.0
