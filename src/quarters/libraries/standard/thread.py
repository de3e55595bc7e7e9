"""`_thread`, which is Python 2's `thread`. Python's own `threading` runs on this."""

import _thread
import math
import sys
from collections import deque
from collections.abc import Callable
from typing import Any, NoReturn
from weakref import WeakKeyDictionary

from quarters.core.leaving import ENDS_ALL, HardExit
from quarters.core.threads import Thread
from quarters.libraries.current import report, session

error, TIMEOUT_MAX = RuntimeError, _thread.TIMEOUT_MAX
_threads = session.threads
_main = _threads.current.ident if _threads.current is _threads.main else 1


class lock:
    """Whoever has waited longest gets it next."""

    def __init__(self) -> None:
        self._is_locked = False
        self._waiting: deque[Thread] = deque()

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if timeout != -1 and not blocking:
            raise ValueError("can't specify a timeout for a non-blocking call")
        if timeout != -1 and timeout < 0:
            raise ValueError("timeout value must be a non-negative number")
        if timeout > TIMEOUT_MAX:
            raise OverflowError("timeout value is too large")
        if not self._is_locked:
            self._is_locked = True
            return True
        if not (blocking and timeout):
            return False
        me, waiting = _threads.current, self._waiting
        waiting.append(me)
        try:
            session.wait_until_woken(lambda: me not in waiting, None if timeout < 0 else timeout)
        except BaseException:
            waiting.remove(me) if me in waiting else self.release()
            raise
        if has_timed_out := me in waiting:
            waiting.remove(me)
        return not has_timed_out

    def release(self) -> None:
        if not self._is_locked:
            raise RuntimeError("release unlocked lock")
        if self._waiting:
            _threads.wake(self._waiting.popleft())
        else:
            self._is_locked = False

    def locked(self) -> bool:
        return self._is_locked

    __enter__ = acquire_lock = acquire
    release_lock, locked_lock = release, locked

    def __exit__(self, *error: object) -> None:
        self.release()

    def __repr__(self) -> str:
        return f"<{'un' * (not self._is_locked)}locked _thread.lock object at {id(self):#x}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("cannot pickle '_thread.lock' object")

    def _at_fork_reinit(self) -> None:
        lock.__init__(self)


LockType = allocate_lock = allocate = lock


class _local:
    """Each thread sees attributes of its own."""

    __slots__ = ("__dict__", "__weakref__", "_local__given", "_local__of")

    def __new__(cls, /, *arguments: Any, **keywords: Any) -> "_local":
        if (arguments or keywords) and cls.__init__ is object.__init__:
            raise TypeError("Initialization arguments are not supported")
        self = object.__new__(cls)
        own = WeakKeyDictionary({_threads.current: object.__getattribute__(self, "__dict__")})
        object.__setattr__(self, "_local__of", own)
        object.__setattr__(self, "_local__given", (arguments, keywords))
        return self

    def __getattribute__(self, name: str) -> Any:
        return object.__getattribute__(_for_this_thread(self), name)

    def __setattr__(self, name: str, value: object) -> None:
        object.__setattr__(_for_this_thread(self), name, value)

    def __delattr__(self, name: str) -> None:
        object.__delattr__(_for_this_thread(self), name)


def _for_this_thread(local: _local) -> _local:
    by_thread, me = object.__getattribute__(local, "_local__of"), _threads.current
    is_new = me not in by_thread
    object.__setattr__(local, "__dict__", by_thread.setdefault(me, {}))
    if is_new:
        arguments, keywords = object.__getattribute__(local, "_local__given")
        type(local).__init__(local, *arguments, **keywords)
    return local


def _start(function: Callable[..., object], arguments: Any, keywords: Any) -> Thread:
    if not callable(function):
        raise TypeError("first arg must be callable")

    def work() -> None:
        try:
            function(*arguments, **keywords)
        except ENDS_ALL:
            raise
        except SystemExit:
            pass  # it ends only the thread
        except BaseException as failure:
            report(failure)

    return _threads.start(work)


def start_new_thread(function: Callable[..., object], args: Any, kwargs: Any = None) -> int:
    if not isinstance(args, tuple):
        raise TypeError("2nd arg must be a tuple")
    return _start(function, args, kwargs or {}).ident


start_new = start_new_thread


def get_ident() -> int:
    return _threads.current.ident


get_native_id = get_ident


def exit() -> NoReturn:
    raise SystemExit


def interrupt_main(signum: int = 2) -> NoReturn:
    """No program can catch Ctrl-C in Quarters, so this ends it."""
    raise HardExit


def stack_size(size: int = 0) -> int:
    return 0


def _count() -> int:
    return len(_threads.others)


# The rest is what `threading` asks for: up to Python 3.12 a sentinel, and from 3.13 on a handle.


def daemon_threads_allowed() -> bool:
    return True


_is_main_interpreter = daemon_threads_allowed


def _get_main_thread_ident() -> int:
    return _main


def _set_sentinel() -> lock:
    sentinel = lock()
    _threads.current.on_end.append(lambda: sentinel.release() if sentinel.locked() else None)
    return sentinel


class _ThreadHandle:
    def __init__(self, ident: int | None = None) -> None:
        self.ident = ident
        self._running = lock()
        self._running.acquire()
        self._is_done = False

    def is_done(self) -> bool:
        return self._is_done

    def join(self, timeout: float | None = None) -> None:
        patience = -1 if timeout is None or not 0 <= timeout < math.inf else timeout
        if not self._is_done and self._running.acquire(timeout=patience):
            self._running.release()

    def _set_done(self) -> None:
        if not self._is_done:
            self._is_done = True
            self._running.release()


_make_thread_handle = _ThreadHandle
_awaited_at_exit: list[_ThreadHandle] = []


def start_joinable_thread(
    function: Callable[[], object], handle: _ThreadHandle | None = None, daemon: bool = True
) -> _ThreadHandle:
    known = handle or _ThreadHandle()

    def work() -> None:
        known.ident = get_ident()
        _threads.current.on_end.append(known._set_done)
        function()

    known.ident = _start(work, (), {}).ident
    _awaited_at_exit[:] = [each for each in _awaited_at_exit if not each.is_done()]
    _awaited_at_exit.extend([] if daemon else [known])
    return known


def _shutdown() -> None:
    while _awaited_at_exit:
        _awaited_at_exit.pop().join()


def passes_on_endings(tell: Callable[[Any], None]) -> Callable[[Any], None]:
    """For the function with which `threading` deals with whatever has ended a thread."""

    def tell_or_leave(thread: object) -> None:
        if isinstance(ending := sys.exception(), ENDS_ALL):
            raise ending
        tell(thread)

    return tell_or_leave


__name__ = "_thread"
