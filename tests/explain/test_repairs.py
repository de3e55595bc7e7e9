import re

import pytest

from quarters.explain.repairs import repaired
from quarters.project.project import GAMES, open_project

CLEAN = (
    """\
def greet(name):
    if name < "Z":
        print("你好，“朋友”！", name)  # says “hi”

x = [1,
     2]
"""
    + "greet('Ada')\n" * 6
)


def numbered(layout):
    return "\n".join(layout.format(*pair) for pair in enumerate(CLEAN.splitlines(), 1)) + "\n"


@pytest.mark.parametrize(
    "pasted",
    [
        numbered("{} {}"),
        numbered("{:>3}  {}"),
        numbered("{:<4}{}"),
        numbered("{}.\t{}"),
        numbered("{:02}: {}"),
        numbered("{}{}"),
        CLEAN.replace('"Z":', "“Z”：").replace("('Ada')", "（‘Ada’）").replace("[1,", "【1，"),
        CLEAN.replace("<", "&lt;").replace('"', "&quot;"),
        re.sub(r"(?m)^(?=.)", "  ", CLEAN),
        re.sub(r"(?m)^(?=.)", ">>> ", CLEAN),
    ],
)
def test_pasted_code_becomes_the_clean_code(pasted):
    assert repaired(pasted) == CLEAN


def test_indentation_is_restored_only_where_one_way_is_possible():
    flat = "def f():\nif a:\nb()\nelse:\nc(1,\n2)"
    assert repaired(flat) == "def f():\n    if a:\n        b()\n    else:\n        c(1,\n2)"
    for unclear in (flat + "\nd()", "if a:\nif b:\nc()\nelse:\nd()"):
        assert repaired(unclear) == unclear


@pytest.mark.parametrize("game", GAMES)
def test_sound_code_stays_as_it_is(game):
    project = open_project(game)
    source = project.files[project.entry].decode()
    assert repaired(source) == source
