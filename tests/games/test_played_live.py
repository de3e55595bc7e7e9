"""The games with real keys: on our live hosts, on the real libraries, and from the gallery."""

import shutil
import sys
from contextlib import closing

import pytest

from quarters.project.project import GAMES, GAMES_FOLDER
from rig.games import has_notice, play_a_little
from rig.media import BLUE
from rig.oracles import INSTALLED


@pytest.mark.parametrize("name", GAMES)
def test_it_plays_by_name(live, name):
    game = live(name, "--seed", 1)
    play_a_little(game, name)
    assert game.messages() == ""


@pytest.mark.parametrize(
    ("name", "oracle"), [("snake", ""), ("tank", "arcade3"), ("asteroids", "simplegui")]
)
def test_it_plays_on_the_real_library_and_closes_quietly(desktop, tmp_path, name, oracle):
    from rig.desktop import InWindow

    if name == "snake":
        pytest.importorskip("tkinter")
    folder = shutil.copytree(GAMES_FOLDER / name, tmp_path / name)
    command = (sys.executable, folder / f"{name}.py")
    with closing(InWindow(desktop, command=command, PYTHONPATH=str(INSTALLED / oracle))) as game:
        play_a_little(game, name)
        game.press_close_button()
        # SimpleGUICS2Pygame asks whether to stop the timers too, and takes Y for yes.
        game.until(lambda: game.process.poll() is not None or game.tap("y"))
        assert game.status() == 0
        assert "Traceback" not in game.messages()


def high_score_on(game):
    return game.screenshot().crop((400, 15, 585, 55))


def test_the_snakes_high_score_is_there_in_the_next_run(live):
    game = live("snake")
    game.until(lambda: has_notice(game))
    of_none = high_score_on(game)
    play_a_little(game, "snake")
    if hasattr(game, "page"):
        game.page.reload()
    else:
        game.press_close_button()
        assert game.status() == 0
        game = live("snake")
    game.until(lambda: has_notice(game))
    assert high_score_on(game) != of_none
    assert not (GAMES_FOLDER / "snake" / "high_score.txt").exists()


@pytest.mark.long
def test_the_gallery_is_one_click_from_each_game_and_its_source(in_page):
    page = in_page("serve")
    cards = page.page.get_by_role("article")
    page.until(lambda: cards.count() >= 4)
    for index in range(4):
        page.until(
            lambda index=index: cards.nth(index).locator("img").evaluate("i => i.naturalWidth")
        )
        title = cards.nth(index).get_attribute("aria-label")
        cards.nth(index).get_by_role("link", name="Source").click()
        editor = page.page.get_by_role("textbox", name="Program")
        assert editor.inner_text().startswith(f'"""{title}: ')
        page.page.go_back()
    cards.first.get_by_role("link", name="Play").click()
    play_a_little(page, "snake")
    assert page.screenshot().getpixel((100, 150)) == BLUE
    assert not page.page.get_by_role("button", name="Up").is_visible()


def test_touch_keys_take_several_fingers_at_once(in_browser, project):
    source = """
        from c4f import *
        screen = Screen(810, 610)
        print("ready")
        while True:
            for event in screen.events():
                print(event.type, event.key)
            await screen.frame()
        """
    manifest = (GAMES_FOLDER / "tank" / "game.toml").read_bytes()
    phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
    page = in_browser(project(source, {"game.toml": manifest}) / "main.py", page_options=phone)
    page.until(page.output)
    protocol = page.context.new_cdp_session(page.page)

    def touch(kind, **fingers):
        points = []
        for finger, key in fingers.items():
            box = page.page.get_by_role("button", name=key, exact=True).bounding_box()
            assert 0 <= box["x"] <= box["x"] + box["width"] <= 360
            points.append({"id": ord(finger), "x": box["x"] + 20, "y": box["y"] + 20})
        protocol.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", a="Left")
    touch("touchStart", a="Left", b="Up")
    touch("touchMove", a="Right", b="Up")
    page.until(lambda: "key down right" in page.output())
    touch("touchEnd")
    page.until(lambda: page.output().count("\n") == 7)
    lines = page.output().splitlines()
    assert lines[1:5] == ["key down left", "key down up", "key up left", "key down right"]
    assert sorted(lines[5:]) == ["key up right", "key up up"]
