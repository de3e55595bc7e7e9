import math
import random

import pytest

from rig import pilots


@pytest.fixture
def game(open_game):
    """Started, with no rocks to come."""
    game = open_game("asteroids")
    game.eval("timer.stop()")
    game.click(400, 300)
    game.step()
    return game


def add_rock(game, x, y):
    game.eval(f"rocks.append(Sprite(rock_info, ({x}, {y}), (0, 0)))")


def test_the_splash_names_the_keys_and_nothing_flies_yet(open_game):
    game = open_game("asteroids")
    before = game.screenshot()
    game.wait(3)
    assert before.size == (800, 600)
    assert before != game.screenshot(), "the debris scrolls"
    assert {"ASTEROIDS", "Left and Right: turn", "Up: thrust"} <= set(game.texts())
    assert game.eval("rocks, missiles, 7 / 2") == ([], [], 3.5)


def test_thrust_friction_and_turning(game):
    game.key_down("up")
    game.step(2)
    assert game.eval("ship.vel + ship.pos") == pytest.approx([1.2 * 0.95 + 1.2, 0, 401.2, 300])
    assert game.eval("ship.tile(), thrust_sound._voice.playing") == (1, True)
    game.key_up("up")
    game.key_down("left")
    game.step(3)
    assert game.eval("ship.angle") == pytest.approx(-0.3)
    assert game.eval("ship.tile(), thrust_sound._voice.playing") == (0, False)


def test_the_flight_equals_the_tutorials_frame_for_frame(game, open_game, tutorials):
    original = open_game(tutorials / "spaceship/spaceship.py")
    chance, hands = random.Random(1), [pilots.Hands(game), pilots.Hands(original)]
    for frame in range(1000):
        if frame % 10 == 0:
            keys = chance.sample(["left", "right", "up", "up", None], 2)
            for each in hands:
                each.hold(*keys)
                each.game.tap("space")
        game.step()
        original.step()
        theirs = "my_ship.pos, my_ship.vel, my_ship.angle, a_missile.pos"
        assert game.eval("ship.pos, ship.vel, ship.angle, missiles[-1].pos") == original.eval(
            theirs
        )


def test_missiles_leave_the_nose_fly_together_and_live_fifty_frames(game):
    game.eval("setattr(ship, 'vel', [0, 2])")
    game.tap("space")
    game.step()
    assert game.eval("missiles[0].pos, missiles[0].vel") == ([449, 302], [4, 2])
    game.tap("space")
    game.step(48)
    assert game.eval("len(missiles)") == 2
    game.step()
    assert game.eval("len(missiles)") == 1


def test_a_release_without_a_press_does_not_spin_the_ship(game):
    game.key_up("left")
    game.step(30)
    assert game.eval("ship.angle") == 0


def test_a_rock_a_second_up_to_twelve(game):
    game.eval("timer.start(), setattr(ship, 'shield', 10**4)")
    game.wait(3)
    assert game.eval("len(rocks)") == 3
    game.wait(20)
    assert game.eval("len(rocks)") == 12


def test_rocks_keep_their_ranges_stay_clear_of_the_ship_and_get_faster(game):
    game.eval("setattr(ship, 'pos', [10, 590])")
    spawn = "[spawn_rock() or rocks.pop() for _ in range(500)]"
    rocks = game.eval(spawn)
    assert {speed for rock in rocks for speed in rock.vel} == {-4, -3, -2, -1, 1, 2, 3, 4}
    spins = sorted(rock.angle_vel for rock in rocks)
    assert -0.09 <= spins[0] < -0.085 < 0.085 < spins[-1] <= 0.09
    assert min(map(abs, spins)) == pytest.approx(0.051, abs=0.001)
    copies = [(10 + dx, 590 + dy) for dx in (0, 800) for dy in (0, -600)]
    assert min(math.dist(rock.pos, ship) for rock in rocks for ship in copies) >= 220
    game.eval("globals().update(score=250)")
    assert max(rock.vel[0] for rock in game.eval(spawn)) == 6


@pytest.mark.parametrize(("gap", "score"), [(42.9, 10), (43.1, 0)])
def test_a_missile_hits_within_43_pixels(game, gap, score):
    add_rock(game, 600, 300 + gap)
    game.eval("missiles.append(Sprite(missile_info, (596, 300), (4, 0)))")
    game.step()
    assert game.eval("score, len(rocks), len(missiles)") == (score, not score, not score)


def test_a_rock_hits_within_75_pixels_and_explodes_for_24_frames(game):
    add_rock(game, 475.1, 300)
    game.step()
    assert game.eval("lives") == 3
    add_rock(game, 400, 374.9)
    add_rock(game, 400, 225.1)
    tiles = []
    for _ in range(25):
        game.step()
        tiles += game.eval("[each.tile() for each in explosions[:1]]")
    assert (tiles, "Lives: 2" in game.texts()) == (list(range(24)), True)


def test_the_soundtrack_goes_round(game):
    game.wait(40)
    assert game.eval("soundtrack._voice.playing")


def test_a_good_player_scores_then_loses_and_starts_again(open_game):
    game = open_game("asteroids", seed=3)
    game.tap("space")
    pilots.fly(game, pilots.asteroids, "score >= 100")
    pilots.fly(game, id, "state == 'over'")
    best = game.eval("score")
    game.tap("space")
    game.step(61)
    assert {"Game over", f"Best: {best}", "Lives: 0"} <= set(game.texts())
    game.tap("space")
    game.step()
    assert game.eval("state, score, best, lives, rocks") == ("playing", 0, best, 3, [])
