"""What becomes of a thread: it runs at once, to its end, and the game then goes on.

Most threads in games are there so that a sound does not hold the game up. Once a thread has
started a sound it may therefore wait, on a clock of its own, and its further sounds are played when
the game reaches their time. Any other wait needs a real thread.
"""

import sys
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any

from quarters.core.clock import MILLISECOND, SECOND
from quarters.core.commands import CLIP_LOAD, PLAY, STOP, Command
from quarters.core.messages import Message
from quarters.core.timers import Timer
from quarters.libraries.current import program_modules, report, session
from quarters.libraries.reach import refusal

LONGEST = 3 * 3600 * SECOND  # music on an endless loop is planned this far ahead
MOST_WAITS = 5000
MOST_LINES = 2_000_000


class _NeedsARealThread(BaseException):
    pass


class _GoesOnForEver(BaseException):
    pass


class InlineThread:
    def __init__(self, work: Callable[[], object]) -> None:
        self._voices: set[int] = set()
        self._planned: list[Timer] = []
        self._started = self.ends_at = session.clock.now
        self._waits = self._lines = 0
        outer, tracer = session.detour, sys.gettrace()
        session.flush()
        session.detour = self
        sys.settrace(self._trace)
        try:
            work()
        except _NeedsARealThread as wish:
            raise _no_real_threads().with_traceback(wish.__traceback__) from None
        except (_GoesOnForEver, SystemExit):
            pass  # ends only the thread
        except Exception as error:
            report(error)
        finally:
            sys.settrace(tracer)
            session.flush()
            session.detour = outer
            self.ends_at, session.clock.now = session.clock.now, self._started

    def silence(self) -> None:
        for timer in self._planned:
            timer.active = False
        session.mixer.pending += [(STOP, voice) for voice in sorted(self._voices)]
        self.ends_at = session.clock.now

    def sift(self, commands: list[Command]) -> list[Command]:
        self._voices.update(command[1] for command in commands if command[0] == PLAY)
        if session.clock.now - self._started < MILLISECOND:
            return commands
        if later := [command for command in commands if command[0] != CLIP_LOAD]:
            send = partial(session.mixer.pending.extend, later)
            self._planned.append(session.background_timers.add(session.clock.now, send))
        return [command for command in commands if command[0] == CLIP_LOAD]

    def wait(self, moment: int) -> None:
        session.flush()
        if not self._voices:
            raise _NeedsARealThread
        self._waits += 1
        session.clock.advance_to(moment)
        if self._waits > MOST_WAITS or moment - self._started > LONGEST:
            raise _GoesOnForEver

    def _trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        """Counts the program's lines, to notice a loop that waits for the game to go on."""
        if frame.f_builtins is not vars(program_modules["builtins"]):
            return None
        self._lines += 1
        if self._lines > MOST_LINES:
            raise _NeedsARealThread
        return self._trace


def _no_real_threads() -> Exception:
    return refusal(
        Message(
            "Quarters has no real threads: a thread may play sounds, but cannot wait or loop "
            "beside the game. Do this work in the game's loop, or from a timer such as "
            "threading.Timer or turtle's ontimer."
        ),
        RuntimeError,
    )


def wait_for(is_done: Callable[[], object], timeout: float | None) -> bool:
    """Lets game time pass, in which a timer or the player may bring it about."""
    deadline = None if timeout is None else session.clock.now + timeout * SECOND
    while not is_done():
        if deadline is not None and session.clock.now >= deadline:
            return False
        session.sleep(0.01)
    return True
