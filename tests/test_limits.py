"""Beyond a limit the answer is clear and comes soon, in a process with little memory and time."""

import sys

import pytest

from quarters.project.decoding import LARGEST_SOURCE
from rig.broken import png, wav
from rig.command import quarters
from rig.mangling import zip_of

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({megabytes} << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from quarters.runtime.limits import runaway_loops
from quarters.cli import main
{change}
sys.exit(main())
"""
PYGAME = "import pygame\npygame.init()\nscreen = pygame.display.set_mode((99, 99))\n"
DRAWS = PYGAME + "while True: screen.fill('red', (1, 1, 5, 5))"
GROWS = "cells = []\nwhile True: cells.append([0] * 1000)"
long = pytest.mark.long
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the caps")


def capped(program, *words, megabytes=400, change=""):
    command = (sys.executable, "-c", CAPPED.format(megabytes=megabytes, change=change))
    result = quarters("run", program, "--headless", *words, command=command)
    assert "Traceback" not in result.stderr
    return result.returncode, result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "files", "status", "said"),
    [
        ("x = 1\n" * (LARGEST_SOURCE // 6 + 1), {}, 2, "main.py is larger than 2 MB"),
        (PYGAME + "pygame.image.load('a.png')", {"a.png": (16000, 16000)}, 1, "16000 × 16000"),
        (PYGAME + "pygame.mixer.Sound('a.wav')", {"a.wav": wav(36000)}, 1, "600 minutes"),
        ("import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()", {}, 1, "line 3: f calls"),
        ("x = " + "1 + " * 100_000 + "1", {}, 1, "nested too deeply"),
        (GROWS, {}, 1, "line 2: The program has used up its memory"),
    ],
    ids=["source", "picture", "sound", "recursion", "nesting", "memory"],
)
def test_too_much_is_refused(project, source, files, status, said):
    files = {name: png(*data) if name == "a.png" else data for name, data in files.items()}
    result = capped(project(source, files))
    assert result[0] == status and said in result[1], result


def test_a_zip_is_measured_before_it_is_unpacked(tmp_path):
    (tmp_path / "a.zip").write_bytes(zip_of({"main.py": "", "a.bin": bytes(101_000_000)}))
    status, said = capped(tmp_path / "a.zip", megabytes=100)
    assert status == 2 and "a.zip holds more than 2000 files or 100 MB" in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "change", "said"),
    [
        (
            DRAWS,
            "runaway_loops.MOST_COMMANDS = 100_000",
            "line 4: The program drew more than 0.1 million",
        ),
        (GROWS, "runaway_loops.MOST_MEGABYTES = 100", "line 2: The program took more than 100 MB"),
        pytest.param(DRAWS, "", "line 4: The program drew more than 2.5 million", marks=long),
        pytest.param(GROWS, "", "line 2: The program took more than 1000 MB", marks=long),
    ],
)
def test_a_loop_that_runs_away_is_stopped_on_its_line(project, source, change, said):
    result = capped(project(source), "--timeout", 100, megabytes=1500, change=change)
    assert result[0] == 1 and said in result[1], result


def test_the_timeout_also_ends_a_loop_inside_python(project, tmp_path):
    folder = project("x = 1\nimport größe", {"größe.py": "y = 2\n\nsum(range(10**15))"})
    words = ("--headless", "--timeout", 0.3, "--lang", "de")
    result = quarters("run", folder, *words, TMPDIR=str(tmp_path))
    where, code = result.stderr.splitlines()
    assert (result.returncode, code) == (1, "    sum(range(10**15))")
    assert where.startswith("größe.py, Zeile 3: ") and "0.3 Sekunden" in where
    assert list(tmp_path.iterdir()) == [folder]


def test_a_game_keeps_the_end_of_its_output(play, monkeypatch):
    monkeypatch.setattr("quarters.drivers.game.MOST_OUTPUT", 12)
    game = play("for n in range(1000): print(n)")
    game.step()
    assert game.output == "997\n998\n999\n"


def test_a_window_stops_a_list_that_grows_for_ever(in_window, project):
    game = in_window(project(PYGAME + "cells = []\nwhile True: cells.append(b'x' * 10**6)"))
    game.until(lambda: "line 5: The program took more than 1000 MB" in game.messages())
