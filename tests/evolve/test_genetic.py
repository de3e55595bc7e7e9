import statistics
from collections import Counter

import pytest

from quarters.content.games.evolution import genetic
from quarters.pilots.pilot import Pilot
from quarters.project.manifest import piloting_of
from quarters.project.project import open_project


@pytest.fixture(autouse=True)
def seeded():
    genetic.dice.seed(1)


def test_the_action_with_the_most_votes_wins():
    genome = [1, 0, 0, 0, 2, -1]  # always 1; twice the first less the second
    assert [genetic.choose(genome, seen) for seen in ([1, 0], [1, 2], [0, -2])] == [1, 0, 1]


def test_a_stored_pilot_chooses_as_the_lesson_does():
    piloting = piloting_of(open_project("lander").files)
    for genome in genetic.first_generation(4, 3):
        policy = Pilot.of(genome, piloting).policy(piloting)
        seen = [genetic.dice.gauss(0, 2) for _ in range(3)]
        assert policy(seen) == genetic.choose(genome, seen)


def test_the_better_half_has_fifteen_of_sixteen_children():
    parents = Counter(genetic.select([["good"], ["bad"]])[0] for _ in range(4000))
    assert parents["good"] / 4000 == pytest.approx(15 / 16, abs=0.02)


def test_a_child_has_half_its_genes_from_each_parent_and_a_share_of_them_changed():
    child = genetic.crossover([0] * 4000, [1] * 4000)
    assert set(child) == {0, 1} and sum(child) == pytest.approx(2000, abs=120)
    changes = [
        new - old for new, old in zip(genetic.mutate(child), child, strict=True) if new != old
    ]
    assert len(changes) / 4000 == pytest.approx(genetic.MUTATION_RATE, abs=0.03)
    assert statistics.stdev(changes) == pytest.approx(genetic.MUTATION_SIZE, abs=0.03)


def test_the_best_never_gets_worse_and_finds_a_target():
    population, bests = genetic.first_generation(2, 2), []
    for _ in range(30):
        fitnesses = [-sum(abs(gene - 2) for gene in genome) for genome in population]
        bests.append(max(fitnesses))
        population = genetic.next_generation(genetic.rank(population, fitnesses))
    assert len(population) == genetic.POPULATION
    assert bests == sorted(bests) and bests[0] < -5 and bests[-1] > -0.5
