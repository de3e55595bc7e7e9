"""Runs a `Game` in a second worker, for browsers without JSPI.

Without JSPI a worker has only one stack, so a check and its game cannot take turns in it. The page
carries each call to the game's worker, and its outcome back.
"""

import pickle
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, NoReturn, Self

from quarters.browser_api.requests import Request
from quarters.core.settings import Settings
from quarters.drivers.game import Game
from quarters.hosts.browser.link import the_link
from quarters.project.project import Project
from quarters.recordings.recorder import Recorder
from quarters.runtime.switching import Switch

_numbers = count()


class RemoteGame:
    """Stands for a `Game` in the check's worker, and forwards each call to the real one."""

    def __init__(
        self, project: Project, settings: Settings, new_recorder: Callable[[], Recorder]
    ) -> None:
        self._number = next(_numbers)
        self._send((project, settings, new_recorder))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __getattr__(self, name: str) -> Any:
        if isinstance(getattr(Game, name), property):
            return self._call("__getattribute__", name)
        return partial(self._call, name)

    def close(self) -> None:
        the_link().ask("game", game=self._number)

    def _call(self, name: str, /, *arguments: object, **keywords: object) -> Any:
        return self._send((name, arguments, keywords))

    def _send(self, request: object) -> Any:
        is_open, reply = the_link().ask("game", [pickle.dumps(request)], game=self._number)
        if not is_open:
            raise RuntimeError("This game has been closed.")
        value, error = pickle.loads(reply)
        if error:
            raise error
        return value


class _GoOn(BaseException):
    """Leaves the pause from within which a step was asked for."""


class _ServedGame(Game):
    """The real `Game` behind a `RemoteGame`.

    The program cannot be suspended here, so the check's calls are answered from inside its pauses.
    """

    _is_paused = False

    def serve(self) -> NoReturn:
        outcome: tuple[object, Exception | None] = (None, None)
        while True:
            try:
                reply = pickle.dumps(outcome)
            except Exception as error:
                reason = f"In this browser, a check can get only plain values from a game: {error}"
                reply = pickle.dumps((None, TypeError(reason)))
            name, arguments, keywords = pickle.loads(the_link().ask("reply", [reply])[1])
            try:
                outcome = getattr(self, name)(*arguments, **keywords), None
            except Exception as error:
                outcome = None, error

    def resume(self) -> None:
        self._execute()

    def pause(self) -> None:
        self._run.surroundings.leave()
        self._is_paused = True
        try:
            with suppress(_GoOn):
                self.serve()
        finally:
            self._is_paused = False
            self._run.surroundings.enter()

    def _new_switch(self) -> Switch:
        return self

    def _advance(self, frame_goal: float, time_goal: float) -> None:
        if self._is_paused:
            self._host.frame_goal, self._host.time_goal = frame_goal, time_goal
            raise _GoOn
        super()._advance(frame_goal, time_goal)


def serve(description: str, parts: Iterable[Any]) -> None:
    project, settings, new_recorder = pickle.loads(Request(description, parts).payload)
    _ServedGame(project, settings, recorder=new_recorder()).serve()
