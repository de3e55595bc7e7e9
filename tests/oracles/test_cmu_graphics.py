"""The same program on ours and on CMU Graphics 3.0.1 with its native helper."""

import sys
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from Xlib import X

from rig.command import Command
from rig.desktop import InWindow
from rig.media import differing_pixels, flag
from suites.of_cmu_graphics import OFFLINE, REAL

PROGRAMS = Path(__file__).parent / "cmu_graphics_programs"
ON_THE_REAL_ONE = {
    "command": (
        sys.executable,
        "-Bu",
        "-c",
        f"{OFFLINE}runpy.run_path(sys.argv[1], run_name='__main__')",
    ),
    "PYTHONPATH": str(REAL),
}
LABELS = """
    from cmu_graphics import *
    for text in ("Score: 120", " a ", "", "gypsy", "Wäre Öl", "...", 3.5, "_"):
        for options in ({}, {"bold": True, "rotateAngle": 30}, {"font": "mono", "italic": True}):
            label = Label(text, 200, 200, size=1000, align="left-top", **options)
            print("box", label.width, label.height, label.centerX, label.centerY)
    """
EVENTS = """
    from cmu_graphics import *
    def one_redrawAll(app): drawRect(0, 0, 50, 50)
    def one_onKeyPress(app, key, modifiers): print("press", key, modifiers)
    def one_onKeyRelease(app, key): print("release", key)
    def one_onMousePress(app, x, y, button):
        print("down", x, y, button)
        setActiveScreen("two")
        print("still one")
    def two_onScreenActivate(app): print("two")
    def two_redrawAll(app): pass
    def two_onMouseRelease(app, x, y): print("up", x, y)
    def two_onKeyHold(app, keys):
        print("hold", keys)
        app.quit()
    def onAppStop(app): print("stop")
    runAppWithScreens("one", 300, 200)
    """


def printed_by_the_real_one(folder, **variables):
    with closing(Command("main.py", cwd=folder, **ON_THE_REAL_ONE, **variables)) as real:
        assert real.status() == 0, real.messages()
        return real.output().splitlines()


def test_shapes_move_touch_and_refuse_alike(project, play):
    source = (PROGRAMS / "geometry.py").read_bytes()
    game = play(source)
    game.step()
    ours = game.output.splitlines()
    assert ours == printed_by_the_real_one(project(source))[: len(ours)]
    assert ours[-1] == "rot schwarz 30"
    assert min(ours.count("covered True"), ours.count("covered False")) > 20


def test_labels_have_the_size_of_their_ink(project, prints):
    """They are large, because on Linux the original rounds each letter's width to whole pixels."""

    def boxes(lines):
        return [float(word) for line in lines if line[:3] == "box" for word in line.split()[1:]]

    real = boxes(printed_by_the_real_one(project(LABELS)))
    assert len(real) == 8 * 3 * 4
    assert boxes(prints(LABELS)) == pytest.approx(real, abs=2)


@pytest.mark.parametrize("name", ["scenes.py", pytest.param("redrawn.py", marks=pytest.mark.long)])
def test_pictures_are_alike_on_both_painters(name, project, play, desktop, in_browser, tmp_path):
    source, files = (PROGRAMS / name).read_bytes(), {"flag.png": flag()}
    folder, shot = project(source, files), tmp_path / "real.png"
    printed_by_the_real_one(folder, DISPLAY=desktop.name, SHOT=str(shot))
    real, game, page = Image.open(shot).convert("RGB"), play(source, files), in_browser(folder)
    game.step()
    page.until(lambda: page.screenshot().size == real.size and page.screenshot().getbbox())
    for ours in (game.screenshot(), page.screenshot()):
        assert differing_pixels(ours, real) <= 25
        assert max(ImageStat.Stat(ImageChops.difference(ours, real)).mean) < 1.5


@pytest.mark.long
def test_real_keys_and_clicks_reach_the_same_handlers(project, desktop):
    def played(window):
        with closing(window):
            window.until(lambda: window.screenshot().getpixel((99, 99)) == (255, 255, 255))
            for key in ("a", "return", "left", "space", "escape"):
                window.tap(key)
            window.key_down("left shift")
            window.key_down("b")
            window.key_up("left shift")
            window.key_up("b")
            place = window.window.get_geometry()
            desktop.fake(X.MotionNotify, x=place.x + 120, y=place.y + 80)
            desktop.fake(X.ButtonPress, 1)
            window.until(lambda: "two" in window.output())
            desktop.fake(X.ButtonRelease, 1)
            window.until(lambda: "up 120" in window.output())
            desktop.key(X.KeyPress, "up")
            assert window.status() == 0
            return window.output().splitlines()

    folder = project(EVENTS)
    real = played(InWindow(desktop, "main.py", cwd=folder, **ON_THE_REAL_ONE))
    assert played(InWindow(desktop, "run", folder)) == real
    assert real[-6:] == ["down 120 80 0", "still one", "two", "up 120 80", "hold ['up']", "stop"]
