"""p5 in the page."""

import re

import pytest

from rig.command import quarters
from rig.media import box_of

SQUARE = (85, 172, 238)  # the colour of Twemoji's blue one
SKETCH = """from p5 import *
place = PVector(20, 100)

def setup():
    size(300, 200)
    text_size(40)

def draw():
    background("black")
    text("🟦", place.x, place.y)

def key_pressed():
    if keyboard.key == "ArrowRight":
        place.x += 100

run()
"""


def left_edge(tab):
    box = tab.canvas.count() and box_of(tab.screenshot().resize((300, 200)), SQUARE)
    return box and round(box[0], -1)


def test_it_is_played_watched_and_rewound(profile):
    tab = profile().open("new/python")
    asked = []
    tab.page.context.on("request", lambda request: asked.append(request.url))
    tab.write(SKETCH)
    tab.press("Watch")
    tab.press("Run")
    tab.until(lambda: left_edge(tab) == 20 and tab.frame() > 5)
    tab.tap("right")
    tab.until(lambda: tab.watched()["place.x"] == "120" and left_edge(tab) == 120)
    tab.rewind(2)
    tab.until(lambda: tab.watched()["place.x"] == "20" and left_edge(tab) == 20)
    tab.press("Go on")
    tab.until(lambda: tab.frame() > 10)
    assert (left_edge(tab), tab.messages()) == (20, "")
    fetched = {url.rpartition("/")[2].partition("?")[0] for url in asked}
    assert {"p5.zip", "emoji.ttf"} <= fetched and not {"numpy.zip", "chinese.ttf"} & fetched


@pytest.mark.long
def test_the_editor_suggests_its_names_and_the_picker_its_lines(profile, play):
    tab = profile(python=False).open("new/p5")
    for typed, wanted in (("stroke_w", "stroke_weight"), ("mouse_", "mouse_x")):
        tab.write("from p5 import *\n")
        tab.page.keyboard.type(typed)
        tab.page.get_by_role("option", name=re.compile(f"^{wanted}")).wait_for()
        tab.page.keyboard.press("Escape")
    tab.write("from p5 import *\n")
    tab.press("Pictures and sounds")
    tab.page.get_by_role("searchbox").fill("gemBlue.png")
    tab.page.get_by_role("radio", name="gemBlue.png", exact=True).first.click()
    tab.press("Insert")
    files = tab.downloaded_files()
    source = files.pop("main.py").decode().replace("# ", "")
    game = play(f"{source}\nrun()".replace("*\n", "*\nsize(300, 300)\n"), files)
    game.step()
    assert [thing.file for thing in game.drawn()] == ["gemBlue.png"]


@pytest.mark.long
@pytest.mark.parametrize("by", ["the command", "the page"])
def test_it_is_passed_on_as_one_file(profile, project, tmp_path, by):
    path = tmp_path / "game.html"
    if by == "the command":
        assert quarters("export", project(SKETCH) / "main.py", path).returncode == 0
    else:
        tab = profile().open("new/python")
        tab.write(SKETCH)
        tab.press("Share")
        tab.downloaded("Download as game").save_as(path)
    game = profile(first_visit=True).open(path.as_uri())
    game.until(lambda: left_edge(game) == 20)
    game.tap("right")
    game.until(lambda: left_edge(game) == 120)
