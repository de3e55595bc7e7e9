"""Python's own `threading`, on our `_thread`."""

from contextlib import suppress
from typing import Any

from quarters.core.clock import ticks
from quarters.libraries.current import own_copy, report, session
from quarters.libraries.standard.thread import passes_on_endings

__instead__ = threading = own_copy("threading")


def excepthook(args: Any, /) -> None:
    if not issubclass(args.exc_type, SystemExit):
        report(args.exc_value)


def _start_on_a_timer(timer: Any) -> None:
    """Without a second stack, a Timer's function runs while the game waits."""

    def fire() -> None:
        with suppress(SystemExit):
            if not timer.finished.is_set():
                timer.function(*timer.args, **timer.kwargs)
        timer.finished.set()

    def await_end() -> None:
        while pending.active and not (timer.daemon or timer.finished.is_set()):
            session.sleep(0.01)

    pending = session.background_timers.add(session.clock.now + max(1, ticks(timer.interval)), fire)
    timer.is_alive = timer.isAlive = lambda: not timer.finished.is_set()
    session.before_exit.append(await_end)


_make_invoke_excepthook = threading._make_invoke_excepthook
threading._make_invoke_excepthook = lambda: passes_on_endings(_make_invoke_excepthook())
threading.excepthook = threading.__excepthook__ = excepthook
threading.Thread.isAlive = threading.Thread.is_alive  # until Python 3.9
if not session.threads.new_stack:
    threading.Timer.start = _start_on_a_timer
session.before_exit.append(threading._shutdown)
