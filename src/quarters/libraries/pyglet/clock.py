"""pyglet.clock, on game time."""

from collections.abc import Callable
from typing import Any

from quarters.core.clock import REFRESH, SECOND, ticks
from quarters.core.timers import Timer, Timers
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from

Scheduled = Callable[..., object]

timers = Timers()
_scheduled: list[tuple[Scheduled, Timer]] = []


def _add(function: Scheduled, seconds: float, repeats: bool, args: Any, kwargs: Any) -> None:
    if not callable(function):
        raise TypeError(f"Schedule a function, without brackets after its name, not {function!r}.")
    period = max(1, ticks(seconds)) if seconds > 0 else REFRESH
    last = session.clock.now

    def call() -> None:
        nonlocal last
        # Whole periods, so that reading the clock never shows in a sprite's movement.
        periods, last = max(1, round((session.clock.now - last) / period)), session.clock.now
        function(periods * period / SECOND, *args, **kwargs)

    timer = timers.add(last + period, call, period if repeats else None)
    _scheduled[:] = [*(entry for entry in _scheduled if entry[1].active), (function, timer)]


def schedule(func: Scheduled, *args: Any, **kwargs: Any) -> None:
    _add(func, 0, True, args, kwargs)


def schedule_interval(func: Scheduled, interval: float, *args: Any, **kwargs: Any) -> None:
    _add(func, interval, True, args, kwargs)


schedule_interval_soft = schedule_interval


def schedule_once(func: Scheduled, delay: float, *args: Any, **kwargs: Any) -> None:
    _add(func, delay, False, args, kwargs)


def unschedule(func: Scheduled) -> None:
    for function, timer in _scheduled:
        if function == func:
            timer.active = False


def get_fps() -> float:
    return SECOND / REFRESH


get_frequency = get_fps
__getattr__ = missing_from("pyglet.clock")
