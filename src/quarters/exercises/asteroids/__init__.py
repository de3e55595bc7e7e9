"""Flies a ship by what it shows."""

from quarters import Game
from quarters.core.scene import Drawn
from quarters.exercises.watching import image


def begin(game: Game) -> Game:
    game.step(2)
    game.click(400, 300)
    game.step(2)
    return game


def ship(game: Game) -> Drawn:
    return image(game, "ship.png")
