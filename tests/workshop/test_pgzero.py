"""Pygame Zero in the page, with a program as Mu's learners write it: without any import."""

import re

import pytest

from quarters.core.built import BUNDLED
from rig.broken import png
from rig.command import quarters
from rig.media import RED, box_of

FROM_MU = """WIDTH, HEIGHT = 300, 200
box = Rect(0, 50, 20, 20)

def draw():
    screen.fill("navy")
    screen.draw.filled_rect(box, (255, 0, 0))
    screen.draw.text("Go", (0, 0), alpha=0.5, gcolor="green")

def update():
    if keyboard.right and box.x < 100:
        box.x += 5
        tone.play("A4", 0.1)
"""


def insert(tab, name):
    tab.press("Pictures and sounds")
    tab.page.get_by_role("searchbox").fill(name)
    tab.page.get_by_role("radio", name=name, exact=True).first.click()
    tab.press("Insert")


def test_the_picker_and_the_pixel_editor_put_files_where_it_finds_them(profile, play):
    tab = profile(python=False).open("new/python")
    tab.write(FROM_MU)
    sound = (BUNDLED / "arcade/sounds/laser1.mp3").read_bytes()
    tab.choose("Add files", {"2 My Ship.png": png(4, 4), "Intro.mp3": sound})
    tab.page.get_by_text("Files added").wait_for()
    tab.press("main.py")
    tab.append("")
    for name in ("gemBlue.png", "jump1.wav", "2 My Ship.png", "Intro.mp3"):
        insert(tab, name)
    tab.press("Pictures and sounds")
    tab.press("Draw a picture")
    name = tab.page.get_by_role("textbox", name="Name")
    assert name.input_value() == "images/sprite.png"
    name.fill("Big Boss")
    tab.press("Save")
    tab.press("Insert")
    files = tab.downloaded_files()
    source = files.pop("main.py").decode()
    pictures = ["big_boss.png", "gem_blue.png", "picture_2_my_ship.png"]
    assert sorted(name for name in files if "/" in name) == [
        *(f"images/{name}" for name in pictures), "music/intro.mp3", "sounds/jump1.wav",
    ]  # fmt: skip
    lines = [line.strip() for line in source.splitlines() if line not in FROM_MU.splitlines()]
    body = "".join(f"\n    {line.removeprefix('# ')}" for line in lines)
    game = play(f"def draw():\n    screen.clear(){body}", files)
    game.step()
    assert sorted(thing.file for thing in game.drawn()) == pictures
    assert sorted(game.sounds()) == ["intro.mp3", "jump1.wav"]


def test_the_editor_suggests_its_names(profile):
    tab = profile(python=False).open("new/python")
    for typed, wanted in (("screen.draw.filled_c", "filled_circle"), ("anim", "animate")):
        tab.write(FROM_MU)
        tab.page.keyboard.type(typed)
        tab.page.get_by_role("option", name=re.compile(f"^{wanted}")).wait_for()
        tab.page.keyboard.press("Escape")


@pytest.mark.long
def test_it_is_played_watched_and_rewound_without_numpy(profile):
    tab = profile().open("new/python")
    asked = []
    tab.page.context.on("request", lambda request: asked.append(request.url))
    tab.write(FROM_MU)
    tab.press("Watch")
    tab.press("Run")
    tab.until(lambda: "This looks like a Pygame Zero program" in tab.messages() and tab.frame() > 3)
    tab.key_down("right")
    tab.until(lambda: tab.watched()["box.x"] == "100")
    tab.key_up("right")
    tab.rewind(2)
    tab.until(lambda: tab.watched()["box.x"] == "0" and box_of(tab.screenshot(), RED)[0] == 0)
    tab.press("Go on")
    tab.until(lambda: tab.frame() > 10)
    assert tab.watched()["box.x"] == "0"
    fetched = {url.rpartition("/")[2].partition("?")[0] for url in asked}
    assert "pgzero.zip" in fetched and "numpy.zip" not in fetched


@pytest.mark.long
@pytest.mark.parametrize("by", ["the command", "the page", "a link"])
def test_it_is_passed_on(profile, project, tmp_path, by):
    path = tmp_path / "game.html"
    address = path.as_uri()
    if by == "the command":
        assert quarters("export", project(FROM_MU) / "main.py", path).returncode == 0
    else:
        tab = profile().open("new/python")
        tab.write(FROM_MU)
        if by == "a link":
            address = tab.share()
        else:
            tab.press("Share")
            tab.downloaded("Download as game").save_as(path)
    game = profile(first_visit=True).open(address)
    if by == "a link":
        game.press("Run")
    game.until(lambda: game.canvas.count() and box_of(game.screenshot(), RED))
    game.key_down("right")
    game.until(lambda: box_of(game.screenshot().resize((300, 200)), RED)[0] >= 99)
