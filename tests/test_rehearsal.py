"""What the page's snapshot of Python holds."""

import re
import subprocess
import sys

import pytest

from quarters.core.files import COPY_PREFIX
from quarters.page.rehearsal import PROGRAMS, report_on
from rig import ROOT

COMPILED_LATER = """
import sys, quarters
from quarters.page.rehearsal import rehearse
game = quarters.start(sys.argv[1])
rehearse(sys.argv[2:])
opened = []
def note(event, details):
    if event == "open" and str(details[0]).endswith((".py", ".pyc")):
        opened.append(details[0])
sys.addaudithook(note)
game.step(2)
print(*opened, sep="\\n", end="")
"""
STARTERS = ROOT / "web" / "src" / "starters"


def code_loaded(*words):
    command = [sys.executable, "-c", COMPILED_LATER, *words]
    opened = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    elsewhere = re.compile(f"{COPY_PREFIX}|painter|image_files|site-packages.(PIL|pygame)")  # the page paints
    return [path for path in opened.splitlines() if not elsewhere.search(path)]


@pytest.mark.parametrize("need", PROGRAMS)
def test_each_rehearsal_runs(need):
    assert report_on(need) == ""


@pytest.mark.parametrize(
    ("program", "needs"),
    [
        ("snake", ["turtle", "pygame"]),
        ("lander", ["c4f"]),
        ("tank", ["arcade"]),
        ("asteroids", ["simplegui"]),
        *((path, [path.stem.removesuffix("_starter")]) for path in sorted(STARTERS.glob("*.py"))),
    ],
)
def test_a_usual_program_then_loads_no_code_but_its_own(program, needs):
    assert code_loaded(program, *needs) == []
    assert code_loaded(program)
