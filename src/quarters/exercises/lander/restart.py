"""Another try

R starts the flight again at once, with a new lander at the top.
"""

from quarters.checking.player import Player
from quarters.exercises.lander import Lander


def after_key(play: Player, key: str) -> Lander:
    lander = Lander(play())
    lander.drop(1)
    lander.game.tap(key)
    lander.drop(0.05)
    return lander


def test_back_at_the_top(play: Player) -> None:
    """R puts the lander back at the top

    Add a case for c4f.K_r where the keys are handled. To give the lander a new value in a
    function, name it after global.
    """
    assert abs(after_key(play, "r").drop()) < 15


def test_at_rest(play: Player) -> None:
    """The new flight starts slowly

    The speed must start again too. The simplest way is a whole new lander.
    """
    assert 5 < after_key(play, "r").drop(0.5) < 35


def test_other_keys(play: Player) -> None:
    """Other keys do not restart

    Compare the key with ==. A test such as "if c4f.K_r:" is true for every key.
    """
    assert after_key(play, "x").drop() > 60
