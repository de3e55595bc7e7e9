"""What a program does only to suit both versions of Python or arcade is no sign of either."""

import pytest

from quarters.core.settings import Settings
from quarters.loader.dialect import detect


def dialect(source):
    return detect(source, [source], Settings())


@pytest.mark.parametrize(
    "guard",
    [
        "try:\n    import tkinter as tk\nexcept ImportError:\n    import Tkinter as tk",
        "try:\n    from Tkinter import (Tk,\nLabel)\n\n# 3\nexcept ModuleNotFoundError:\n    pass",
        "try: import cPickle as pickle\nexcept: import pickle",
        "try:\n\timport urllib2\nexcept (OSError, ImportError) as error:\n\turllib2 = None",
        "def load():\n  try:\n    import cPickle\n  except Exception:\n    import pickle",
        "import contextlib\nwith contextlib.suppress(ImportError):\n    import cPickle",
        "import sys\nif sys.version_info[0] < 3:\n    import Tkinter\nelse:\n    import tkinter",
        "import sys\nif sys.version[0] == '3': pass\nelif 1: import cPickle\nelse: import urllib2",
        "import sys\nOLD = sys.version_info < (3,)\nif OLD:\n    import __builtin__",
        "from sys import version_info as v\nif v.major == 2:\n    steps = xrange(3)",
        "import sys\nsteps = xrange(3) if sys.hexversion < 0x3000000 else range(3)",
        "if str is bytes:\n    sign = unichr(9)",
        "try:\n    input = raw_input\nexcept NameError:\n    pass",
        "try:\n    steps = xrange(3)\nexcept NameError:\n    steps = range(3)",
        "try:\n    steps = xrange(3)\nexcept:\n    steps = range(3)",
        "try:\n    pairs = {}.iteritems()\nexcept AttributeError:\n    pairs = {}.items()",
        "try:\n    unichr\nexcept NameError:\n    unichr = chr\nsign = unichr(9)",
        "class Hero:\n    def has_key(self, door): pass\nHero().has_key(1)",
    ],
)
def test_a_program_that_suits_both_runs_as_python_3(prints, capsys, guard):
    assert prints(f"{guard}\nprint(7 / 2)".encode()) == ["3.5"]
    assert "Python 2" not in capsys.readouterr().err


@pytest.mark.parametrize(
    "source",
    [
        "import Tkinter",
        "try:\n    import json\nexcept ImportError:\n    json = None\nimport Tkinter",
        "try:\n    import json\nexcept ImportError:\n    print 'no json'",
        "try:\n    import Tkinter\n    play()\nexcept KeyboardInterrupt:\n    pass",
        "try:\n    age = int(raw_input())\nexcept ValueError:\n    age = 0",
        "try:\n    age = int(raw_input())\nexcept:\n    age = 0",
        "if sys.version_info < (3,):\n    big = 1L",
        "if sys.version_info < (3,):\n    pass\nif level:\n    steps = xrange(3)",
        "version = 2\nif version == 2:\n    steps = xrange(3)",
        "if scores.has_key(name): pass",
        "try:\n    import simplegui\nexcept ImportError:\n    import simpleguitk as simplegui",
        "import simplegui\ntry:\n    import tkinter\nexcept ImportError:\n    pass",
    ],
)
def test_the_other_signs_of_python_2_count_and_are_announced(source):
    found = dialect(source)
    assert (found.python, str(*found.notices)[:19]) == (2, "Running as Python 2")


OLD = "shot.angle = math.degrees(math.atan2(dy, dx))\n"


@pytest.mark.parametrize(
    ("source", "arcade"),
    [
        (OLD + "bonus = 1280", 2),
        (OLD + "arcade.Window(1280, 720)", 2),
        (OLD + "try:\n    from arcade.types import Color\nexcept ImportError:\n    pass", 2),
        (OLD + "if hasattr(arcade, 'Camera2D'):\n    camera = arcade.Camera2D()", 2),
        ("if arcade.__version__ < '3':\n    arcade.set_viewport(0, 9, 0, 9)", 3),
        ("try:\n    arcade.start_render()\nexcept AttributeError:\n    pass", 3),
        ("if sys.version_info >= (3, 6):\n    arcade.set_viewport(0, 9, 0, 9)", 2),
    ],
)
def test_neither_a_number_nor_a_guard_tips_arcade(source, arcade):
    assert dialect("import arcade\n" + source).arcade == arcade
