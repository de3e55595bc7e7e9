"""Tries game.toml's [pilot] section on the program, so that a fault shows before training does."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from quarters.core.messages import InputError, Message
from quarters.core.settings import Settings
from quarters.evolve.rounds import Rounds
from quarters.project.project import Project

ROUNDS = 2  # the second begins with a reset
DECISIONS = 120


class Moment(NamedTuple):
    """What the [pilot] section's expressions give at one point of a round."""

    has_ended: bool
    reward: float
    seen: Sequence[float]


def check_expressions(project: Project, settings: Settings) -> None:
    """Only as far as a round's beginning."""
    with Rounds(project, settings, watched=True) as rounds:
        _begin(rounds, 0)


def check_piloting(project: Project, settings: Settings | None = None) -> None:
    with Rounds(project, settings, watched=True) as rounds:
        piloting = rounds.piloting
        in_full = _trace(rounds)
    shortcut = piloting.tick or piloting.draw
    if shortcut is None:
        return
    with Rounds(project, settings) as rounds:
        if _trace(rounds) != in_full:
            raise InputError(
                Message(
                    "game.toml, {place}: With this shortcut the game goes differently than in "
                    "its own loop. Only drawing may be left out.",
                    place=shortcut.place,
                )
            )


def _begin(rounds: Rounds, seed: int) -> None:
    rounds.begin(seed)
    rounds.in_turn(rounds.instruments.check_names)
    for action in range(len(rounds.piloting.actions)):
        rounds.in_turn(rounds.instruments.keys, action)


def _trace(rounds: Rounds) -> list[Moment]:
    chance = random.Random(0)
    actions = range(len(rounds.piloting.actions))
    moments: list[Moment] = []
    for seed in range(ROUNDS):
        _begin(rounds, seed)
        while len(moments) < (seed + 1) * DECISIONS and rounds.frames_left and not rounds.has_ended:
            rounds.step(chance.choice(actions))
            moments.append(Moment(rounds.has_ended, rounds.reward, rounds.seen))
        rounds.has_reached_goal()
    return moments
