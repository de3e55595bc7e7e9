"""`threading`, without real threads: inline_thread.py runs a Thread. A Timer is on game time."""

import threading as _threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from quarters.core import timers as _timers
from quarters.core.clock import ticks as _ticks
from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for
from quarters.libraries.standard.inline_thread import InlineThread, wait_for

_numbers = count(1)
_started: list["Thread"] = []


class Thread:
    def __init__(
        self,
        group: None = None,
        target: Callable[..., object] | None = None,
        name: str | None = None,
        args: Iterable[Any] = (),
        kwargs: Mapping[str, Any] | None = None,
        *,
        daemon: bool | None = None,
    ) -> None:
        self._target, self._args, self._kwargs = target, args, kwargs or {}
        self.ident: int | None = None
        self.name = name or "Thread"
        self.daemon = bool(daemon)
        self._aside: InlineThread | None = None

    def run(self) -> None:
        if self._target:
            self._target(*self._args, **self._kwargs)

    def start(self) -> None:
        if self.ident:
            raise RuntimeError("threads can only be started once")
        self.ident = next(_numbers)
        self._begin()
        _started[:] = [each for each in (*_started, self) if each.is_alive()]

    def _begin(self) -> None:
        self._aside = InlineThread(self.run)

    def is_alive(self) -> bool:
        return self._aside is not None and session.now() < self._aside.ends_at

    def join(self, timeout: float | None = None) -> None:
        wait_for(lambda: not self.is_alive(), timeout)

    def setDaemon(self, daemonic: bool) -> None:
        self.daemon = daemonic

    def getName(self) -> str:
        return self.name

    def isAlive(self) -> bool:
        return self.is_alive()


class Timer(Thread):
    """Its function runs while the game waits, and may itself wait or draw."""

    def __init__(
        self,
        interval: float,
        function: Callable[..., object],
        args: Iterable[Any] | None = None,
        kwargs: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__()
        self.interval, self.function = interval, function
        self.args, self.kwargs = args or (), kwargs or {}
        self._timer: _timers.Timer | None = None

    def run(self) -> None:
        self.function(*self.args, **self.kwargs)

    def _begin(self) -> None:
        due = session.clock.now + max(_ticks(self.interval), _ticks(0.001))
        self._timer = session.background_timers.add(due, self._fire)

    def _fire(self) -> None:
        with suppress(SystemExit):  # ends only the thread
            self.run()

    def cancel(self) -> None:
        if self._timer:
            self._timer.active = False

    def is_alive(self) -> bool:
        return self._timer is not None and self._timer.active


class Event(_threading.Event):
    def wait(self, timeout: float | None = None) -> bool:
        return wait_for(self.is_set, timeout)


class Lock:
    """A real one that is held would never be released, as no other thread runs."""

    def __init__(self) -> None:
        self._lock = _threading.Lock()
        self.release, self.locked = self._lock.release, self._lock.locked

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        patience = 0 if not blocking else None if timeout < 0 else timeout
        return self._lock.acquire(False) or wait_for(lambda: self._lock.acquire(False), patience)

    __enter__ = acquire

    def __exit__(self, *error: object) -> None:
        self.release()


class Semaphore(_threading.Semaphore):
    def acquire(self, blocking: bool = True, timeout: float | None = None) -> bool:
        return wait_for(partial(super().acquire, False), timeout if blocking else 0)

    __enter__ = acquire


class BoundedSemaphore(Semaphore, _threading.BoundedSemaphore): ...


def _outlive_program() -> None:
    # As in Python; but a game that was closed is over, and so is its endless music.
    if session.picture.screen is None:
        wait_for(lambda: not any(each.is_alive() and not each.daemon for each in _started), None)


session.after_main.append(_outlive_program)
stand_in_for(_threading, globals())
