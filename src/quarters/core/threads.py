"""The program's threads. They take turns on game time, in an order that a replay repeats.

The main thread is also the scheduler: whenever it waits, it runs the others, each on a stack of its
own. Only the main thread lets time pass, so a driver always finds the program paused there.
"""

import math
from collections.abc import Callable
from itertools import count
from operator import attrgetter
from typing import Any, Protocol

from quarters.core.clock import MILLISECOND, SECOND, Clock
from quarters.core.host import Stop
from quarters.core.leaving import ENDS_ALL

# Work is loop passes and calls in the program's own source. After a slice of it, a thread lets the
# others run. Many slices without a wait cost game time, so that a loop which waits for another
# thread ends, and one that only spins does not hold the game up.
SLICE = 4000
FREE_SLICES, CHEAP_SLICES = 10, 100
CHEAP, DEAR = MILLISECOND, 4 * MILLISECOND
MOST_THREADS = 2000
_DUE_FIRST = attrgetter("wake", "turn")


class Switch(Protocol):
    """Runs code on a stack of its own, on which it can be paused in the middle of a loop."""

    def resume(self) -> None:
        """From outside: run the code until it pauses or ends."""

    def pause(self) -> None:
        """From inside: hand back to whoever has resumed it."""


class NoSecondStackError(RuntimeError):
    """A thread must wait, in a browser that cannot suspend it."""


class Thread:
    """What the scheduler knows of a thread. The program sees `threading`'s objects instead."""

    def __init__(self, ident: int) -> None:
        self.ident = ident
        self.stack: Switch | None = None
        self.wake: float = 0  # the tick from which it can go on
        self.turn = 0  # of two that are due together, the one that has waited longer is first
        self.slices = 0  # since it last waited for time to pass
        self.has_waited = True  # since it last ended a frame
        self.is_cancelled = False
        self.errand: Callable[[], Any] | None = None
        self.on_end: list[Callable[[], object]] = []


class Threads:
    """The scheduler. `Session` has one, and `_thread` is built on it."""

    def __init__(self, clock: Clock, pass_time: Callable[[int], None]) -> None:
        self._clock, self._pass_time = clock, pass_time
        self._idents, self._turns = count(2), count()
        self._work = 0
        self._ending: BaseException | None = None
        self.main = self.current = Thread(1)
        self.others: list[Thread] = []
        # Without one, a thread runs to its end when it is started, and cannot wait.
        self.new_stack: Callable[[Callable[[], None]], Switch] | None = None
        self.why_no_stack = ""
        self.may_switch: Callable[[], bool] = lambda: True
        self.on_deadlock: Callable[[], None] = lambda: None

    @property
    def is_any_due(self) -> bool:
        """Whether one of the others will go on without being woken."""
        return any(each.wake < math.inf for each in self.others)

    def start(self, work: Callable[[], object]) -> Thread:
        """It begins when the current thread next waits. `work` deals with its own errors."""
        if len(self.others) >= MOST_THREADS:
            raise RuntimeError("can't start new thread")
        thread = Thread(next(self._idents))

        def live() -> None:
            try:
                if not thread.is_cancelled:
                    work()
            except ENDS_ALL as ending:
                self._ending = self._ending or (None if thread.is_cancelled else ending)
            finally:
                self.others.remove(thread)
                for tell in thread.on_end:
                    tell()

        self.others.append(thread)
        self.wake(thread)
        if self.new_stack:
            thread.stack = self.new_stack(live)
        else:
            self._as(thread, live)
        return thread

    def wake(self, thread: Thread) -> None:
        thread.wake, thread.turn = self._clock.now, next(self._turns)

    def cancel(self, thread: Thread) -> None:
        """It gets `Stop` where it waits, and wherever it would wait from now on."""
        thread.is_cancelled = True
        self.wake(thread)

    def end(self, threads: list[Thread]) -> None:
        """For the main thread. Their `finally` blocks run now."""
        for thread in threads:
            if thread in self.others and thread.stack:
                thread.is_cancelled = True
                self._run(thread)

    def block(self, until: float) -> None:
        """Lets the others run until this tick, or until the current thread is woken."""
        me, began = self.current, self._clock.now
        me.wake, me.turn = max(until, began), next(self._turns)
        if me is self.main:
            self._schedule(me)
        else:
            self._pause(me)
        if self._clock.now > began:
            me.slices = 0

    def on_main(self, errand: Callable[[], Any]) -> Any:
        """For a call that only the main thread's stack may make."""
        me = self.current
        if me is self.main or not me.stack:
            return errand()
        results = []
        me.errand = lambda: results.append(errand())
        self._pause(me)
        return results[0]

    def count_work(self) -> bool:
        """The loader puts a call of this into each loop and function. It is always true."""
        self._work += 1
        if self._work >= SLICE:
            self._work = 0
            if self.others and self.may_switch():
                self._end_slice(self.current)
        return True

    def _end_slice(self, me: Thread) -> None:
        slices = me.slices = me.slices + 1
        if me.stack or me is self.main or slices > CHEAP_SLICES:
            cost = 0 if slices <= FREE_SLICES else CHEAP if slices <= CHEAP_SLICES else DEAR
            self.block(self._clock.now + cost)
            me.slices = slices

    def _pause(self, me: Thread) -> None:
        if not me.stack:
            raise NoSecondStackError(self.why_no_stack)
        if not me.is_cancelled:
            me.stack.pause()
        if me.is_cancelled:
            raise Stop

    def _schedule(self, me: Thread) -> None:
        while True:
            first = min((me, *self.others), key=_DUE_FIRST)
            if first.wake == math.inf:
                self.on_deadlock()
                self._pass_time(self._clock.now + SECOND)
            elif first.wake > self._clock.now:
                self._pass_time(int(first.wake))
            elif first is me:
                return
            else:
                self._run(first)

    def _run(self, thread: Thread) -> None:
        assert thread.stack
        self._as(thread, thread.stack.resume)
        while errand := thread.errand:
            # The errand may wait in its turn, which must not disturb the main thread's own wait.
            main, thread.errand, thread.wake = self.main, None, math.inf
            self.main = self.current = Thread(thread.ident)
            try:
                errand()
            finally:
                self.main = self.current = main
            self._as(thread, thread.stack.resume)

    def _as(self, thread: Thread, go_on: Callable[[], None]) -> None:
        earlier, self.current = self.current, thread
        try:
            go_on()
        finally:
            self.current = earlier
        if ending := self._ending:
            self._ending = None
            raise ending
