"""pygame.time, on game time."""

from collections import deque

from quarters.core.clock import MILLISECOND, ticks
from quarters.core.timers import Timer
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import video
from quarters.libraries.pygame.events import Event, queue

__getattr__ = missing_from("pygame.time")

_timers: dict[int, Timer] = {}


class Pace:
    """A frame without a wait costs time, so that a loop without one has a speed. But a game that
    sets its own pace often updates the display several times in a turn, and those are free."""

    SPARE, MOST = 4, 200

    def __init__(self) -> None:
        self._free = self._flips = 0

    def waited(self) -> None:
        self._free, self._flips = min(self._flips + self.SPARE, self.MOST), 0

    def flip(self) -> None:
        self._flips += 1
        if 1 < self._flips <= self._free:
            session.sleep_until(session.clock.now)
        session.end_frame()


pace = Pace()


def get_ticks() -> int:
    return session.now() // MILLISECOND


def wait(milliseconds: int, /) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError("delay requires one integer argument")
    session.sleep(milliseconds / 1000)
    if milliseconds > 0:
        pace.waited()
    return max(0, milliseconds)


delay = wait


def set_timer(event: Event | int, millis: int, loops: int = 0) -> None:
    posted = event if isinstance(event, Event) else Event(event)
    if posted.type in _timers:
        _timers.pop(posted.type).active = False

    def fire() -> None:
        nonlocal loops
        queue.post(Event(posted.type, posted.dict))
        loops -= 1
        timer.active = loops != 0

    if millis > 0:
        period = ticks(millis / 1000)
        timer = _timers[posted.type] = queue.timers.add(session.clock.now + period, fire, period)


def _end_timers() -> None:
    while _timers:
        _timers.popitem()[1].active = False


video.on_quit.append(_end_timers)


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
            pace.waited()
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

    def __repr__(self) -> str:
        return f"<Clock(fps={self.get_fps():.2f})>"
