"""A Game that is driven frame by frame, millions of times."""

import math
import sys
from collections.abc import Callable, Sequence
from types import FrameType, FunctionType
from typing import Any

from quarters.core.events import Event
from quarters.core.host import Stream
from quarters.core.settings import Settings
from quarters.drivers.game import Game, ProgramError
from quarters.pilots.instruments import fault_of, function_of
from quarters.project.pilot_section import Expression
from quarters.project.project import Project
from quarters.runtime.limits.watchdog import PATIENCE

_STUB = """
def outer({cells}):
    def draw(*arguments, **keywords):
        if False:
            return [{cells}]
        {body}
    return draw
"""
_END_FRAME = "__quarters_end_frame__"


class SteppedGame(Game):
    """A faster `Game` for `Rounds`.

    Between `take_turn` and `end_turn` the program's surroundings stay in place, so that a frame
    costs no more than two switches of the stack.
    """

    def __init__(self, project: Project, settings: Settings) -> None:
        super().__init__(project, settings)
        self.innermost: FrameType | None = None
        self.names = self._run.globals

    def take_turn(self) -> None:
        self._run.surroundings.enter()
        self._watchdog.arm(PATIENCE)

    def end_turn(self) -> None:
        self._watchdog.disarm()
        self._run.surroundings.leave()

    def send(self, events: Sequence[Event]) -> None:
        self._host.queued += events

    def next_frame(self) -> bool:
        """Whether the program goes on."""
        self._has_started = True
        self._host.frame_goal = 0
        self._switch.resume()
        # What game.toml calls from the driver's side may end frames, but cannot pause.
        self._host.frame_goal = math.inf
        if self._outcome is None:
            return True
        if self._outcome.error:
            raise ProgramError(self._outcome.report.rstrip()) from self._outcome.error
        return False

    def ticker(self, tick: Expression, period: int) -> Callable[[], bool]:
        """Takes the place of `next_frame`: the program's loop stays paused, and the statements
        do its work."""
        host, skip_frame = self._host, self._run.session.skip_frame
        statements = function_of(tick, self.names)

        def next_frame() -> bool:
            host.progress += 1
            skip_frame(period)
            try:
                statements()
            except Exception as error:
                raise fault_of(tick, error) from error
            return True

        return next_frame

    def measure_frame(self) -> int:
        """Play two frames, and give the ticks that the second took."""
        self.next_frame()
        before = self._run.session.frame_ended_at
        self.next_frame()
        return self._run.session.frame_ended_at - before

    def reseed(self, seed: int) -> None:
        self._run.session.flush()  # with a ticker, nothing else does
        self.names["__builtins__"]["__import__"]("random").seed(seed)

    def skip(self, draw: FunctionType) -> None:
        """Empty the function itself, because a library may hold it already as a handler."""
        ends_frame = False
        frame = self.innermost
        while frame:
            ends_frame |= frame.f_code is draw.__code__
            frame = frame.f_back
        self.names["__builtins__"][_END_FRAME] = self._run.session.end_frame
        cells = draw.__code__.co_freevars  # new code must have as many as the old
        made: dict[str, Any] = {}
        exec(_STUB.format(cells=", ".join(cells), body=f"{_END_FRAME}()" * ends_frame), made)
        draw.__code__ = made["outer"](*cells).__code__

    def _pause(self) -> None:
        self.innermost = sys._getframe(1)
        self._switch.pause()

    def _write(self, stream: Stream, text: str) -> None:
        """Nobody reads what thousands of rounds print."""
