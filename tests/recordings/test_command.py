from dataclasses import replace

import imageio_ffmpeg
import pytest
from PIL import Image

from quarters.recordings.file import load, save
from rig import eventually
from rig.command import quarters

RED_THEN_BLUE = """
    import pygame
    screen = pygame.display.set_mode((41, 31))
    for color in ("red", "blue"):
        screen.fill(color)
        pygame.display.flip()
        pygame.time.wait(1000)
    """


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a.qrec"


def test_a_crash_is_recorded_and_replayed(project, file):
    folder = project("import random\nprint(random.random())\n1 / 0")
    first = quarters("run", folder, "--headless", "--record", file)
    assert "holds these files: main.py" in first.stderr
    (folder / "main.py").unlink()
    again = quarters("replay", file, "--headless")
    assert (first.returncode, again.returncode, again.stdout) == (1, 1, first.stdout)
    assert "main.py, line 3" in again.stderr
    assert "matches its recording" in again.stderr


def test_sets_of_objects_and_strings_replay_in_a_new_process(project, file):
    source = """
        class Rock:
            def __init__(self, name):
                self.name = name
        names = set("the quick brown fox jumps over a lazy dog".split())
        print([rock.name for rock in {Rock(name) for name in names | {"cat", "eel"}}])
        """
    first = quarters("run", project(source), "--headless", "--record", file, PYTHONHASHSEED="1")
    again = quarters("replay", file, "--headless", PYTHONHASHSEED="2")
    assert (again.returncode, again.stdout) == (0, first.stdout)


@pytest.mark.slow
def test_a_replay_that_parts_exits_1(file):
    quarters("run", "lander", "--headless", "--frames", 20, "--record", file)
    recording = load(file)
    save(replace(recording, settings=replace(recording.settings, seed=-1)), file)
    done = quarters("replay", file, "--headless", "--lang", "de")
    assert done.returncode == 1
    assert "weicht in Bild 1 von der Aufnahme ab" in done.stderr


def test_refusals_exit_2(file):
    file.write_text("hello")
    assert quarters("replay", file, "--headless").returncode == 2
    missing = quarters("run", "snake", "--headless", "--record", file.parent / "no" / "a")
    assert (missing.returncode, "no file or folder" in missing.stderr) == (2, True)


def test_a_video_keeps_game_time(project, file):
    quarters("run", project(RED_THEN_BLUE), "--headless", "--record", file)
    done = quarters("replay", file, "--video", file.with_suffix(".gif"))
    assert (done.returncode, "100%" in done.stderr) == (0, True)
    shown = {}
    with Image.open(file.with_suffix(".gif")) as gif:
        for number in range(gif.n_frames):
            gif.seek(number)
            colour = gif.convert("RGB").getpixel((20, 15))
            shown[colour] = shown.get(colour, 0) + gif.info["duration"]
    assert shown == pytest.approx({(255, 0, 0): 1000, (0, 0, 255): 1000}, abs=41)

    quarters("replay", file, "--video", file.with_suffix(".mp4"))
    facts, *pictures = imageio_ffmpeg.read_frames(file.with_suffix(".mp4"))
    assert (facts["size"], facts["duration"]) == ((42, 32), pytest.approx(2, abs=0.05))
    assert (pictures[30][0] > 240, pictures[90][2] > 240) == (True, True)


def test_a_game_in_a_window_replays_in_a_window_and_headless(in_window, desktop, project, file):
    from rig.desktop import InWindow

    source = """
        import pygame, random, time
        pygame.display.set_mode((50, 50))
        print("ready")
        while True:
            for event in pygame.event.get():
                if event.type == pygame.KEYDOWN:
                    print(event.unicode, time.time(), random.random())
                    assert event.unicode != "q"
            pygame.display.flip()
        """
    window = in_window(project(source), "--record", file)
    eventually(window.output)
    for key in "abq":
        window.tap(key)
    assert window.status() == 1
    assert len(window.output().splitlines()) == 4
    assert quarters("replay", file, "--headless").stdout == window.output()
    again = InWindow(desktop, "replay", file)
    again.status()
    again.close()
    assert (again.output(), "matches" in again.messages()) == (window.output(), True)
