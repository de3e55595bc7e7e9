"""Coroutines on game time. One that waits yields the tick at which it wants to go on."""

from collections.abc import Callable, Coroutine, Generator, Iterator
from contextlib import suppress
from types import FrameType
from typing import Any

from quarters.core.clock import Clock
from quarters.core.host import Stop


class Until:
    """Awaiting this lets other tasks run until the given tick."""

    def __init__(self, moment: int) -> None:
        self.moment = moment

    def __await__(self) -> Generator["Until", None, None]:
        yield self


class Task:
    def __init__(self, coroutine: Coroutine[Any, Any, Any], wake: int) -> None:
        self.coroutine = coroutine
        self.wake = wake
        self.awaited: Task | None = None
        self._done = False
        self._value: Any = None

    def done(self) -> bool:
        return self._done

    def result(self) -> Any:
        return self._value

    def cancel(self) -> None:
        self.coroutine.close()
        self.finish(None)

    def finish(self, value: Any) -> None:
        self._done, self._value = True, value

    def __await__(self) -> Generator["Task", None, Any]:
        if not self._done:
            yield self
        return self._value


class Tasks:
    """An error in any task ends the run at once: a learner should not have to hunt for it."""

    def __init__(self, clock: Clock, sleep_until: Callable[[int], None]) -> None:
        self._clock = clock
        self._sleep_until = sleep_until
        self._waiting: list[Task] = []

    def start(self, coroutine: Coroutine[Any, Any, Any]) -> Task:
        task = Task(coroutine, self._clock.now)
        self._waiting.append(task)
        return task

    def suspended(self) -> list[Coroutine[Any, Any, Any]]:
        return [task.coroutine for task in self._waiting if not task.done()]

    def frames(self) -> Iterator[FrameType]:
        """Where the suspended tasks stand, each from its outermost call to its innermost."""
        awaited: Any
        for awaited in self.suspended():
            while frame := getattr(awaited, "cr_frame", None):
                yield frame
                awaited = awaited.cr_await

    def stop(self) -> None:
        """A stop that comes between the tasks passes them by. This lets their `finally` run."""
        for coroutine in self.suspended():
            with suppress(Stop, Exception):
                coroutine.throw(Stop())

    def run(self, coroutine: Coroutine[Any, Any, Any]) -> Any:
        main = self.start(coroutine)
        while not main.done():
            is_alone = self._waiting == [main] and not main.awaited  # as in most games
            task = main if is_alone else self._next()
            if task.wake > self._clock.now:
                self._sleep_until(task.wake)
            self._advance(task)
        return main.result()

    def _next(self) -> Task:
        self._waiting = [task for task in self._waiting if not task.done()]
        ready = [task for task in self._waiting if not task.awaited or task.awaited.done()]
        if not ready:
            raise RuntimeError("The tasks are all waiting for one another.")
        return min(ready, key=lambda each: each.wake)

    def _advance(self, task: Task) -> None:
        self._waiting.remove(task)
        try:
            wish = task.coroutine.send(None)
        except StopIteration as stop:
            task.finish(stop.value)
            return
        if isinstance(wish, Task):
            task.awaited = wish
        elif isinstance(wish, Until):
            task.awaited, task.wake = None, wish.moment
        else:
            task.coroutine.throw(TypeError(f"Quarters cannot wait for {wish!r}."))
        self._waiting.append(task)
