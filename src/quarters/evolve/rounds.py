"""Rounds of a real game, decision by decision, as its game.toml describes them."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from types import FunctionType
from typing import Any, NamedTuple, Self, TypeVar

from quarters.core.host import Stop
from quarters.core.messages import InputError, Message
from quarters.core.settings import Settings
from quarters.drivers.game import ProgramError
from quarters.evolve.stepping import SteppedGame
from quarters.pilots.instruments import Instruments
from quarters.pilots.key_presser import KeyPresser
from quarters.pilots.pilot import Policy
from quarters.project.manifest import piloting_of
from quarters.project.project import Project
from quarters.runtime.limits.watchdog import PATIENCE, stalled

MOST_FRAMES_TO_START = 3600
Value = TypeVar("Value")


class Result(NamedTuple):
    """How one round went for a pilot."""

    reward: float
    has_reached_goal: bool


class Rounds:
    """Plays one round of a game after another, for training and for Gymnasium.

    Unless someone watches, the game's drawing is skipped.
    """

    def __init__(
        self, project: Project, settings: Settings | None = None, *, watched: bool = False
    ) -> None:
        self.piloting = piloting_of(project.files)
        self._project = project
        self._settings = settings or Settings()
        self._watched = watched
        self._game: SteppedGame | None = None
        self._reward_at_start = 0.0
        self._more_frames = self.piloting.every - 1
        self.frames_left = 0
        self.has_begun = False
        self.seen: Sequence[float] = []
        self.reward = 0.0  # of this round so far
        self.has_ended = True
        # Changing the surroundings twice would take as long as a tick does.
        is_ticked = self.piloting.tick and not watched
        self.step: Callable[[int], None] = (
            self._step if is_ticked else partial(self.in_turn, self._step)
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def game(self) -> SteppedGame:
        if self._game is None:
            raise RuntimeError("No round has begun.")
        return self._game

    def begin(self, seed: int) -> None:
        if self._game and self.piloting.reset and not self._game.finished:
            self.in_turn(self._reset, seed)
            return
        self.close()
        game = self._game = SteppedGame(self._project, replace(self._settings, seed=seed))
        self._keys = KeyPresser(self.piloting, game.send)
        self.in_turn(self._boot, seed)

    def play(self, policy: Policy, seed: int) -> Result:
        self.begin(seed)
        return self.in_turn(self._play, policy)

    def has_reached_goal(self) -> bool:
        return self.in_turn(self._has_reached_goal)

    def close(self) -> None:
        if self._game:
            self._game.close()
        self._game, self.has_begun, self.has_ended = None, False, True

    def in_turn(self, function: Callable[..., Value], *arguments: Any) -> Value:
        """Call it with the program's surroundings in place."""
        game = self.game
        game.take_turn()
        try:
            return function(*arguments)
        except Stop:
            raise ProgramError(stalled(PATIENCE).text(self._settings.language)) from None
        finally:
            game.end_turn()

    def _boot(self, seed: int) -> None:
        game = self.game
        self.instruments = Instruments(self.piloting, game.names, lambda: game.innermost)
        self._keys.ask_for_round(0)
        self._next_frame: Callable[[], bool] = game.next_frame
        game.next_frame()
        self._await_round()
        if self.piloting.tick:
            period = game.measure_frame()
            if not self._watched:
                self._next_frame = game.ticker(self.piloting.tick, period)
        if self.piloting.draw and not self._watched:
            game.skip(self.instruments.value(self.piloting.draw, self._function))
        self._reset(seed)

    def _reset(self, seed: int) -> None:
        self._keys.hold(())
        if self.piloting.reset:
            self.game.reseed(seed)
            self.instruments.execute(self.piloting.reset)
            self._next_frame()  # or the picture would still be the last round's
        self._await_round()
        self.frames_left = self.piloting.frames
        self.reward, self.has_begun, self.has_ended = 0.0, True, False

    def _await_round(self) -> None:
        """Expressions may fail at first: the program has not made all its things yet."""
        end_fault = other_fault = None
        for waited in range(MOST_FRAMES_TO_START):
            try:
                is_in_play, end_fault = not self.instruments.has_ended(), None
            except InputError as error:
                is_in_play, end_fault = False, error
            if is_in_play and not self.game.finished:
                try:
                    _, self._reward_at_start, self.seen = self.instruments.read()
                    return
                except InputError as error:
                    other_fault = error
            self._keys.ask_for_round(waited)
            if self.game.finished or not self._next_frame():
                break
        raise (
            end_fault
            or other_fault
            or InputError(
                Message(
                    "game.toml, pilot.end: No round began. This must be false while a round is in "
                    "play, and pilot.start must name the keys that begin one."
                )
            )
        )

    def _step(self, action: int) -> None:
        instruments = self.instruments
        self._keys.hold(instruments.keys(action))
        goes_on = self._next_frame()
        self.frames_left -= 1
        if self._more_frames and goes_on:
            goes_on = self._wait_for_decision()
        try:
            self.has_ended, reward, self.seen = instruments.read()
            self.reward = reward - self._reward_at_start
        except InputError:
            # With the round, the things that the expressions name may be gone.
            if goes_on and not instruments.has_ended():
                raise
            self.has_ended = True
            with suppress(InputError):
                self.reward = instruments.reward() - self._reward_at_start
        if not goes_on:
            self.has_ended = True

    def _wait_for_decision(self) -> bool:
        for _ in range(min(self._more_frames, self.frames_left)):
            if self.instruments.has_ended():
                break
            self.frames_left -= 1
            if not self._next_frame():
                return False
        return True

    def _play(self, policy: Policy) -> Result:
        while not self.has_ended and self.frames_left:
            self._step(policy(self.seen))
        return Result(self.reward, self._has_reached_goal())

    def _has_reached_goal(self) -> bool:
        goal = self.piloting.goal
        return bool(goal and self.instruments.value(goal, bool))

    def _function(self, value: object) -> FunctionType:
        function = getattr(value, "__func__", value)
        if (
            not isinstance(function, FunctionType)
            or function.__globals__.get("__builtins__") is not self.game.names["__builtins__"]
            or inspect.iscoroutinefunction(function)
        ):
            raise TypeError(f"{value!r:.60} is not a plain function of the program")
        return function
