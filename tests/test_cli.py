import signal
from contextlib import closing
from importlib.metadata import version

import pytest
from PIL import Image

from quarters.cli import main
from rig import eventually
from rig.command import Command, quarters
from rig.media import RED

COUNTS = """
    from c4f import *
    screen = Screen(60, 40)
    screen.clear("red")
    for number in range(1, 1000):
        print(number)
        await screen.frame(10)
    """


def headless(program, *words, **variables):
    return quarters("run", program, "--headless", *words, **variables)


def test_frames_and_seconds_end_a_run_and_the_last_picture_is_saved(project, tmp_path):
    result = headless(project(COUNTS), "--frames", 3, "--screenshot", "shot.png", cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr) == (0, "1\n2\n3\n", "")
    with Image.open(tmp_path / "shot.png") as shot:
        assert (shot.size, shot.getpixel((5, 5))) == ((60, 40), RED)
    assert headless(project(COUNTS), "--seconds", 0.45).stdout.split()[-1] == "5"


def test_a_finished_drawing_ends_a_headless_run(project):
    result = headless(project("import turtle\nturtle.circle(50)\nturtle.done()"))
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        ("x = 1\nprint(y)", 1, "main.py, line 2: Python does not know the name y"),
        ("x = (\n", 1, "main.py, line 1: A ( on this line is never closed"),
        ("print 'a'\nif x\n  pass", 1, "main.py, line 2: A line that begins with if"),
        ("raise BaseException('odd')", 1, "main.py, line 1: BaseException: odd"),
        ("input()", 1, "EOFError"),
        ("exit()", 0, ""),
        ("import sys\nsys.exit('No level')", 1, "No level"),
        (
            b"\xef\xbb\xbfx = 1\nprint('\x81')",
            2,
            "main.py, line 2: This file is not written in utf-8",
        ),
        ("# quarters: python=4", 2, 'not "python=4"'),
    ],
)
def test_the_exit_status_tells_whose_fault_it_is(project, source, status, said):
    result = headless(project(source))
    assert (result.returncode, result.stdout) == (status, "")
    assert said in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    "words",
    [
        ["--frames", "0"],
        ["--seconds", "nan"],
        ["--frames", "1", "--seconds", "1"],
        ["--browser"],
        ["--port", "9"],
        ["--fram", "1"],
        ["--encoding", "klingon"],
        ["--screenshot", "nowhere/shot.png"],
    ],
)
def test_wrong_usage_is_refused_before_anything_runs(project, words):
    result = headless(project("print('ran')"), *words)
    assert (result.returncode, result.stdout) == (2, "")
    assert "Traceback" not in result.stderr


def test_options_overrule_detection(project):
    folder = project("import arcade\nprint(7 / 2)\nprint(arcade.VERSION[0] + '得')".encode("gbk"))
    assert headless(folder, "--encoding", "gbk").stdout == "3.5\n3得\n"
    assert headless(folder, "--encoding", "gbk", "--python", 2, "--arcade", 2).stdout == "3\n2得\n"


def test_the_timeout_names_the_line(project):
    result = headless(project("x = 1\nwhile True: x += 1"), "--timeout", 0.3)
    assert result.returncode == 1
    assert result.stderr.startswith("main.py, line 2: The program was still running after 0.3")


def test_ctrl_c_gets_past_a_bare_except(project):
    source = "while True:\n try:\n  print('in')\n  while True: pass\n except: pass"
    with closing(Command("run", project(source), "--headless")) as command:
        eventually(command.output)
        command.process.send_signal(signal.SIGINT)
        assert (command.status(), command.messages()) == (0, "")


def test_messages_follow_the_option_or_else_the_system():
    assert "Es gibt keine Datei" in quarters("run", "nothing.py", LANG="de_DE.UTF-8").stderr
    assert "找不到" in quarters("--lang", "zh", "run", "nothing.py", LANG="de_DE.UTF-8").stderr
    assert "trình duyệt" in quarters("run", "--help", "--lang", "vi").stdout


def test_the_version_is_the_packages():
    assert quarters("--version").stdout == f"Quarters {version('quarters')}\n"


def test_an_export_that_ctrl_c_cuts_off_has_failed(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "quarters.site.export.finished", lambda site: signal.raise_signal(signal.SIGINT)
    )
    assert main(["export", "snake", str(tmp_path / "site")]) == 1
