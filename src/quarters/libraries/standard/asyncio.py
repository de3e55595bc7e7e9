"""Python's own `asyncio`, on an event loop that waits in game time."""

import functools
from collections.abc import Coroutine
from types import SimpleNamespace
from typing import Any, NoReturn

from quarters.core.clock import SECOND, ticks
from quarters.core.leaving import ENDS_ALL
from quarters.core.messages import Message
from quarters.core.threads import Thread
from quarters.libraries.current import own_copy, report, session
from quarters.libraries.reach import refusal
from quarters.libraries.standard import hash_in_order

__instead__ = asyncio = own_copy("asyncio")
FREE_TURNS = 100  # of the loop without a wait; further ones cost game time, so that timers come
TELL_AFTER = 1  # seconds, in which nobody has asked for the error that ended a task
_sleepers: dict[Any, int] = {}


class EventLoop(asyncio.BaseEventLoop):  # type: ignore[name-defined,misc]
    """It is its own selector, and has no sockets to select from."""

    def __init__(self, *selector: object) -> None:
        super().__init__()
        self._selector, self._clock_resolution = self, 1 / SECOND
        self._turns = 0
        self._sleeper: Thread | None = None
        self._ending: BaseException | None = None

    def __del__(self) -> None:
        """It holds nothing that must be closed."""

    def time(self) -> float:
        return session.clock.now / SECOND

    def select(self, timeout: float | None) -> list[object]:
        if ending := self._ending:
            self._ending = None
            raise ending
        if _sleepers and timeout is None:
            _wake_first_sleeper()
            return []
        self._turns = self._turns + 1 if timeout == 0 else 0
        if self._turns > FREE_TURNS:
            session.now()
        elif timeout is not None and timeout > 0 and not session.threads.others:
            session.sleep_until(session.clock.now + max(1, ticks(timeout)))
        elif timeout != 0:
            self._sleeper = session.threads.current
            seconds = timeout and max(timeout, 1 / SECOND)
            session.wait_until_woken(lambda: not self._sleeper, seconds)
            self._sleeper = None
        return []

    def create_task(self, coro: Any, **options: Any) -> Any:
        task = super().create_task(coro, **options)
        session.tasks.live[coro] = None
        task.add_done_callback(self._note_end)
        return task

    def default_exception_handler(self, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if isinstance(error, ENDS_ALL):
            self._ending = error
        elif error:
            report(error)

    def _note_end(self, task: Any) -> None:
        session.tasks.live.pop(task.get_coro(), None)
        if isinstance(task._exception, ENDS_ALL):
            self._ending = None if session.stopping else task._exception
        elif task._exception and session.settings.edition == 1:
            self._ending = task._exception
        elif task._exception:
            # Python says so only when the task is deleted, which a learner might never see.
            self.call_later(
                TELL_AFTER, lambda: report(task._exception) if task._log_traceback else None
            )

    def _process_events(self, events: object) -> None:
        """There are none."""

    def _write_to_self(self) -> None:
        if sleeper := self._sleeper:
            self._sleeper = None
            session.threads.wake(sleeper)

    def _refuse(self, *given: object, **named: object) -> NoReturn:
        raise refusal(Message("In Quarters, asyncio has no sockets, processes or signals."))

    create_connection = create_server = create_datagram_endpoint = _refuse
    subprocess_exec = subprocess_shell = add_signal_handler = add_reader = add_writer = _refuse


@functools.wraps(asyncio.sleep)
async def sleep(delay: float, result: Any = None) -> Any:
    session.rest() if delay > 0 else session.now()
    if session.settings.edition > 1:
        return await asyncio.tasks.sleep(delay, result)
    await _in_line(session.clock.now + (max(1, ticks(delay)) if delay > 0 else 0))
    return result


def _in_line(moment: int) -> Any:
    """A recording of edition 1 needs its tasks woken one at a time, in the order of their times."""
    coroutine, future = asyncio.current_task().get_coro(), asyncio.Future()
    session.tasks.live[coroutine] = session.tasks.live.pop(coroutine, None)
    _sleepers[future] = moment
    return future


def _wake_first_sleeper() -> None:
    future = min(_sleepers, key=_sleepers.__getitem__)
    if (moment := _sleepers.pop(future)) > session.clock.now and not future.done():
        session.sleep_until(moment)
    if not future.done():
        future.set_result(None)


def _future_at(moment: int) -> Any:
    if not asyncio._get_running_loop():
        return None
    if session.settings.edition == 1:
        return _in_line(moment)
    return asyncio.tasks.sleep((moment - session.clock.now) / SECOND)


def _current_loop(policy: Any) -> Any:
    """As before Python 3.14, the first call makes one."""
    if policy._local._loop is None and not vars(policy._local).get("_set_called"):
        policy.set_event_loop(EventLoop())
    if policy._local._loop is None:
        raise RuntimeError("There is no current event loop in this thread.")
    return policy._local._loop


def _run_top_level(program: Coroutine[Any, Any, Any]) -> None:
    """A program that awaits at its top level has a loop already, and may yet call `run`."""
    run = asyncio.run

    def run_within(*given: Any, **named: Any) -> Any:
        outer = asyncio._get_running_loop()
        asyncio._set_running_loop(None)
        try:
            return run(*given, **named)
        finally:
            asyncio._set_running_loop(outer)

    asyncio.run = run_within
    run(program)


_events = asyncio.events
_policy = type(
    (getattr(_events, "_get_event_loop_policy", None) or _events.get_event_loop_policy)()
)
_policy._loop_factory, _policy.get_event_loop = EventLoop, _current_loop
hash_in_order(asyncio.Future)
# Ctrl-C is the driver's.
asyncio.runners.signal = SimpleNamespace(
    SIGINT=2, getsignal=lambda number: 0, default_int_handler=1
)
vars(asyncio).update(
    sleep=sleep,
    EventLoop=EventLoop,
    SelectorEventLoop=EventLoop,
    __load_submodule__=own_copy,
    __run_top_level__=_run_top_level,
)
session.tasks.future_at = _future_at
