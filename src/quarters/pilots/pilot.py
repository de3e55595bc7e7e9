"""A pilot, and the file that holds it. docs/formats.md describes the format."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from operator import mul
from pathlib import Path
from typing import Any

from quarters.core.disk import read_file
from quarters.core.messages import InputError, Message
from quarters.project.pilot_section import Piloting
from quarters.project.project import CONTENT_FOLDER, GAMES

FORMAT = "quarters pilot"
VERSION = 1
TRAINED = CONTENT_FOLDER / "pilots"

Policy = Callable[[Sequence[float]], int]  # from the observations to an action's number


@dataclass(frozen=True)
class Pilot:
    """A trained player: for each action, the weights by which it scores the observations."""

    observations: Sequence[str]
    actions: Mapping[str, Sequence[float]]  # a liking, then a weight for each observation

    @classmethod
    def of(cls, genome: Sequence[float], piloting: Piloting) -> "Pilot":
        size = 1 + len(piloting.observations)
        rows = [genome[first : first + size] for first in range(0, len(genome), size)]
        return cls(list(piloting.observations), dict(zip(piloting.actions, rows, strict=True)))

    def policy(self, piloting: Piloting) -> Policy:
        """Goes by names, so game.toml may have gained others, or have them in another order."""
        for table, wanted, there in (
            ("observations", self.observations, piloting.observations),
            ("actions", self.actions, piloting.actions),
        ):
            for name in wanted:
                if name not in there:
                    raise InputError(
                        Message(
                            "This pilot is for another game: game.toml has no {place}.",
                            place=f"pilot.{table}.{name}",
                        )
                    )
        numbers = [list(piloting.actions).index(name) for name in self.actions]
        rows = []
        for liking, *weights in self.actions.values():
            named = dict(zip(self.observations, weights, strict=True))
            rows.append((liking, [named.get(name, 0.0) for name in piloting.observations]))

        def choose(seen: Sequence[float]) -> int:
            votes = [sum(map(mul, weights, seen), liking) for liking, weights in rows]
            return numbers[votes.index(max(votes))]

        return choose

    def table(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "observations": list(self.observations),
            "actions": {name: list(row) for name, row in self.actions.items()},
        }


def pilot_file(name: str) -> Path:
    """A game's name stands for the pilot that comes with it, unless a file has that name."""
    path = Path(name)
    return TRAINED / f"{name}.pilot" if name in GAMES and not path.is_file() else path


def is_pilot(start: bytes) -> bool:
    """By the first bytes of a file."""
    return start.lstrip().startswith(b"{") and f'"{FORMAT}"'.encode() in start


def trained_pilot(game: str) -> Pilot:
    return read_pilot(game, read_file(TRAINED / f"{game}.pilot"))[0]


def read_pilot(name: str, data: bytes | str) -> tuple[Pilot, dict[str, Any]]:
    """The pilot, and the whole of its file."""
    try:
        table = json.loads(data)
    except (ValueError, RecursionError):
        raise damaged(name) from None
    if not isinstance(table, dict) or table.get("format") != FORMAT:
        raise damaged(name)
    if table.get("version") != VERSION:
        raise InputError(
            Message(
                "{name} is a pilot of version {version}, but this Quarters knows only {known}.",
                name=name,
                version=repr(table.get("version")),
                known=VERSION,
            )
        )
    observations, actions = table.get("observations"), table.get("actions")
    if not (
        isinstance(observations, list)
        and all(isinstance(each, str) for each in observations)
        and isinstance(actions, dict)
        and actions
        and all(are_numbers(row, 1 + len(observations)) for row in actions.values())
    ):
        raise damaged(name)
    return Pilot(observations, actions), table


def are_numbers(row: object, count: int) -> bool:
    return (
        isinstance(row, list)
        and len(row) == count
        and all(isinstance(each, int | float) and -math.inf < each < math.inf for each in row)
    )


def damaged(name: str) -> InputError:
    return InputError(Message("{name} is not a pilot's file, or it is damaged.", name=name))
