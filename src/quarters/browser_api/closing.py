"""The page's Stop, which closes a game as a window's close button does.

The game gets its library's quit event and a moment to act on it, without waiting in real time.
Then `Stop` is raised, which runs its `finally` blocks. Without a window, that happens at once.
"""

import math
import sys
import time
from types import FrameType

from quarters.core.clock import SECOND
from quarters.core.events import Event
from quarters.core.session import places_from
from quarters.hosts.browser.host import BrowserHost
from quarters.hosts.browser.link import Link
from quarters.runtime.run import Outcome, Run

# A game that ignores the quit event plays on unseen, so this is as little as a slow game needs.
FRAMES_TO_QUIT = 3
LEAST_GAME_TIME = 3 * SECOND // 10
MOST_GAME_TIME = 3 * SECOND
# Seconds of real time without a wait. After the first, a program will see no quit event.
STUCK_AFTER = 1.0
WORK_TO_SAVE = 3.0


class Closing:
    """Carries out the page's Stop for one run. `live_run.py` makes one for each."""

    def __init__(self, link: Link, host: BrowserHost, run: Run) -> None:
        self._link, self._host, self._run = link, host, run
        self._began: tuple[int, int] | None = None  # the frame and the tick
        self._interrupt_at = math.inf
        self._has_ended = False
        link.on_close = self._begin
        host.while_closing = self._stop_if_due
        host.on_unanswered = run.stop

    def look(self, frame: FrameType | None) -> bool:
        """Called from outside while the program works. True if it must be interrupted."""
        if self._has_ended:
            return False
        # While the program waits, the signal can find Pyodide's event loop, which cannot be paused.
        place = self._place_of(frame)
        if place:
            self._link.listen_for_close()
        if self._began is None:
            return self._run.look(frame)
        if time.perf_counter() < self._interrupt_at or not place:
            return False
        self._interrupt_at = time.perf_counter() + WORK_TO_SAVE  # for its `finally`
        self._run.stop()
        return True

    def end(self, outcome: Outcome) -> Outcome:
        """The program has ended. The result has only an error that the learner should hear of."""
        self._has_ended = True
        if self._began is None:
            return outcome
        # Many programs stumble on their way out, drawing into a window that is gone. The libraries
        # have errors of their own for that, and any other is a mistake in the code that saves.
        error = outcome.error
        is_builtin = isinstance(error, Exception) and type(error).__module__ == "builtins"
        return outcome if is_builtin and not isinstance(error, RuntimeError) else Outcome()

    def _begin(self) -> None:
        session, now = self._run.session, time.perf_counter()
        is_stuck = not session.is_waiting and now > self._host.waited_at + STUCK_AFTER
        self._interrupt_at = now if is_stuck else now + WORK_TO_SAVE
        self._began = session.frame, session.clock.now
        # A coroutine that waits is on no stack, and is further in than whatever runs it.
        awaiting = [*session.tasks.frames()] if session.is_waiting else []
        places = map(self._place_of, [*reversed(awaiting), sys._getframe()])
        place = next(filter(None, places), None)
        self._link.post("closing", place=place, isStuck=is_stuck, isWaiting=session.is_waiting)
        if session.picture.screen is not None:
            self._host.injected.append(Event("quit"))
        else:
            self._run.stop()

    def _stop_if_due(self, until: int) -> None:
        assert self._began
        frames, ticks = self._run.session.frame - self._began[0], until - self._began[1]
        if ticks > MOST_GAME_TIME or (frames >= FRAMES_TO_QUIT and ticks > LEAST_GAME_TIME):
            self._run.stop()

    def _place_of(self, frame: FrameType | None) -> dict[str, object] | None:
        """The innermost of the program's own lines. There is none while Quarters starts or ends."""
        sources = self._run.sources
        for file, line in places_from(frame):
            if file in sources:
                return {"name": sources[file].name, "line": line}
        return None
