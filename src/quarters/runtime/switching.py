"""Gives a program, or one of its threads, a stack of its own on which it can be paused."""

import sys
from collections.abc import Callable
from typing import Any

from quarters.core.threads import Switch


def can_switch() -> bool:
    """False in a browser without JSPI."""
    if sys.platform != "emscripten":
        return True
    from pyodide.ffi import can_run_sync

    return bool(can_run_sync())


def switch_for(body: Callable[[], None]) -> Switch:
    return _Suspending(body) if sys.platform == "emscripten" else _Greenlet(body)


class _Greenlet:
    """The `Switch` on the desktop, which runs the program in a greenlet."""

    def __init__(self, body: Callable[[], None]) -> None:
        import greenlet

        self._program = greenlet.greenlet(body)
        self._current = greenlet.getcurrent

    def resume(self) -> None:
        self._program.parent = self._current()
        self._program.switch()

    def pause(self) -> None:
        assert self._program.parent is not None
        self._program.parent.switch()


class _Suspending:
    """The `Switch` in the page.

    In Pyodide each task has its own stack, which can wait for a future by JSPI.
    """

    def __init__(self, body: Callable[[], None]) -> None:
        import asyncio

        from pyodide.ffi import run_sync

        if not can_switch():
            raise RuntimeError("quarters.start needs a browser with JSPI, such as Chrome 137.")
        self._body = body
        self._wait = run_sync
        self._loop = asyncio.get_event_loop()
        self._sleeper: Any = None  # the future that the other side waits for

    def resume(self) -> None:
        if self._sleeper is None:
            self._task = self._loop.create_task(self._run())
        self.pause()

    def pause(self) -> None:
        other, self._sleeper = self._sleeper, self._loop.create_future()
        if other:
            other.set_result(None)
        self._wait(self._sleeper)

    async def _run(self) -> None:
        try:
            self._body()
        except BaseException as error:
            self._sleeper.set_exception(error)
        else:
            self._sleeper.set_result(None)
