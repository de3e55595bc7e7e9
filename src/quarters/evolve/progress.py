"""How far an evolution has come. It is kept in the pilot's file, so that it can go on."""

import hashlib
import json
from dataclasses import dataclass
from typing import NamedTuple

from quarters.content.games.evolution.genetic import Genome
from quarters.core.program_files.finding import MANIFEST
from quarters.pilots.pilot import Pilot, are_numbers, damaged, read_pilot
from quarters.project.project import Project


class Generation(NamedTuple):
    """The best and the mean fitness of one generation."""

    best: float
    mean: float


class Standing(NamedTuple):
    """How a pilot did in the exam."""

    reward: float  # the mean
    goals: float  # the share of rounds in which it reached the goal
    is_perfect: bool  # it reached it in all, and then in all rounds of the final

    @property
    def merit(self) -> tuple[bool, float, float]:
        return self.is_perfect, self.goals, self.reward


@dataclass(frozen=True)
class Progress:
    """The state of an evolution after a generation: all that `Training` needs to go on."""

    program: str  # its fingerprint
    seed: int
    ranked: list[Genome]  # the last generation, the best first
    history: list[Generation]
    champion: Pilot
    standing: Standing

    def text(self) -> str:
        evolution = {
            "program": self.program,
            "seed": self.seed,
            "exam": self.standing._asdict(),
            "history": self.history,
            "population": self.ranked,
        }
        fields = {**self.champion.table(), "evolution": evolution}
        lines = [f" {json.dumps(key)}: {json.dumps(value)}" for key, value in fields.items()]
        return "{\n" + ",\n".join(lines) + "\n}\n"


def read_progress(name: str, data: bytes) -> Progress:
    pilot, table = read_pilot(name, data)
    try:
        past = table["evolution"]
        exam, ranked, history = past["exam"], past["population"], past["history"]
        standing = Standing(*(exam[field] for field in Standing._fields))
        genes = len(pilot.actions) * (1 + len(pilot.observations))
        if not (
            isinstance(past["seed"], int)
            and are_numbers(list(standing), len(standing))
            and ranked
            and all(are_numbers(genome, genes) for genome in ranked)
            and history
            and all(are_numbers(row, 2) for row in history)
        ):
            raise damaged(name)
        generations = [Generation(*row) for row in history]
        return Progress(past["program"], past["seed"], ranked, generations, pilot, standing)
    except (KeyError, TypeError):
        raise damaged(name) from None


def fingerprint(project: Project) -> str:
    """Of the code and game.toml. Other files come and go: high scores, plots, pilots."""
    digest = hashlib.sha256()
    for name in sorted(project.files):
        if name.endswith(".py") or name in (MANIFEST, project.entry):
            digest.update(hashlib.sha256(project.files[name].replace(b"\r\n", b"\n")).digest())
    return digest.hexdigest()
