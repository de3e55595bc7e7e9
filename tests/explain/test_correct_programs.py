"""What looks like a mistake and is none."""

import subprocess
import sys

import pytest

from quarters.project.project import GAMES
from rig import environment
from rig.broken import RUN, A, Broken, P, S, T, told
from suites.player import play


@pytest.mark.parametrize(
    "source",
    [
        T + "import time\nwn.onkey(print, 'a')\ntime.sleep(2)\nwn.listen()\nwn.mainloop()",
        T + "wn.tracer(0)\nfor _ in range(9): t.fd(9)\nwn.tracer(1)\nwn.mainloop()",
        T + "t.hideturtle()\nwn.tracer(0)\nt.dot(9)\nwn.mainloop()",
        T + "def later(): return print\nwn.onkey(later(), 'a')\nwn.onkey(None, 'b')\nwn.listen()",
        S + "frame.set_draw_handler(id)\nframe.add_button('Go', frame.start)",
        P + "pygame.display.flip()\nwhile True:\n  pygame.event.get()\n  pygame.time.wait(20)",
        A + "  def on_draw(self): self.draw()\n  def draw(self): pass" + RUN,
        A + "  def on_draw(self): pass\n  def on_win(self): pass" + RUN,
        "try:\n  input\nexcept NameError:\n  pass",
        "import time\ndef unused(): pass\ntime.sleep(1)",
    ],
)
def test_it_gets_no_hint(source):
    assert told(Broken(source, "")) == ("", "")


@pytest.mark.parametrize("game", GAMES)
def test_our_games_get_no_hint(game):
    assert play(game, seconds=3).hints == ""


def test_the_tutorials_get_no_hint(tutorials):
    for path in sorted(tutorials.glob("*/*.py")):
        assert play(path, seconds=3).hints == "", path


def test_nothing_is_loaded_for_explaining():
    code = (
        "import sys, quarters, quarters.cli\n"
        f"for game in {GAMES}: quarters.start(game).wait(2.5)\n"
        "print([name for name in sys.modules if 'explain' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], env=environment()).strip() == b"[]"


def test_a_font_that_looks_different_is_mentioned_once():
    source = T + "for font in ('Arial', 'Comic Sans MS', 'Courier') * 2: t.write(1, font=(font, 9))"
    assert told(Broken(source, "")) == ("A built-in font takes the place of Comic Sans MS.\n", "")
