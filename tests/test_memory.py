"""Nothing grows with the number of frames. benchmarks/memory.py measures whole processes."""

import gc
import sys
import weakref

import pytest

import quarters
from quarters.core import backlog
from rig import eventually

NEVER_CLEARED = """
    import pygame
    screen = pygame.display.set_mode((100, 100))
    font = pygame.font.Font(None, 20)
    frame = 0
    while True:
        frame += 1
        screen.blit(font.render(str(frame % 10), True, "white"), (frame % 97, frame % 89))
        screen.set_at((frame % 100, 99), "red")
        pygame.display.flip()
    """
REWRITES = """
    import turtle
    turtle.tracer(0)
    while True:
        turtle.clear()
        turtle.write("score")
        turtle.left(1)
        turtle.update()
    """
SHOOTS = """
    import arcade
    class Game(arcade.Window):
        shots = arcade.SpriteList()
        sound = arcade.load_sound(":resources:sounds/hit1.wav")
        def on_draw(self):
            self.clear()
            self.shots.clear()
            self.shots.append(arcade.Sprite(":resources:images/items/coinGold.png"))
            self.shots.draw()
            self.sound.play()
    Game(100, 100).run()
    """


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", [NEVER_CLEARED, REWRITES, SHOOTS], ids=["pygame", "turtle", "arcade"]
)
def test_the_number_of_objects_is_flat(play, monkeypatch, source):
    monkeypatch.setattr(backlog, "PRUNE_AT", 50)
    monkeypatch.setattr(backlog, "FLATTEN_AT", 200)
    game = play(source)
    counts = []
    for frames in (6_000, 6_000):  # the first lot fills the caches
        game.step(frames)
        gc.collect()
        counts.append(sys.getallocatedblocks())
    assert counts[1] - counts[0] < 2_000


@pytest.mark.parametrize("version", [2, 3])
def test_a_closed_game_is_let_go(project, version):
    source = """
        import typing, arcade, arcade.gui
        class Coin(arcade.Sprite):
            def touched(self) -> typing.List["Coin"]: ...
        coins: typing.List[Coin] = [Coin()]
        arcade.Window(9, 9)
        arcade.gui.UIManager().add(arcade.gui.UIFlatButton())
        arcade.run()
        """
    with quarters.start(project(source), arcade=version) as game:
        game.step()
        coin = weakref.ref(game.eval("coins[0]"))
    del game

    def is_gone():
        gc.collect()
        return coin() is None

    eventually(is_gone)  # the watchdog's thread holds the game until its next look
