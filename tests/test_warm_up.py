"""What the page's snapshot of Python holds."""

import subprocess
import sys

import pytest

from quarters.browser_api.warm_up import PROGRAMS, report_on
from quarters.core.program_files.finding import COPY_PREFIX
from rig.starters import STARTERS

COMPILED_LATER = """
import sys, quarters
from quarters.core.built import BUNDLED
from quarters.hosts.native import NativeViewer
from quarters.browser_api.warm_up import warm_up
# In the page, these are no work of Python's.
NativeViewer.paint = lambda self, commands: None
NativeViewer.pixels = lambda self, surface, x, y, width, height: b"\\xff" * 4 * width * height
NativeViewer.image = lambda self, data: (64, 64, False)
NativeViewer.bundled = lambda self, path: (BUNDLED / path).read_bytes()
game = quarters.start(sys.argv[1])
warm_up(sys.argv[2:])
opened = []
def note(event, details):
    if event == "open" and str(details[0]).endswith((".py", ".pyc")):
        opened.append(details[0])
sys.addaudithook(note)
game.step(2)
print(*opened, sep="\\n", end="")
"""


def code_loaded(*words):
    command = [sys.executable, "-c", COMPILED_LATER, *words]
    opened = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return [path for path in opened.splitlines() if COPY_PREFIX not in path]


@pytest.mark.parametrize("need", PROGRAMS)
def test_each_warm_up_runs(need):
    assert report_on(need) == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("program", "needs"),
    [
        ("snake", ["turtle", "pygame"]),
        ("lander", ["c4f"]),
        ("tank", ["arcade"]),
        ("asteroids", ["simplegui"]),
        *((name, [name]) for name in STARTERS),
    ],
)
def test_a_usual_program_then_loads_no_code_but_its_own(program, needs, project):
    if program in STARTERS:
        program = project(STARTERS[program]) / "main.py"
    assert code_loaded(program, *needs) == []
    assert code_loaded(program)
