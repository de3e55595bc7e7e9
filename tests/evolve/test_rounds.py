import re

import pytest

import quarters
from quarters.core.messages import InputError
from quarters.evolve.checking import check_piloting
from quarters.evolve.rounds import Rounds
from quarters.project.project import GAMES, open_project
from rig.catching import PROGRAM, manifest

STAY, LEFT, RIGHT = range(3)


def follow(seen):
    return RIGHT if seen[0] > 0 else LEFT if seen[0] < 0 else STAY


@pytest.fixture
def rounds_of(project, cleanup):
    def make(source=PROGRAM, watched=False, **changes):
        folder = project(source, manifest(**changes))
        return cleanup.enter_context(Rounds(open_project(folder), watched=watched))

    return make


@pytest.mark.parametrize(
    "changes", [{}, {"reset": None}, {"draw": None}, {"tick": '"update()"'}], ids=str
)
def test_a_good_pilot_catches_an_apple_every_twelve_frames(rounds_of, changes):
    rounds = rounds_of(goal='"caught == 4"', **changes)
    assert [rounds.play(follow, seed) for seed in range(3)] == [(4, True)] * 3
    assert rounds.play(lambda seen: LEFT, 1) == (0, False)
    assert rounds.has_ended


def test_a_round_depends_on_its_seed_and_not_on_the_rounds_before(rounds_of):
    rounds, apples = rounds_of(), []
    for seed in (1, 2, 3, 1):
        rounds.begin(seed)
        apples.append(rounds.seen[0])
        rounds.step(LEFT)
    assert apples[0] == apples[3] and len(set(apples)) > 1


@pytest.mark.parametrize(("watched", "drawn"), [(False, 1), (True, 50)])
def test_drawing_is_skipped_unless_someone_looks(rounds_of, watched, drawn):
    rounds = rounds_of(watched=watched)
    rounds.play(follow, 1)
    assert rounds.game.eval("drawn") == drawn


IN_A_FUNCTION = """
import pygame

class Painter:
    def draw(self, screen):
        super().__init__()
        screen.fill("black")
        pygame.display.flip()

def main():
    screen, painter = pygame.display.set_mode((50, 50)), Painter()
    presses = frames = 0
    while frames < 11:
        presses += sum(event.type == pygame.KEYDOWN for event in pygame.event.get())
        frames += 1
        painter.draw(screen)

pygame.init()
main()
"""
OVER_LOCALS = {
    "reward": '"presses"',
    "end": '"False"',
    "reset": None,
    "draw": '"Painter.draw"',
    "observations__apple": '"math.sqrt(frames)"',
}


@pytest.mark.parametrize(
    ("changes", "presses"),
    [({}, 1), ({"taps": '["left"]'}, 10), ({"taps": '["left"]', "every": 3}, 4)],
)
def test_a_key_stays_down_unless_it_is_tapped(rounds_of, changes, presses):
    """The names are locals, the skipped method ends the frame, and the program ends the round."""
    rounds = rounds_of(IN_A_FUNCTION, **OVER_LOCALS, **changes)
    assert [rounds.play(lambda seen: LEFT, seed).reward for seed in (1, 2)] == [presses] * 2


def test_terms_serve_observations_and_actions_and_stay_out_of_the_program(rounds_of):
    rounds = rounds_of(
        terms__gap='"apple - basket"',
        terms__height='"gap > 0"',
        observations__apple='"gap"',
        actions__stay="\"'Right' if height else 'Left' if gap else None\"",
    )
    assert rounds.play(lambda seen: STAY, 1).reward == 4
    assert rounds.game.eval("height, 'gap' in globals()") == (11, False)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"reward": '"caught +"'}, "pilot.reward: SyntaxError"),
        ({"reward": '"cought"'}, "pilot.reward: NameError: name 'cought'"),
        ({"reward": "3"}, "pilot.reward: This must be Python code in quotes"),
        ({"reward": None}, "pilot.reward: This is missing"),
        ({"rewards": '"1"'}, "pilot.rewards: [pilot] has no such key"),
        ({"end": '"missed.count"'}, "pilot.end: AttributeError"),
        ({"end": '"True"'}, "pilot.end: No round began"),
        ({"end": '"missed > 99 and oops"'}, 'pilot.end: The program has nothing named "oops"'),
        ({"goal": '"1 / 0"'}, "pilot.goal: ZeroDivisionError"),
        ({"observations__b": '"str(apple)"'}, "pilot.observations.b: ValueError: '"),
        ({"observations__b": '"[apple]"'}, "pilot.observations.b: ValueError"),
        ({"observations__b": '"math.nan"'}, "pilot.observations.b: ValueError: nan"),
        ({"observations__b": '"1 / (height - 5)"'}, "pilot.observations.b: ZeroDivisionError"),
        ({"observations__apple": None, "observations": "[]"}, "observations: This must be a table"),
        ({"actions__fire": '["fire"]'}, "pilot.actions.fire: There is no key named 'fire'"),
        ({"actions__fire": "\"'fire'\""}, "pilot.actions.fire: There is no key named 'fire'"),
        ({"actions__fire": '"space"'}, 'actions.fire: The program has nothing named "space"'),
        ({"terms__a": '"b"', "terms__b": '"1"'}, 'terms.a: The program has nothing named "b"'),
        ({"terms__if": '"1"'}, "pilot.terms.if: This is not a Python name"),
        ({"start": '"space"'}, "pilot.start: This must be a list of keys"),
        ({"every": "0"}, "pilot.every: This must be a whole number"),
        ({"frames": "true"}, "pilot.frames: This must be a whole number"),
        ({"reset": '"new_game()"'}, "pilot.reset: NameError"),
        ({"draw": '"screen.clear"'}, "pilot.draw: TypeError"),
        ({"draw": '"update"'}, "pilot.draw: With this shortcut the game goes differently"),
        ({"tick": '"update(); update()"'}, "pilot.tick: With this shortcut"),
        ({"tick": '"updat()"'}, "pilot.tick: NameError"),
        ({"tick": '"from math import *"'}, "pilot.tick: SyntaxError"),
    ],
    ids=str,
)
def test_a_mistake_is_named_by_its_key(project, changes, said):
    with pytest.raises(InputError, match=re.escape(said)):
        check_piloting(open_project(project(PROGRAM, manifest(**changes))))


def test_the_programs_own_failure_is_reported_as_such(rounds_of):
    rounds = rounds_of(PROGRAM.replace("height -= 1", "height -= 1 + 0 // (height - 5)"))
    with pytest.raises(quarters.ProgramError, match=r"main\.py, line 18"):
        rounds.play(follow, 1)


@pytest.mark.parametrize("name", GAMES)
def test_each_game_goes_the_same_way_with_its_shortcuts(name):
    check_piloting(open_project(name))
