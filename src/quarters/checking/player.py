"""`play`, which a check starts its games with."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace

from quarters.core.settings import Settings
from quarters.drivers.game import Game, settings_for
from quarters.project.project import Project, open_project
from quarters.recordings.recorder import Recorder
from quarters.recordings.recording import Recording
from quarters.runtime.limits.watchdog import PATIENCE


class Player:
    """Like `quarters.start`, but seeded, recorded, and by default of the program being checked."""

    def __init__(
        self,
        submission: Project | None,
        language: str = "en",
        new_recorder: Callable[[], Recorder] = lambda: Recorder("headless"),
        patience: float = PATIENCE,
        encoding: str | None = None,
    ) -> None:
        self._encoding = encoding
        self._patience = patience
        self._submission = submission
        self._language = language
        self._new_recorder = new_recorder
        self._open = ExitStack()
        self.latest: Game | None = None

    def __call__(
        self,
        program: "str | os.PathLike[str] | None" = None,
        seed: int | None = 1,
        python: int | None = None,
        draws: Mapping[str, Sequence[object]] | None = None,
        *,
        arcade: int | None = None,
        timeout: float | None = None,
    ) -> Game:
        project = self._submission if program is None else open_project(program, self._encoding)
        if project is None:
            raise ValueError("Name a program: play(PROGRAM), or pytest --program PROGRAM.")
        settings = replace(settings_for(seed, python, draws, arcade), language=self._language)
        settings = replace(settings, encoding=self._encoding)
        self.latest = self._new_game(project, settings, timeout or self._patience)
        return self._open.enter_context(self.latest)

    def _new_game(self, project: Project, settings: Settings, timeout: float) -> Game:
        return Game(project, settings, timeout, recorder=self._new_recorder())

    def close(self) -> None:
        self._open.close()

    def recording(self) -> Recording | None:
        """Of the latest game, which is the one that a failed check was looking at."""
        return self.latest._recording() if self.latest else None
