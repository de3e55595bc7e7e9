"""What games use beside their library."""

import sys

import pytest

import quarters
from rig.command import quarters as command
from rig.listening import listen
from rig.media import beep

START = """
import os, subprocess, threading, time, winsound, multiprocessing
from playsound import playsound
from winsound import *
"""
NOW = "\nprint(round(time.monotonic(), 2))\ntime.sleep(9)"
PLAY = [(0, "play")]
SOUNDS = {
    "playsound('a b.wav')": (0.5, PLAY),
    "playsound('A B.WAV', False)": (0, PLAY),
    "PlaySound('a b', SND_FILENAME)": (0.5, PLAY),
    "PlaySound('a b.wav', SND_ASYNC | SND_LOOP); time.sleep(2); PlaySound(None, SND_PURGE)": (
        2, [*PLAY, (2, "stop")],
    ),
    "Beep(440, 250); Beep(880, 250)": (0.5, [*PLAY, (0.25, "play")]),
    "os.system('afplay \"a b.wav\"&')": (0, PLAY),
    r"os.system(r'aplay -q ./a\ b.wav > /dev/null 2>&1')": (0.5, PLAY),
    "from simpleaudio import *; WaveObject.from_wave_file('a b.wav').play().wait_done()": (
        0.5, PLAY,
    ),
    "import simpleaudio as a; a.play_buffer(bytes(800), 1, 1, 8000); a.stop_all()": (
        0, [*PLAY, (0, "stop")],
    ),
    "os.startfile('a b.wav')": (0, PLAY),
    "os.system('mpg123 \"a b.wav\" &'); time.sleep(.1); os.system('killall mpg123')": (
        0.1, [*PLAY, (0.1, "stop")],
    ),
    "os.popen('afplay \"a b.wav\"')": (0, PLAY),
    "os.popen('afplay \"a b.wav\"').read()": (0.5, PLAY),
    "assert os.popen('aplay \"a b.wav\"').close() is None": (0.5, PLAY),
    "subprocess.call(['afplay', '-v', '0.5', 'a b.wav'])": (0.5, PLAY),
    "subprocess.check_output(['afplay', 'a b.wav'])": (0.5, PLAY),
    "with subprocess.Popen(['afplay', 'a b.wav']): pass": (0.5, PLAY),
    "try: subprocess.run(['afplay', 'a b.wav'], timeout=0.2)\nexcept Exception: pass": (
        0.2, [*PLAY, (0.2, "stop")],
    ),
    "subprocess.Popen(['/usr/bin/afplay', 'a b.wav']).terminate()": (0, [*PLAY, (0, "stop")]),
    "threading.Thread(target=playsound, args=['a b.wav']).start()": (0, PLAY),
    "t = threading.Thread(target=lambda: [Beep(440, 300), Beep(660, 300)]); t.start(); t.join()": (
        0.6, [*PLAY, (0.3, "play")],
    ),
    """def music():
    while True:
        playsound('a b.wav')
p = multiprocessing.Process(target=music); p.start(); time.sleep(1.2); p.terminate()""": (
        1.2, [*PLAY, (0.5, "play"), (1, "play"), (1.2, "stop")],
    ),
    "threading.Timer(1, playsound, ['a b.wav', False]).start()": (0, [(1, "play")]),
}  # fmt: skip


@pytest.mark.parametrize("code", SOUNDS)
def test_each_way_to_play_a_sound_is_heard_and_takes_its_time(project, code):
    seconds, sounds = SOUNDS[code]
    lines, heard = listen(project(START + code + NOW, {"a b.wav": beep(0.5)}), 3)
    assert float(lines[0]) == pytest.approx(seconds, abs=0.011)
    assert list(dict.fromkeys(heard)) == sounds


@pytest.mark.parametrize(
    "code",
    [
        "os.system('afplay gone.wav&')",
        "PlaySound('gone.wav', SND_ASYNC)",
        "threading.Thread(target=playsound, args=['gone.wav']).start()",
    ],
)
def test_a_missing_sound_is_named_and_the_game_goes_on(prints, capsys, code):
    assert prints(START + code + NOW) == ["0.0"]
    assert "gone.wav" in capsys.readouterr().err


def test_a_sound_that_is_written_anew_is_played_anew(prints):
    source = """
        import shutil, time
        from playsound import playsound
        for name in ("short.wav", "long.wav"):
            shutil.copy(name, "speech.wav")
            playsound("speech.wav")
            print(round(time.monotonic(), 1))
        """
    assert prints(source, {"short.wav": beep(0.2), "long.wav": beep(1)}) == ["0.2", "1.2"]


def test_a_timer_keeps_a_program_alive_unless_it_is_cancelled(prints):
    source = """
        from threading import Timer
        late = Timer(2, print, ["late"])
        late.start()
        Timer(1, lambda: (late.cancel(), print("early"))).start()
        """
    assert prints(source) == ["early"]


def test_names_that_python_has_moved_are_there(prints):
    source = """
        import collections, collections.abc, fractions, random
        from collections import Iterable, namedtuple
        cards = [1, 2, 3]
        random.shuffle(cards, lambda: 0)
        print(collections.Sequence is collections.abc.Sequence, fractions.gcd(4, 6), cards)
        print(namedtuple("Point", "x")(1), random.randrange(0, 2 / 2))
        """
    assert prints(source) == ["True 2 [2, 3, 1]", "Point(x=1) 0"]


