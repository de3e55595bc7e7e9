"""Within the program's Python, a `Game` that answers the check's calls from inside its pauses."""

from collections.abc import Callable
from typing import Any

from quarters.core.threads import Switch
from quarters.drivers.game import Game
from quarters.runtime.switching import switch_for


class _GoOn(BaseException):
    """Leaves the pause from within which a step was asked for."""


class ServedGame(Game):
    """Changing stacks takes longer than most frames do, and without JSPI it cannot be done at all.

    So each pause calls `serve`, which returns only for a request that needs the driver's stack.
    Without JSPI it never returns, and each game has a worker of its own.
    """

    def __init__(
        self, serve: Callable[[Game], None], suspends: bool, *given: Any, **named: Any
    ) -> None:
        self._serve, self._suspends = serve, suspends
        self._is_serving = False
        super().__init__(*given, **named)

    def resume(self) -> None:
        if self._stacks:
            self._stacks.resume()
        else:
            self._execute()

    def pause(self) -> None:
        self._run.surroundings.leave()
        self._is_serving = True
        try:
            self._serve(self)
        except _GoOn:
            return
        finally:
            self._is_serving = False
            self._run.surroundings.enter()
        assert self._stacks
        self._stacks.pause()

    def close(self) -> None:
        if self._stacks:
            super().close()
        self._is_closed = True  # otherwise the page ends the worker

    def _new_switch(self) -> Switch:
        self._stacks = switch_for(self._execute) if self._suspends else None
        return self

    def _advance(self, frame_goal: float, time_goal: float) -> None:
        if self._is_serving:
            self._require_open()
            self._host.frame_goal, self._host.time_goal = frame_goal, time_goal
            raise _GoOn
        super()._advance(frame_goal, time_goal)
