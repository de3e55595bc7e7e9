"""What the lesson says of each stage and variant is so."""

import sys
from contextlib import closing

import pytest
from PIL import ImageColor

from rig import pilots
from rig.lessons import COURSE
from rig.media import box_of

SKY, BASKET, STAR = map(ImageColor.getrgb, ("midnightblue", "tomato", "gold"))


def playing(start, *variants):
    game = start("own-game", variants=variants)
    game.tap("space")
    game.step()
    return game


def drop(game, x):
    """A star that is about to reach the basket's height."""
    game.eval(f"stars.append(pygame.Rect({x}, 400, 30, 30))")


def test_the_window_shows_a_sky(start):
    shot = start("own-game", "window").screenshot()
    assert (shot.size, shot.getpixel((10, 10))) == ((640, 480), SKY)


def test_the_basket_moves_and_stays_in_the_window(start):
    game = start("own-game", "basket")
    game.key_down("right")
    game.step(10)
    assert game.eval("basket.centerx") == 400
    game.step(60)
    assert game.eval("basket.right") == 640


@pytest.mark.parametrize(("stage", "top"), [("stars", 90), ("smear", 0)])
def test_stars_fall_and_one_bug_leaves_a_trail(start, stage, top):
    game = start("own-game", stage)
    game.step(39)
    assert box_of(game.screenshot(), STAR)[1] == top


@pytest.mark.parametrize(("stage", "score", "lives"), [("score", 1, 2), ("greedy", 17, 1)])
def test_a_catch_counts_once_but_for_one_bug(start, stage, score, lives):
    game = start("own-game", stage)
    drop(game, 300)
    drop(game, 0)
    game.step(30)
    assert game.eval("score, lives") == (score, lives)


def test_the_game_gets_faster_ends_and_starts_again(start):
    game = playing(start)
    pilots.fly(game, pilots.catcher, "score == 10 and stars")
    before = game.eval("stars[-1].y")
    game.step()
    assert before + 4 in game.eval("[star.y for star in stars]")
    game.eval("basket.update(0, -99, 1, 1)")
    game.wait(6)
    assert {"Game over", "Best: 10"} <= set(game.texts())
    game.tap("space")
    game.step()
    assert game.eval("state, score, lives, best") == ("playing", 0, 3, 10)


def test_it_plays_on_the_real_pygame(desktop):
    from rig.desktop import InWindow

    # With acceleration, SDL replaces its first window by a second.
    command = (sys.executable, COURSE["own-game"].folder.path / "catch.py")
    with closing(InWindow(desktop, command=command, SDL_FRAMEBUFFER_ACCELERATION="0")) as game:
        game.until(lambda: box_of(game.screenshot(), BASKET))
        game.tap("space")
        game.until(lambda: box_of(game.screenshot(), STAR))
        game.press_close_button()
        assert game.status() == 0


def test_mouse_puts_the_basket_under_the_pointer(start):
    game = playing(start, "mouse")
    game.click(100, 200)
    game.step()
    assert game.eval("basket.centerx") == 100


def test_shrink_takes_four_pixels_a_star_until_a_new_game(start):
    game = playing(start, "shrink")
    drop(game, 300)
    game.step(5)
    assert game.eval("basket.width, new_game(), basket.width") == (96, None, 100)


def test_wind_blows_the_stars_to_the_right(start):
    game = playing(start, "wind")
    drop(game, 0)
    game.step(5)
    assert game.eval("stars[-1].topleft") == (10, 415)


def test_apples_are_round_and_red_on_green(start):
    game = playing(start, "apples")
    game.step(30)
    shot, (x, y) = game.screenshot(), game.eval("stars[0].topleft")
    assert box_of(shot, (255, 0, 0), 0) == (x, y, x + 30, y + 30)
    assert shot.getpixel((5, 470)) == (0, 100, 0)
