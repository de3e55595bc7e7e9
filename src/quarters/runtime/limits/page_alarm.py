"""Does the watchdog's job in the page, which has no threads.

The page raises a signal regularly, and its handler looks at the running program.
"""

import signal
from collections.abc import Callable
from functools import cache
from types import FrameType

from quarters.core.host import Stop


def look_often(look: Callable[[FrameType | None], bool]) -> Callable[[], int]:
    """Interrupts the program when `look` says so. Gives a measure of Python's memory."""

    import quarters_worker  # a snapshot of Python must hold nothing of a worker's

    def ring(number: int, frame: FrameType | None) -> None:
        # A look that gives a hint outlasts the next ring.
        signal.signal(number, lambda *details: None)
        try:
            if look(frame):
                raise Stop
        finally:
            signal.signal(number, ring)

    signal.signal(signal.SIGALRM, ring)
    quarters_worker.alarm.start(signal.SIGALRM.value)
    return lambda: int(quarters_worker.alarm.memory())


def work_done() -> int:
    """Since `look_often`, in the unit of `allowance.WORK_A_SECOND`."""
    return int(_counter()())


@cache
def _counter() -> Callable[[], int]:
    """Looking it up costs many times what calling it does."""
    import quarters_worker

    return quarters_worker.alarm.work  # type: ignore[no-any-return]
