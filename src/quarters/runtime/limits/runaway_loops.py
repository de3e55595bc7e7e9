"""Looks at a program from outside, many times a second, for a loop that has run away."""

import sys
import time
from collections.abc import Callable
from types import FrameType

from quarters.core.messages import Message
from quarters.core.session import Session, places_from

MOST_MEGABYTES = 1000
MOST_COMMANDS = 2_500_000  # without a frame or a wait; more than a full HD screen has pixels
STALLS_AFTER = 4.0  # seconds of work
LONGEST_GAP = 0.5  # between two looks; a longer one is a pause


def memory_since_now() -> Callable[[], int]:
    before = _peak_memory()
    return lambda: _peak_memory() - before


def _peak_memory() -> int:
    """The most bytes that this process has held."""
    if sys.platform == "win32":
        import psutil

        return int(psutil.Process().memory_info().peak_wset)
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )


class RunawayDetector:
    """Decides whether a run takes too much memory or draws without end. Each `Run` has one.

    A loop that only shows nothing for some seconds gets a hint, and may go on.
    """

    def __init__(self, session: Session) -> None:
        self.memory: Callable[[], int] = lambda: 0  # for a run that has its process to itself
        self.signs_of_life = 0
        self._session = session
        self._seen: object = None
        self._printed_before = 0
        self._looked_at = self._stalled_for = 0.0

    def look(self, frame: FrameType | None) -> Message | None:
        """The reason to end the run, if there is one. The frame is the running one."""
        session = self._session
        if len(session.picture.pending) > MOST_COMMANDS:
            return Message(
                "The program drew more than {millions:g} million things without showing a frame, "
                "and was stopped here.",
                millions=MOST_COMMANDS / 1_000_000,
            )
        if self.memory() > MOST_MEGABYTES * 1_000_000:
            return Message(
                "The program took more than {megabytes} MB of memory, and was stopped here. "
                "Look for a list, a text or a drawing that grows for ever.",
                megabytes=MOST_MEGABYTES,
            )
        now, state = time.process_time(), (session.clock.now, session.replies)
        is_busy = state == self._seen and not session.is_waiting
        places = places_from(frame) if is_busy else []
        if not is_busy or any(name.startswith("<frozen importlib") for name, _ in places):
            self._seen, self._stalled_for = state, 0.0
        else:
            self._stalled_for += min(now - self._looked_at, LONGEST_GAP)
        if self._stalled_for < STALLS_AFTER / 2:
            self._printed_before = self.signs_of_life
        self._looked_at = now
        if self._stalled_for > STALLS_AFTER:
            self._stalled_for = 0.0
            session.review()
            # A loop that printed once at its start is silent by now, so look at the second half.
            is_printing = self.signs_of_life > self._printed_before
            session.suspect("keeps_printing" if is_printing else "stalled", places)
        return None
