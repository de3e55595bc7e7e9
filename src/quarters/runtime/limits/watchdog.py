"""Interrupts a program that never gives control back."""

import sys
import threading
import time
from collections.abc import Callable
from types import FrameType

from quarters.core.host import Stop
from quarters.core.messages import Message

PATIENCE = 10.0  # seconds of real time
LOOK_EVERY = 0.05
AGAIN_AFTER = 0.5


def stalled(seconds: float) -> Message:
    return Message(
        "The program showed no frame for {seconds:g} seconds, and was stopped here.",
        seconds=seconds,
    )


def out_of_time(seconds: float) -> Message:
    return Message(
        "The program was still running after {seconds:g} seconds, and was stopped here.",
        seconds=seconds,
    )


def interrupt(thread: int, error: type[BaseException] | None = Stop) -> None:
    """Raise the error at the thread's next instruction. None takes back one that is on its way."""
    import ctypes

    raised = ctypes.py_object(error) if error else None
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), raised)


class Watchdog:
    """A thread that raises `Stop` in a program which has made no progress for some seconds.

    It calls `on_timeout` first. It also interrupts when `look`, which is shown the running frame,
    says so. In the page it does nothing, because the page ends the whole worker.
    """

    def __init__(
        self,
        progress: Callable[[], object],
        on_timeout: Callable[[], None],
        look: Callable[[FrameType | None], bool] = lambda frame: False,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._clock = clock
        self._look = look
        self._progress = progress
        self._on_timeout = on_timeout
        self._lock = threading.Lock()
        self._target: int | None = None
        self._seconds = 0.0
        self._deadline = 0.0
        self._is_watching = False
        self._has_fired = False

    def arm(self, seconds: float) -> None:
        with self._lock:
            self._target, self._seconds = threading.get_ident(), seconds
            self._deadline = self._clock() + seconds
            if not self._is_watching and sys.platform != "emscripten":
                self._is_watching = True
                threading.Thread(target=self._watch, daemon=True).start()

    def disarm(self) -> None:
        with self._lock:
            if self._has_fired and self._target:
                interrupt(self._target, None)
            self._target, self._has_fired = None, False

    def _watch(self) -> None:
        seen = self._progress()
        while True:
            time.sleep(LOOK_EVERY)
            with self._lock:
                now = self._clock()
                if self._target is None:
                    self._is_watching = False
                    return
                if self._look(sys._current_frames().get(self._target)):
                    self._deadline, seen = now, self._progress()
                if self._progress() != seen:
                    seen, self._deadline = self._progress(), now + self._seconds
                elif now >= self._deadline:
                    self._on_timeout()
                    self._has_fired, self._deadline = True, now + AGAIN_AFTER
                    interrupt(self._target)
