"""A game as one HTML file, opened from the disk."""

import base64
import gzip
import json
import re

import pytest

from quarters.project.project import GAMES
from quarters.site.packing import needed_by
from rig.command import quarters
from rig.driven import Driven
from rig.firefox import find_firefox, firefox
from rig.games import play_a_little
from rig.media import BLUE, WHITE, box_of
from rig.workshop import PHONE

LIMIT = 15_000_000
GEMS = """import arcade  # 宝石

class Game(arcade.Window):
    def on_draw(self):
        self.clear(arcade.color.BLUE)
        arcade.draw_text("宝石", 10, 10, bold=True, font_size=30)

    def on_key_press(self, key, modifiers):
        if key == arcade.key.SPACE:
            open("taps.txt", "a").write("x")
            print(open("taps.txt").read(), "</script><!--")

Game(300, 200)
print(arcade.load_texture(":resources:images/items/gem" + "Red.png").width)
arcade.run()
"""


def held_in(path):
    holders = re.findall(
        r'<script type="text/plain" data-path="(.*?)">(.*?)<', path.read_text("utf-8")
    )
    return {name: gzip.decompress(base64.b64decode(data)) for name, data in holders}


def exported(program, folder, *words):
    out = folder / "trò chơi #1.html"
    result = quarters("export", program, out, *words)
    assert result.returncode == 0, result.stderr
    assert out.stat().st_size < LIMIT
    return out


def steer_the_tutorials_snake(game):
    def head():
        return box_of(game.screenshot().resize((600, 600)).crop((0, 200, 600, 400)), WHITE, 3)

    game.until(lambda: box_of(game.screenshot(), BLUE) and head())
    start = head()[0]
    game.until(lambda: game.tap("d") or ((box := head()) and box[0] > start + 30))


@pytest.fixture(params=["chromium", "firefox"])
def from_disk(request, cleanup, tmp_path):
    """Opens files in one tab of a browser that has no network."""
    if request.param == "chromium":
        game = request.getfixturevalue("profile")("about:blank", offline=True).open()
        goto = game.page.goto
    else:
        if not find_firefox():
            pytest.skip("Firefox is not on the PATH")
        tab = cleanup.enter_context(firefox(tmp_path / "profile"))
        game, goto = Driven(tab), tab.goto

    def visit(path):
        goto("about:blank")
        goto(path.as_uri())
        return game

    return visit


@pytest.mark.long
@pytest.mark.timeout(900)
def test_the_four_games_and_the_tutorials_snake_play_from_the_disk(from_disk, tmp_path, request):
    for name in GAMES:
        game = from_disk(exported(name, tmp_path))
        play_a_little(game, name)
        assert game.messages() == ""
    program = request.getfixturevalue("tutorials") / "snake" / "snake.py"
    game = from_disk(exported(program, tmp_path))
    steer_the_tutorials_snake(game)


def test_the_largest_game_in_the_largest_script_is_small_enough(tmp_path):
    held = held_in(exported("asteroids", tmp_path, "--lang", "zh"))
    assert {"bundled/fonts/chinese.ttf", "messages/zh.json"} <= set(held)


@pytest.mark.timeout(600)
def test_the_page_makes_the_same_file_and_it_plays_offline_by_touch(profile, project, tmp_path):
    # This page needs Python's files, and no Python.
    idle = "window.Worker = class { postMessage() {} terminate() {} }"
    tab = profile(python=False, script=idle).open("new/arcade")
    tab.page.set_default_timeout(120_000)
    tab.page.context.unroute("**/pyodide/*")
    tab.write(GEMS)
    tab.press("Share")
    assert "on this computer only" in tab.page.get_by_role("note").text_content()
    assert tab.serious_findings() == []
    download = tab.downloaded("Download as game")
    download.save_as(path := tmp_path / download.suggested_filename)
    tab.page.close()
    assert path.name == "My arcade game.html"
    held, expected = held_in(path), held_in(exported(project(GEMS), tmp_path))
    assert list(held) == list(expected)
    assert [name for name in held if held[name] != expected[name]] == [
        "program.en.json",
        "config.json",
    ]
    assert (
        json.loads(held["program.en.json"])["files"]
        == json.loads(expected["program.en.json"])["files"]
    )

    browser = profile(path.as_uri(), offline=True, **PHONE)
    for taps in ("x", "xx"):
        tab = browser.open()
        tab.page.get_by_role("log").get_by_text("128").wait_for(timeout=200_000)
        tab.until(
            lambda tab=tab: box_of(tab.screenshot(), BLUE) and box_of(tab.screenshot(), WHITE)
        )
        tab.page.get_by_role("button", name="Space").tap()
        tab.until(lambda tab=tab, taps=taps: tab.output() == f"128\n{taps} </script><!--\n")
        fonts = tab.page.evaluate("[...document.fonts].map(font => font.family)")
        assert {"Quarters sans-bold", "Quarters chinese-bold"} <= {
            each.strip('"') for each in fonts
        }
        tab.press("Stop")

    path.write_bytes(path.read_bytes()[:5_000_000])
    assert "cut off" in browser.open().alert()


@pytest.mark.parametrize(
    ("source", "taken", "left"),
    [
        ("import turtle", "fonts/sans.ttf", "arcade chinese emoji serif mono pygame"),
        ("text('🚀❤️', 0, 0)", "fonts/emoji.ttf", "chinese"),
        ("arcade.load_tilemap('level.json')", "python/tiled.zip", "pygame checking"),
        ("font=('Courier', 24, 'italic')", "fonts/mono-italic.ttf", "serif"),
        ('":resources:sounds/coin1.wav"', "sounds/coin1.wav", "coin2 images"),
        ('f":resources:images/cards/card{name}.png"', "cards/cardClubs2.png", "sounds tiles"),
        ("arcade.resources.image_coin_gold", "items/coinGold.png", "gemRed"),
        ('":resources:tiled_maps/map.json"', "tiles/grassMid.png", "level_1 sounds"),
        ("codeskulptor-assets/lathrop/nebula_blue.f2014.png", "nebula_blue.png", "brown"),
    ],
)
def test_a_file_takes_what_its_program_names(source, taken, left):
    paths = " ".join(needed_by({"main.py": source.encode(), "a.png": b"\0\xff arcade"}))
    assert taken in paths
    assert [word for word in left.split() if word in paths] == []


def test_only_an_earlier_export_is_replaced(tmp_path):
    (tmp_path / "index.html").write_text("my page")
    for words, reason in [(["snake"], "no earlier export"), ([], "Name its PROGRAM")]:
        result = quarters("export", *words, tmp_path / "index.html")
        assert (result.returncode, reason in result.stderr) == (2, True)
    assert (tmp_path / "index.html").read_text() == "my page"
