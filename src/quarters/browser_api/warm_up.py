"""Small programs that do what most do at their start, so that a snapshot holds it all compiled."""

import base64
from collections.abc import Sequence

from quarters.core.settings import Settings
from quarters.hosts.headless import HeadlessHost
from quarters.project.project import Project
from quarters.project.touch_keys import touch_keys
from quarters.recordings.recorder import Recorder
from quarters.recordings.variables import Variables
from quarters.recordings.watching import values_of

USUAL = """
import collections.abc, contextlib, dataclasses, math, os, pathlib, random, sys, time, typing
@dataclasses.dataclass
class Thing:
    x: float = 0
things = [Thing(random.random())]
pathlib.Path(__file__).read_text()
"""
PROGRAMS = {
    "python2": "print 1 / 2",
    "turtle": """
import turtle
turtle.tracer(0)
turtle.bgcolor("blue")
turtle.onkeypress(print, "Up")
turtle.listen()
turtle.Turtle("square").write("a", font=("Arial", 9, "bold"))
turtle.update()
""",
    "simplegui": """
import simplegui
picture = simplegui.load_image(pathlib.Path("a.png").absolute().as_uri())
sound = simplegui.load_sound("a.wav")
frame = simplegui.create_frame("a", 9, 9)
frame.set_draw_handler(lambda canvas: canvas.draw_text("a", (0, 0), 9, "White"))
frame.start()
""",
    "arcade": """
import arcade
class Game(arcade.Window):
    def on_draw(self):
        self.clear(arcade.color.BLUE)
        sprites.draw()
        arcade.draw_rect_filled(arcade.XYWH(0, 0, 9, 9), arcade.color.RED)
        arcade.draw_line(0, 0, 9, 9, arcade.color.RED)
        arcade.draw_text("a", 0, 0, bold=True)
game, sprites, sound = Game(9, 9), arcade.SpriteList(), arcade.load_sound("a.wav")
sprites.append(arcade.Sprite("a.png"))
named = arcade.check_for_collision, arcade.key.UP, arcade.math, arcade.View
arcade.run()
""",
    "pygame": """
import pygame
pygame.init()
screen, sound = pygame.display.set_mode((9, 9)), pygame.mixer.Sound("a.wav")
pygame.event.get(), pygame.key.get_pressed()
pygame.draw.rect(screen, "red", pygame.Rect(0, 0, 9, 9))
screen.blit(pygame.font.Font(None, 9).render("a", True, "white"), (0, 0))
pygame.display.flip()
pygame.time.Clock().tick(60)
""",
    "c4f": """
import c4f
screen, sound = c4f.Screen(9, 9), c4f.Sound("a.wav")
screen.text(0, 0, "a", "#fff", bold=True)
await screen.frame(60)
""",
    "OpenGL": "import OpenGL.GL, OpenGL.GLU",
}
_FILES = {
    "game.toml": b'[touch]\nleft = ["up"]',
    "a.png": b"",  # the viewer does not look
    "a.wav": base64.b64decode("UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQIAAACAgA=="),
}
_rehearsed: set[str] = set()


class _NoViewer:
    def image(self, data: bytes) -> tuple[int, int, bool]:
        return 1, 1, True

    def __getattr__(self, name: str) -> object:
        return lambda *details: None


def warm_up(needs: Sequence[str], again: bool = False) -> None:
    for need in needs:
        # A part that cannot be fetched now is for the real run to report.
        if (again or need not in _rehearsed) and not report_on(need):
            _rehearsed.add(need)


def report_on(need: str) -> str:
    """Plays its program as the page would. Empty unless that fails."""
    source = PROGRAMS[need] if need == "python2" else USUAL + PROGRAMS[need]
    project = Project("main.py", {"main.py": source.encode(), **_FILES})
    host = HeadlessHost(_NoViewer(), lambda stream, text: None)  # type: ignore[arg-type]
    try:
        run = Recorder("browser").load(project, Settings(last_frame=2), host)
    except ImportError as error:
        return str(error)
    touch_keys(project.files)
    outcome = run.play()
    values_of(Variables(run), [])
    return outcome.report
