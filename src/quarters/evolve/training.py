"""Runs the lesson's genetic algorithm on a program, one generation at a time.

The pilot depends only on the program and the seed. Each generation seeds its own chance, and the
work is cut into the same jobs however many workers there are, each with a fresh program.
"""

import random
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace

from quarters.content.games.evolution import genetic
from quarters.content.games.evolution.genetic import Genome
from quarters.core.settings import Settings
from quarters.evolve.progress import Generation, Progress, Standing, fingerprint
from quarters.evolve.rounds import Result, Rounds
from quarters.pilots.pilot import Pilot
from quarters.project.manifest import piloting_of
from quarters.project.project import Project

PILOTS_A_JOB = 4
# One lucky round can make a pilot its generation's best. The champion is decided on more rounds,
# which are the same in every generation, and evolution ends only after many more.
EXAM = (2, 6)  # jobs, and rounds in each
FINAL = (4, 25)


def play_rounds(
    project: Project, settings: Settings, genomes: Sequence[Genome], seeds: Sequence[int]
) -> list[list[Result]]:
    """A worker's job: each pilot plays each round."""
    with Rounds(project, settings) as rounds:
        policies = [Pilot.of(each, rounds.piloting).policy(rounds.piloting) for each in genomes]
        return [[rounds.play(policy, seed) for seed in seeds] for policy in policies]


class Training:
    """Breeds each generation and has the workers try it out, for `quarters evolve`."""

    def __init__(self, project: Project, settings: Settings, executor: Executor) -> None:
        self._project = replace(project, origin=None)  # a folder means nothing on other machines
        self._settings = settings
        self._executor = executor
        self._piloting = piloting_of(project.files)

    def first(self, seed: int) -> Progress:
        genetic.dice.seed(f"{seed} 0")
        size = len(self._piloting.actions), len(self._piloting.observations)
        return self._judge(seed, genetic.first_generation(*size), None)

    def after(self, past: Progress) -> Progress:
        genetic.dice.seed(f"{past.seed} {len(past.history)}")
        return self._judge(past.seed, genetic.next_generation(past.ranked), past)

    def _judge(self, seed: int, population: list[Genome], past: Progress | None) -> Progress:
        history = past.history if past else []
        seeds = _seeds(f"{seed} rounds {len(history)}", self._piloting.rounds)
        starts = range(0, len(population), PILOTS_A_JOB)
        results = self._play([(population[at : at + PILOTS_A_JOB], seeds) for at in starts])
        fitnesses = [genetic.fitness([each.reward for each in row]) for row in results]
        ranked = genetic.rank(population, fitnesses)
        champion, standing = Pilot.of(ranked[0], self._piloting), self._examine(seed, ranked[0])
        if past and past.standing.merit >= standing.merit:
            champion, standing = past.champion, past.standing
        history = [*history, Generation(max(fitnesses), sum(fitnesses) / len(fitnesses))]
        return Progress(fingerprint(self._project), seed, ranked, history, champion, standing)

    def _examine(self, seed: int, genome: Genome) -> Standing:
        results = self._sit(genome, f"{seed} exam", *EXAM)
        reward = genetic.fitness([each.reward for each in results])
        goals = sum(each.has_reached_goal for each in results) / len(results)
        is_perfect = goals == 1 and all(
            each.has_reached_goal for each in self._sit(genome, f"{seed} final", *FINAL)
        )
        return Standing(reward, goals, is_perfect)

    def _sit(self, genome: Genome, name: str, jobs: int, rounds: int) -> list[Result]:
        rows = self._play([([genome], _seeds(f"{name} {job}", rounds)) for job in range(jobs)])
        return [result for row in rows for result in row]

    def _play(self, jobs: list[tuple[list[Genome], list[int]]]) -> list[list[Result]]:
        futures = [
            self._executor.submit(play_rounds, self._project, self._settings, *job) for job in jobs
        ]
        return [row for future in futures for row in future.result()]


def _seeds(name: str, count: int) -> list[int]:
    chance = random.Random(name)
    return [chance.getrandbits(53) for _ in range(count)]
