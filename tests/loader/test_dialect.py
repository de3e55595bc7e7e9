import pytest

from quarters.core.settings import Settings
from quarters.loader.dialect import detect


def dialect(source, **settings):
    return detect(source, [source], Settings(**settings))


@pytest.mark.parametrize(
    ("source", "python"),
    [
        ("print('a')", 3),
        ("print ('a')\nshow = print if loud else str", 3),
        ("# print 'a'\ntext = '''\nprint x\n'''", 3),
        ("if x: print 'a'", 2),
        ("print'a'", 2),
        ("def f((a, b)): pass", 2),
        ("for i in xrange(3): pass", 2),
        ("xrange = range\nfor i in xrange(3): pass", 3),
        ("cards = range(8) + range(8)", 2),
        ("cards = range(8)\nrandom.shuffle(cards)", 2),
        ("name = raw_input()\nprint(f'{name}')", 3),
        ("import simplegui", 2),
        ("import math, simplegui as gui\nprint('a')", 2),
        ("import simplegui\nprint('a', 1)", 3),
        ("# quarters: python=3\nimport simplegui", 3),
        ("#!/usr/bin/env python\n# quarters: arcade=2, python = 2", 2),
        ("# quarters: a game about coins", 3),
    ],
)
def test_python(source, python):
    assert dialect(source).python == python


@pytest.mark.parametrize(
    ("source", "arcade"),
    [
        ("arcade.Window()", 3),
        ("arcade.start_render()\narcade.finish_render()", 3),
        ("def on_draw():\n    arcade.start_render()", 2),
        ("arcade.Text('a', start_x=1, start_y=2)", 2),
        ("class A(arcade.Sprite):\n    size = 1\n\n    def update(self): pass", 2),
        ("class A(arcade.Sprite): pass\nclass B:\n    def update(self): pass", 3),
        ("class A(arcade.Sprite):\n    def update(self): pass\narcade.Camera2D()", 3),
        ("aim = math.atan2(y_diff, x_diff)\nshot.angle = math.degrees(aim)", 2),
        ("aim = math.atan2(y_diff, x_diff)\nshot.angle = -math.degrees(aim)", 3),
        ("shot.angle = math.degrees(math.atan2(dy, dx))", 2),
        ("shot.angle = math.degrees(math.atan2(dx, dy))", 3),
        ("arcade.Text('a', 1, 2, font_name='Kenney Mini')", 2),
        ("arcade.resources.load_kenney_fonts()\nFONT = 'Kenney Mini'", 3),
        ("start_x=5\narcade.Window()", 3),
    ],
)
def test_arcade(source, arcade):
    assert dialect("import arcade\n" + source).arcade == arcade


def test_an_old_dialect_is_announced_only_when_it_was_guessed():
    source = "import arcade\nprint arcade.get_viewport()"
    assert [str(notice)[:19] for notice in dialect(source).notices] == [
        "Running as Python 2",
        "Running as arcade 2",
    ]
    assert dialect(source, python=2, arcade=2).notices == ()


def test_a_setting_overrules_the_comment():
    assert dialect("# quarters: python=2", python=3).python == 3


def test_another_program_in_the_folder_is_no_evidence(prints):
    assert prints("print(1 / 2)", {"old.py": "print 'old'"}) == ["0.5"]
