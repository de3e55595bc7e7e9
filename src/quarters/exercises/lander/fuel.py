"""Short of fuel

The tank holds fuel for one second of braking, which is 80 frames. Once it is empty, braking does
nothing. Each new lander has a full tank.
"""

import math

from quarters.checking.player import Player
from quarters.exercises.lander import Lander, expect
from quarters.exercises.watching import frames


def brake(lander: Lander) -> None:
    lander.game.key_down("down")
    lander.drop(0.05)
    expect(lander.acceleration(), 1, math.inf)


def run_dry(lander: Lander) -> None:
    lander.drop(0.3)
    brake(lander)
    lander.drop(0.3)
    expect(lander.acceleration(0.6), -math.inf, -1)


def test_running_dry(play: Player) -> None:
    """The engine stops after one second

    Give the lander a number for its fuel. Take 1 off in each frame of braking, and brake only
    while it is above 0.
    """
    run_dry(Lander(play()))


def test_falling_is_free(play: Player) -> None:
    """Falling uses no fuel

    Take fuel off only while the player brakes.
    """
    lander = Lander(play())
    lander.drop(0.9)
    brake(lander)


def test_new_lander(play: Player) -> None:
    """The next lander has a full tank

    Fill the tank where a new lander is made, not only when the program starts.
    """
    lander = Lander(play())
    run_dry(lander)
    lander.game.key_up("down")
    has_fallen = False
    for _ in frames(lander.game, 12):
        if lander.is_visible():
            if has_fallen and lander.drop() < 15:
                break
            has_fallen |= lander.drop() > 200
    brake(lander)
