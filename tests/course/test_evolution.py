"""What the lesson says of each stage and variant is so, and it flies the real lander's rules."""

import random

import pytest

from quarters.checking.exercise import open_exercise
from quarters.checking.judge import judge
from quarters.checking.player import Player
from quarters.project.manifest import piloting_of
from quarters.project.project import Project, open_project
from rig.pilots import Hands
from rig.solutions import ONE_CUT

NUMBERS = "lander.x, lander.height, lander.drift, lander.fall"
KEYS = {"wait": None, "brake": "up", "left": "left", "right": "right"}


def evolve(game, generations):
    """Without drawing. Gives each generation's landings."""
    game.eval("globals().update(speed=moon.MOST_FRAMES)")
    return [game.eval("fly_all(), landings(), breed(), launch()")[1] for _ in range(generations)]


@pytest.mark.parametrize(
    ("x", "height", "drift", "end"),
    [(200, 400, 9, "lost"), (300, 80.2, 1, "won"), (300, 80.2, 5, "lost"), (30, 70, 150, "lost"),
     (690, 200, 20, "lost")],
)  # fmt: skip
def test_a_flight_is_the_real_landers_to_the_last_bit(start, open_game, x, height, drift, end):
    lesson, real = start("evolution", "pilot"), open_game("lander")
    real.step()
    place = f"Lander(drift={drift}, x={x}, height={height})"
    real.eval(f"globals().update(state='flying', lander={place})")
    lesson.eval(f"globals().update(lander=moon.{place})")
    piloting, chance, hands = (
        piloting_of(open_project("lander").files),
        random.Random(1),
        Hands(real),
    )
    seen = ", ".join(each.source for each in piloting.observations.values())
    assert lesson.eval("moon.COMMANDS") == list(piloting.actions)
    while real.eval("state") == "flying":
        command = chance.choice(list(KEYS)) if real.eval("lander.frames") > 8 else "wait"
        hands.hold(KEYS[command])
        real.step()
        lesson.eval(f"moon.fly(lander, {command!r})")
        assert lesson.eval(f"lander.state, {NUMBERS}") == real.eval(f"state, {NUMBERS}")
        assert lesson.eval("moon.observe(lander)") == real.eval(f"[{seen}]")
        assert lesson.eval("moon.is_done(lander)") == real.eval(piloting.end.source)
    assert real.eval("state") == end
    assert lesson.eval("moon.reward(lander)") == pytest.approx(real.eval(piloting.reward.source))


def test_the_figures_pilot_brakes(start):
    genome = [1, 1, 0, 0, 0, -1, -2, 0, 0, 0, 0, 1, 0, 0, 0, -1]
    lander = "moon.Lander(height=180, fall=-100, drift=10)"
    assert start("evolution", "pilot").eval(f"decide({genome}, {lander})") == "brake"


@pytest.mark.slow
@pytest.mark.parametrize(("stage", "learns"), [("ghosts", 0), ("unsorted", 0), ("children", 1)])
def test_only_children_of_the_best_learn_to_land(start, stage, learns):
    assert (evolve(start("evolution", stage), 12)[-1] > 10) == learns


@pytest.mark.slow
def test_all_ghosts_show_above_the_plot_and_the_champion_races_and_takes_over(start):
    game = start("evolution")
    assert sum((each.width, each.height) == pytest.approx((20, 30)) for each in game.drawn()) == 80
    while not game.eval("first_landing"):
        game.step(10)
    assert game.time < 10 and any(text.startswith("First landing") for text in game.texts())
    evolve(game, 8)
    game.tap("r")
    game.step()
    gold = [each for each in game.drawn() if (each.kind, each.color) == ("line", (255, 225, 90))]
    assert len(gold) == game.eval("len(bests)") and gold[-1].y < gold[0].y
    assert game.eval("player == rival and player is not rival")
    game.wait(6)
    game.wait(5)
    assert "You: crashed" in game.texts() and game.eval("rival.state") == "won"

    game.tap("r")
    game.wait(1.5)
    game.key_down("right")
    game.step(10)
    assert game.eval("player.command, player.drift > 9") == ("right", True)
    game.tap("space")
    game.wait(10)
    assert any(text.startswith("You and the champion: landed") for text in game.texts())


def test_without_mutation_no_gene_is_new(start):
    game = start("evolution", variants=["copies"])
    genes = "{gene for genome in population for gene in genome}"
    first = game.eval(genes)
    evolve(game, 3)
    assert game.eval(genes) < first


@pytest.mark.long
@pytest.mark.parametrize(
    ("variant", "least", "most"), [("earth", 30, 80), ("copies", 70, 80), ("blind", 0, 10)]
)
def test_how_many_land_after_twenty_generations(start, variant, least, most):
    assert least <= evolve(start("evolution", variants=[variant]), 20)[-1] <= most


def test_the_algorithm_can_be_handed_in_alone_under_any_name():
    exercise = open_exercise("evolution/one-cut")
    alone = Project("ada.py", {"ada.py": ONE_CUT.project("evolution").files["genetic.py"]})
    for check in exercise.functions().values():
        assert judge(exercise, check, Player(alone), "en").passed
