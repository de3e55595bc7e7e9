"""Within the program's Python, ends a game that has done too much work or holds too much memory."""

import math
import time
from collections.abc import Callable
from types import FrameType

from quarters.core.messages import Message
from quarters.core.session import places_from
from quarters.runtime.limits.allowance import WORK_A_SECOND, Limits
from quarters.runtime.limits.page_alarm import look_often, work_done
from quarters.runtime.limits.watchdog import out_of_time, stalled
from quarters.runtime.run import Run

BEAT_EVERY = 0.5  # seconds


class WorkLimit:
    """Counts loop passes and calls, so that the speed of the machine makes no difference.

    `beat` is called regularly while Python works. Inside one long step of C code it is not.
    """

    def __init__(self, beat: Callable[[], None]) -> None:
        self._beat = beat
        self._beat_at = 0.0
        self._run: Run | None = None
        self.limits = Limits()
        self._began = self._allowed = self._progress_at = 0.0
        self._memory = look_often(self._look)

    def allow(self, work: float, **limits: float) -> None:
        """A request begins."""
        self._run, self.limits = None, Limits(**limits)  # type: ignore[arg-type]
        self._began, self._allowed = work_done(), work

    def watch(
        self,
        run: Run,
        cut_off: Callable[[Message], None],
        progress: Callable[[], object],
        patience: float = math.inf,
    ) -> None:
        """`patience` is the seconds' worth of work in which `progress` must change."""
        self._run, self._cut_off, self._progress, self._patience = run, cut_off, progress, patience
        self._seen, self._progress_at = progress(), work_done()

    def finish(self) -> int:
        """The request is answered. The work that it took."""
        self._run = None
        return int(work_done() - self._began)

    def _look(self, frame: FrameType | None) -> bool:
        if time.monotonic() > self._beat_at:
            self._beat_at = time.monotonic() + BEAT_EVERY
            self._beat()
        run = self._run
        # The signal can also find Pyodide's event loop, between a check's turn and the program's.
        if not run or not any(
            name in run.sources or name == "<eval>" for name, _ in places_from(frame)
        ):
            return False
        if why := self._complaint():
            self._cut_off(why)
            return True
        return run.look(frame)

    def _complaint(self) -> Message | None:
        now = work_done()
        if self._progress() != self._seen:
            self._seen, self._progress_at = self._progress(), now
        if now - self._began > self._allowed:
            return out_of_time(self.limits.seconds)
        if now - self._progress_at > self._patience * WORK_A_SECOND:
            return stalled(self._patience)
        if self._memory() > self.limits.megabytes * 1_000_000:
            return self.limits.out_of_memory()
        return None
