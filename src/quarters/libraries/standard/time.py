"""`time`, on game time."""

import time as _time
from typing import Any

from quarters.core.clock import SECOND
from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for


def sleep(seconds: float, /) -> None:
    if not hasattr(seconds, "__float__"):
        raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as an integer")
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    session.sleep(seconds)


def monotonic() -> float:
    return session.now() / SECOND


def monotonic_ns() -> int:
    return session.now() * 10**9 // SECOND


def time() -> float:
    return session.settings.epoch + monotonic()


def time_ns() -> int:
    return int(session.settings.epoch * 10**9) + monotonic_ns()


perf_counter = process_time = thread_time = clock = monotonic
perf_counter_ns = process_time_ns = thread_time_ns = monotonic_ns
timezone = altzone = -session.settings.utc_offset
daylight = 0


def gmtime(seconds: float | None = None, /) -> _time.struct_time:
    return _time.gmtime(time() if seconds is None else seconds)


def localtime(seconds: float | None = None, /) -> _time.struct_time:
    return _time.gmtime((time() if seconds is None else seconds) - timezone)


def mktime(moment: Any, /) -> float:
    import calendar

    return float(calendar.timegm(moment) + timezone)


def strftime(layout: str, moment: Any = None, /) -> str:
    return _time.strftime(layout, moment or localtime())


def asctime(moment: Any = None, /) -> str:
    return _time.asctime(moment or localtime())


def ctime(seconds: float | None = None, /) -> str:
    return asctime(localtime(seconds))


stand_in_for(_time, globals())