def test_a_high_score_is_one_file_under_all_its_names(prints):
    source = r"""
        from os import path
        from os.path import exists
        import os
        with open("DATA\\Best.txt", "w") as file:
            file.write("9")
        with open("C:/Users/Ada/new.txt", "w") as file:
            file.write("1")
        print(os.listdir("Data"), open(r"D:\my games\snake\data\best.txt").read())
        print(path.isfile("data\\BEST.txt"), exists("C:/Users/Ada/new.txt"), exists("data/no.txt"))
        """
    assert prints(source, {"data/best.txt": "0"}) == ["['best.txt'] 9", "True True False"]


@pytest.fixture
def nested(project):
    source = """
        import os
        from shared.rules import LIVES
        root = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
        names = "art/a.txt", "../maps/b.txt", os.path.join(root, "words", "c.txt"), "src/d.txt"
        print(LIVES, *(open(name).read() for name in names), "Photos")
        """
    texts = {"art/a.txt": "a", "maps/b.txt": "b", "words/c.txt": "c", "src/d.txt": "d"}
    files = {"src/play.py": source, "shared/rules.py": "LIVES = 3", "Photos/me.png": "", **texts}
    return project("", files) / "src" / "play.py"


def test_files_and_modules_above_the_program_come_with_it(nested):
    with quarters.start(nested) as game:
        game.step()
        assert game.output == "3 a b c d Photos\n"
        assert not game.eval("os.path.exists('Photos')")


def test_a_path_may_end_in_a_folder_above_or_start_in_one_that_is_gone(project):
    source = """
        import os
        print(open("My games/src/a.txt").read())
        os.chdir(os.path.join(os.path.dirname(__file__), "../../../art"))
        print(os.listdir())
        """
    folder = project("", {"x/y/src/play.py": source, "x/y/src/a.txt": "a", "art/b.png": ""})
    with quarters.start(folder / "x/y/src/play.py") as game:
        game.step()
        assert game.output == "a\n['b.png']\n"


def test_they_are_found_in_place_too(nested, in_window):
    game = in_window(nested)
    game.until(lambda: game.output() == "3 a b c d Photos\n")


@pytest.mark.parametrize("padding", [0, 3_000_000], ids=["small", "large"])
def test_an_installed_package_draws_with_our_turtle(play, tmp_path, monkeypatch, padding):
    package = tmp_path / "a" / "b" / "c" / "site" / "signs"
    package.mkdir(parents=True)
    (package / "padding.dat").write_bytes(bytes(padding))
    (package / "__init__.py").write_text("from .pen import Sign")
    (package / "pen.py").write_text(
        "from __future__ import annotations\nimport dataclasses, turtle\n"
        "@dataclasses.dataclass\nclass Sign:\n    text: str\n"
        "    def show(self): turtle.write(self.text)"
    )
    monkeypatch.syspath_prepend(package.parent)
    game = play("import signs, PIL.Image\nsigns.Sign('Stop').show()")
    game.wait(1)
    assert game.texts() == ["Stop"]
    assert "signs" not in sys.modules


@pytest.mark.parametrize(
    ("name", "advice"), [("ursina", "window of its own"), ("no_such_thing", "pip")]
)
def test_an_import_that_fails_says_what_to_do_and_can_be_caught(play, prints, name, advice):
    with pytest.raises(quarters.ProgramError, match=f"line 1: ModuleNotFound.*{name}.*{advice}"):
        play(f"import {name}").step()
    assert prints(f"try:\n import {name}\nexcept ImportError:\n print('no')") == ["no"]


def test_the_page_plays_them_too_and_names_what_it_lacks(project, in_browser):
    source = START + (
        "import platform\nthreading.Thread(target=Beep, args=(440, 50)).start()\n"
        "print(platform.system(), os.system('aplay -q a.wav'))\nimport pymunk"
    )
    page = in_browser(project(source, {"a.wav": beep(0.1)}))
    page.until(page.messages)
    assert page.output() == "Linux 0\n"
    assert "If pymunk is a package in pure Python, add its wheel" in page.messages()


def test_timeit_reads_game_time(prints):
    source = """
        import time
        from timeit import default_timer
        began = default_timer()
        time.sleep(30)
        print(round(default_timer() - began, 2))
        """
    assert prints(source) == ["30.0"]


def test_dates_are_in_the_runs_time_zone_whatever_the_computers(project):
    source = """
        import time
        from datetime import date, datetime
        print(f"{datetime.fromtimestamp(time.time()):%H}", datetime.now().astimezone().hour)
        print(date.fromtimestamp(time.time()) == date.today())
        """
    result = command("run", project(source), "--headless", TZ="FAR-14")
    assert result.stdout.split() == ["12", "12", "True"]


def test_a_lock_that_is_held_never_hangs_the_run(play, capsys):
    source = """
        import threading
        lock = threading.Lock()
        lock.acquire()
        threading.Timer(2, lock.release).start()
        print(lock.acquire(False), lock.acquire(timeout=1), lock.acquire(), lock.locked())
        threading.Thread(target=lock.acquire).start()
        """
    game = play(source)
    game.wait(5)
    assert "none of its threads will bring about" in capsys.readouterr().err
    assert game.output == "False False True True\n"
