"""The program's coroutines. One that awaits at its top level needs no event loop of asyncio's."""

from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterator
from contextlib import suppress
from types import FrameType
from typing import Any

from quarters.core.host import Stop

AnyCoroutine = Coroutine[Any, Any, Any]


class _Until:
    def __init__(self, moment: int) -> None:
        self.moment = moment

    def __await__(self) -> Generator["_Until", None, None]:
        yield self


class Tasks:
    """Knows where the coroutines stand, and runs a lone one."""

    def __init__(self, sleep_until: Callable[[int], None]) -> None:
        self._sleep_until = sleep_until
        self.live: dict[AnyCoroutine, None] = {}
        # While an event loop runs, this gives a future that is done at a tick.
        self.future_at: Callable[[int], Awaitable[None] | None] = lambda moment: None

    def until(self, moment: int) -> Awaitable[None]:
        return self.future_at(moment) or _Until(moment)

    def frames(self) -> Iterator[FrameType]:
        """Where the suspended ones stand, each from its outermost call to its innermost."""
        awaited: Any
        for awaited in self._suspended():
            while frame := getattr(awaited, "cr_frame", None):
                yield frame
                awaited = awaited.cr_await

    def stop(self) -> None:
        """A stop that comes between the tasks passes them by. This lets their `finally` run."""
        for coroutine in self._suspended():
            with suppress(Stop, Exception):
                coroutine.throw(Stop())
        self.live.clear()

    def run(self, coroutine: AnyCoroutine) -> None:
        self.live[coroutine] = None
        with suppress(StopIteration):
            wish = coroutine.send(None)
            while True:
                if isinstance(wish, _Until):
                    self._sleep_until(wish.moment)
                    wish = coroutine.send(None)
                else:
                    wish = coroutine.throw(TypeError(f"Quarters cannot wait for {wish!r}."))

    def _suspended(self) -> list[AnyCoroutine]:
        return [each for each in self.live if not getattr(each, "cr_running", True)]
