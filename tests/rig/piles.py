"""Piles of submissions, as platforms and pupils make them."""

import csv
import io
import tomllib

import pytest

from rig import SHARED
from rig.mangling import zip_of

CHECKS = '''def test_answer(play):
    """It prints the answer"""
    game = play()
    game.wait(1)
    assert game.output == "42\\n"
'''
CONTENTS = {"right": b"print(42)\n", "wrong": b"print(41)\n", "other": b"\x89 no program \0"}
_CASES = SHARED / "cases" / "classes.toml"
# Each has a `zip`, its number of `rows`, and how many of those have `full` marks.
PILES = [
    pytest.param(
        {**pile, "zip": zip_of({name: CONTENTS[kind] for name, kind in pile["files"].items()})},
        id=pile["name"],
    )
    for pile in (tomllib.loads(_CASES.read_text("utf-8"))["pile"] if _CASES.exists() else ())
]


def rows_in(table):
    return list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"), newline="")))
