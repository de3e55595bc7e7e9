"""What the lesson says of each stage and variant is so."""

import pytest
from pytest import approx


def hold(game, key, frames):
    game.key_down(key)
    game.step(frames)
    game.key_up(key)


def playing(start, *variants):
    """On an empty field, with a tank that may fire."""
    game = start("tank", variants=variants)
    game.tap("space")
    game.step()
    game.eval("obstacles.clear(), globals().update(countdown=9999), setattr(player, 'shield', 0)")
    return game


def test_turning_wraps_at_360_and_one_key_does_not_cancel_the_other(start):
    game = start("tank", "turn")
    game.key_down("left")
    hold(game, "right", 3)
    game.step()
    assert game.texts() == ["Angle: 357°"]


def test_a_step_is_the_vector_of_the_diagram(start):
    game = start("tank", "drive")
    game.eval("setattr(player, 'angle', 40)")
    hold(game, "up", 45)
    x, y = game.eval("player.position")
    hold(game, "up", 1)
    assert game.eval("player.position") == approx((x + 2.6, y + 3.1), abs=0.05)


@pytest.mark.parametrize(("stage", "step"), [("fire", 13), ("double", 26)])
def test_shots_fly_and_go_and_one_bug_moves_them_twice(start, stage, step):
    game = start("tank", stage)
    game.tap("space")
    game.step(5)
    assert game.eval("shots[0].position") == approx((400, 325 + 5 * step))
    game.step(25)
    assert game.eval("len(shots)") == 0


@pytest.mark.parametrize(("stage", "label"), [("comma", "('Angle: 0°',)"), ("drive", "Angle: 0°")])
def test_one_bug_shows_a_tuple(start, stage, label):
    assert start("tank", stage).texts() == [label]


def test_a_shot_bursts_a_crate(start):
    game = start("tank", "crates")
    game.tap("space")
    game.step(20)
    assert game.eval("score, len(obstacles)") == (10, 9)


def test_the_enemy_hits_a_tank_that_waits_and_a_new_one_fades_in(start):
    game = start("tank", "enemy")
    game.eval("obstacles.clear()")
    while game.eval("lives") == 3 and game.frame < 900:
        game.step(5)
    assert game.frame > 250
    assert game.eval("lives, player.alpha < 100") == (2, True)


@pytest.mark.parametrize(("variants", "way"), [([], 10), (["ice"], 100)])
def test_ice_slides_ten_times_as_far(start, variants, way):
    game = playing(start, *variants)
    game.eval("setattr(player, 'speed', 1)")
    game.step(200)
    assert game.eval("player.center_y") - 325 == approx(way, abs=0.6)


def test_racer_is_faster_and_turns_sharper(start):
    game = playing(start, "racer")
    hold(game, "right", 10)
    hold(game, "up", 100)
    assert game.eval("player.angle, player.speed") == (50, 8)


@pytest.mark.parametrize(("variants", "count"), [([], 0), (["ready"], 1)])
def test_ready_fires_after_a_second(start, variants, count):
    game = start("tank", variants=variants)
    game.tap("space")
    game.step(60)
    game.tap("space")
    game.step()
    assert game.eval("len(shots)") == count


@pytest.mark.parametrize(("variants", "lengths"), [([], 0), (["muzzle"], 0.5)])
def test_muzzle_starts_the_shot_half_a_tank_ahead(start, variants, lengths):
    game = playing(start, *variants)
    hold(game, "right", 30)
    game.tap("space")
    game.step()
    ahead = 13 + lengths * game.eval("player.height")
    assert game.eval("shots[0].position") == approx((400 + ahead, 325))


def test_recoil_drives_the_tank_backwards(start):
    game = playing(start, "recoil")
    game.tap("space")
    game.step(60)
    assert game.eval("player.position") == approx((400, 325 - 88.5))  # 2.95 + 2.9 + ... + 0.05
