"""Breaking rocks

A rock that is shot breaks into two of half the size, which fly apart. A small rock that is shot
is gone.
"""

import math
from collections.abc import Iterator

from quarters import Game
from quarters.checking.player import Player
from quarters.core.messages import Message
from quarters.core.scene import Drawn
from quarters.exercises.asteroids import begin, ship
from quarters.exercises.watching import distance, frames, images, numbers

SIZE = 90  # of a whole rock's picture


def hunt(game: Game, seconds: float) -> Iterator[None]:
    """Turns to the smallest and nearest rock, and fires."""
    for _ in frames(game, seconds):
        yield
        if not images(game, "ship.png"):
            game.click(400, 300)  # a new game
            continue
        own = ship(game)
        rocks = images(game, "rock.png")
        rock = min(rocks, key=lambda each: (each.width, distance(each, own)), default=own)
        turn = (math.degrees(math.atan2(rock.y - own.y, rock.x - own.x)) - own.angle) % 360
        (game.key_down if 6 < turn <= 180 else game.key_up)("right")
        (game.key_down if 180 < turn < 354 else game.key_up)("left")
        if game.frame % 20 == 0:
            game.tap("space")


def pieces(game: Game) -> list[Drawn]:
    return [each for each in images(game, "rock.png") if each.width < 0.8 * SIZE]


def first_pieces(game: Game) -> list[Drawn]:
    has_hit = any(max(numbers(game), default=0) >= 10 for _ in hunt(game, 30))
    assert has_hit, Message("I kept firing, but the score never rose.")
    game.step()
    found = pieces(game)
    assert len(found) == 2, Message("Small rocks after the hit: {n}", n=len(found))
    return found


def test_two_halves(play: Player) -> None:
    """A hit leaves two rocks of half the size

    Where a missile hits, add two new rocks at the old one's place. Give each sprite a scale, and
    use it for drawing and for the radius.
    """
    assert all(abs(each.width - SIZE / 2) < 6 for each in first_pieces(begin(play())))


def test_apart(play: Player) -> None:
    """The two fly apart

    Give each piece a velocity of its own, and its own list for the position.
    """
    game = begin(play())
    first_pieces(game)
    assert any(len(found := pieces(game)) == 2 and distance(*found) > 10 for _ in frames(game, 0.5))


def test_only_once(play: Player) -> None:
    """Small rocks do not break again

    Make pieces only if the rock that was hit had the full size.
    """
    game = begin(play())
    count, score = len(first_pieces(game)), max(numbers(game))
    for _ in hunt(game, 30):
        found = pieces(game)
        assert all(each.width > 0.4 * SIZE for each in found)
        before, score = score, max(numbers(game), default=0)
        if len(found) < count and score > before:  # shot, not rammed
            return
        count = len(found)
    raise AssertionError(Message("I kept firing, but no small rock went away."))
