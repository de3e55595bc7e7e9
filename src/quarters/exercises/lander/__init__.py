"""Flies a lander by what it shows."""

from quarters import Game
from quarters.core.messages import Message
from quarters.exercises.watching import Follower, figures, frames, looks_alike

FPS = 80  # the lesson adds its accelerations to the speed this often in a second


class Lander:
    """The lander is the largest small thing that moves once a key has started the game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        game.step(2)
        before = figures(game, 8, 80)
        game.tap("space")
        game.wait(0.3)
        after = figures(game, 8, 80)
        moved = [
            (old, new)
            for old in before
            for new in after
            if old not in after and new not in before and looks_alike(old, new)
        ]
        assert moved, Message("I cannot see the lander move.")
        self.start, thing = max(moved, key=lambda pair: pair[1].width * pair[1].height)
        self._follower = Follower(game, thing)

    def is_visible(self) -> bool:
        return self._follower.look() is not None

    def drop(self, seconds: float = 0) -> float:
        """How many pixels it is below its start, after this much more flight."""
        for _ in frames(self.game, seconds):
            pass
        assert self.is_visible(), Message("The lander is out of sight.")
        return self._follower.last.y - self.start.y

    def acceleration(self, seconds: float = 0.8) -> float:
        """Upwards, in the lesson's units."""
        half = seconds / 2
        first, second, third = self.drop(), self.drop(half), self.drop(half)
        return (2 * second - first - third) / half**2 / FPS


def expect(acceleration: float, low: float, high: float) -> None:
    assert low < acceleration < high, Message(
        "I measured that the speed changes by {n:+.2f} in each frame. Plus is upwards.",
        n=acceleration,
    )
