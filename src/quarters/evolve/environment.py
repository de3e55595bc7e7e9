"""A program with a [pilot] section, as a Gymnasium environment."""

import os
from array import array
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from quarters.evolve.checking import check_piloting
from quarters.evolve.rounds import Rounds
from quarters.project.project import open_project

Observation = NDArray[Any]
OBSERVATION_TYPES = ("state", "pixels")
_FLOAT = np.dtype(np.float32)
_LARGEST = np.finfo(_FLOAT).max


class ProgramEnv(gymnasium.Env[Observation, np.int64]):
    """Offers `Rounds` through Gymnasium's interface. `quarters.gym` registers it."""

    metadata = {"render_modes": ["human", "rgb_array"], "render_fps": 60}  # noqa: RUF012

    def __init__(
        self,
        program: "str | os.PathLike[str]",
        obs_type: str = "state",
        render_mode: str | None = None,
    ) -> None:
        for name, value, choices in (
            ("obs_type", obs_type, OBSERVATION_TYPES),
            ("render_mode", render_mode, (None, *self.metadata["render_modes"])),
        ):
            if value not in choices:
                raise ValueError(f"{name} must be one of {choices}, not {value!r}.")
        project = open_project(program)
        check_piloting(project)
        self.render_mode = render_mode
        self._sees_pixels = obs_type == "pixels"
        self._is_watched = self._sees_pixels or bool(render_mode)
        self._project = project
        self._rounds = rounds = Rounds(project, watched=self._is_watched)
        self._actions = len(rounds.piloting.actions)
        self._window: Any = None
        self._history: list[tuple[int, array[int]]] = []  # each round's seed and actions
        self.action_space = spaces.Discrete(self._actions)
        self.metadata = {**self.metadata, "render_fps": self._measure_pace()}
        if self._sees_pixels:
            self.observation_space = spaces.Box(0, 255, self._picture().shape, np.uint8)
        else:
            self.observation_space = spaces.Box(-_LARGEST, _LARGEST, (len(rounds.seen),))
        rounds.close()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:
            self._rounds.close()  # game.toml's reset may leave traces of the rounds before
        self._begin(int(self.np_random.integers(2**63)))
        return self._observe(), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        rounds = self._rounds
        if not 0 <= (number := int(action)) < self._actions:
            raise ValueError(f"The action must be from 0 to {self._actions - 1}, not {action}.")
        before = rounds.reward
        if rounds.frames_left and not rounds.has_ended:
            rounds.step(number)
            self._history[-1][1].append(number)
        elif not rounds.has_begun:
            raise gymnasium.error.ResetNeeded("Call reset() before step().")
        seen = self._observe() if self._is_watched else np.array(rounds.seen, _FLOAT)
        if rounds.frames_left and not rounds.has_ended:
            return seen, rounds.reward - before, False, False, {}
        info = {"is_success": rounds.has_reached_goal()} if rounds.piloting.goal else {}
        return seen, rounds.reward - before, rounds.has_ended, not rounds.has_ended, info

    def render(self) -> Any:
        if self.render_mode == "human":
            from quarters.evolve.watching import Watcher

            self._window = self._window or Watcher(self.metadata["render_fps"])
            self._window.show(self._rounds.game.screenshot())
        return self._picture() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        self._rounds.close()
        if self._window:
            self._window.close()
        self._window = None

    def __getstate__(self) -> dict[str, Any]:
        """A paused program cannot be copied, so a copy plays all its rounds again."""
        history = self._history * self._rounds.has_begun
        return {**vars(self), "_rounds": None, "_window": None, "_history": history}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _history=[])
        self._rounds = Rounds(self._project, watched=self._is_watched)
        for seed, actions in state["_history"]:
            self._begin(seed)
            self._history[-1][1].extend(actions)
            for action in actions:
                self._rounds.step(action)

    def _begin(self, seed: int) -> None:
        if not (self._rounds.has_begun and self._rounds.piloting.reset):  # it starts anew
            self._history = []
        self._history.append((seed, array("H")))
        self._rounds.begin(seed)

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._picture() if self._sees_pixels else np.array(self._rounds.seen, _FLOAT)

    def _picture(self) -> Observation:
        return np.array(self._rounds.game.screenshot().convert("RGB"))

    def _measure_pace(self) -> int:
        """Steps in a second of game time, as a round begins."""
        rounds = self._rounds
        rounds.begin(0)
        seconds = 0.0
        for _ in range(3):  # the first frames of a program may be longer or shorter
            before = rounds.game.time
            if rounds.frames_left and not rounds.has_ended:
                rounds.step(0)
                seconds = rounds.game.time - before
        return max(1, round(1 / seconds)) if seconds else 60
