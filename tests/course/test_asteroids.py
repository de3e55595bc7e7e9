"""What the lesson says of each stage and variant is so."""

import pytest
from PIL import ImageChops
from pytest import approx


def hold(game, key, frames):
    game.key_down(key)
    game.step(frames)
    game.key_up(key)


def playing(start, *variants):
    game = start("asteroids", variants=variants)
    game.tap("space")
    game.step()
    game.eval("setattr(ship, 'shield', 9999)")
    return game


def test_the_dust_comes_round_after_one_width(start):
    game = start("asteroids", "space")
    first = game.screenshot()
    game.step(40)
    assert game.screenshot() != first
    game.eval("globals().update(frames=800 * 4)")
    game.step()
    assert game.screenshot() == first


def test_thrust_shows_the_second_tile_and_friction_sets_a_top_speed(start):
    game = start("asteroids", "ship")
    assert game.eval("ship.tile()") == 0
    hold(game, "up", 200)
    assert game.eval("(ship.tile(), *ship.vel)") == approx((1, 1.2 / 0.05, 0), abs=0.01)


@pytest.mark.parametrize(("stage", "angle"), [("ship", 0.1), ("spin", 1.0)])
def test_one_bug_spins_on_after_the_key_is_up(start, stage, angle):
    game = start("asteroids", stage)
    hold(game, "right", 1)
    game.step(9)
    assert game.eval("ship.angle") == approx(angle)


@pytest.mark.parametrize(("stage", "left"), [("rocks", 0), ("forever", 1)])
def test_a_rock_comes_each_second_and_one_bug_keeps_missiles(start, stage, left):
    game = start("asteroids", stage)
    game.tap("space")
    game.wait(3.5)
    assert game.eval("len(rocks), len(missiles)") == (3, left)


def test_circles_touch_as_in_the_diagram_and_hits_count(start):
    game = start("asteroids", "hits")
    game.eval("rocks.extend(Sprite(rock_info, (x, 300), (0, 0)) for x in (400 + 92, 400 - 60))")
    game.step()
    assert game.eval("lives, len(rocks)") == (2, 1)
    game.tap("space")
    game.step(30)
    assert game.eval("score, len(rocks), len(explosions)") == (10, 0, 0)


def test_vacuum_never_slows_down(start):
    game = playing(start, "vacuum")
    hold(game, "up", 10)
    game.step(100)
    assert game.eval("ship.vel") == approx([1.5, 0])


def test_storm_brings_four_rocks_a_second_up_to_thirty(start):
    game = playing(start, "storm")
    game.wait(2)
    assert game.eval("len(rocks)") == 8
    game.wait(7)
    assert game.eval("len(rocks)") == 30


def test_range_goes_once_round_the_screen(start):
    game = playing(start, "range")
    game.eval("timer.stop()")
    game.tap("space")
    game.step(79)
    assert game.eval("missiles[0].pos") == approx([445 - 10, 300])


def test_stern_fires_both_ways(start):
    game = playing(start, "stern")
    game.tap("space")
    game.step(10)
    assert game.eval("[missile.pos for missile in missiles]") == [[485, 300], [315, 300]]


def test_warp_scrolls_in_one_frame_as_far_as_the_game_does_in_32(start):
    slow = start("asteroids")
    slow.step(31)
    fast = start("asteroids", variants=["warp"]).screenshot()
    assert ImageChops.difference(fast, slow.screenshot()).getbbox() is None
    assert fast != start("asteroids").screenshot()
