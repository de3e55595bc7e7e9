"""Naming a new file, and renaming one."""

import re

import pytest


@pytest.fixture
def tab(profile):
    return profile(python=False).open("new/turtle")


def name(tab, caption, typed):
    if caption != "New file":
        tab.page.locator(".files .name", has_text=re.split("[ /]", caption)[-1]).hover()
    tab.press(caption)
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.type(f"{typed}\n")


def test_a_new_file_is_a_program_and_takes_the_next_keys(tab):
    name(tab, "New file", "player")
    tab.page.keyboard.type("lives = 3")
    assert tab.files() == ["main.py", "player.py"]
    assert tab.downloaded_files()["player.py"] == b"lives = 3"

    for typed in ("level.txt", "v1.0/enemy", "scores."):
        name(tab, "New file", typed)
    wanted = ["level.txt", "main.py", "player.py", "scores", "v1.0/enemy.py"]
    assert sorted(tab.downloaded_files()) == wanted
    name(tab, "New file", "main")
    assert "named main.py already" in tab.alert()
    tab.fill_in("art/")
    assert "“art/” cannot be the name of a file" in tab.alert()


def test_a_renamed_file_keeps_its_ending_unless_it_gets_another(tab):
    name(tab, "New file", "maps/one.txt")
    name(tab, "Rename main.py", "game")
    name(tab, "Rename maps/one.txt", "maps/two")
    name(tab, "Rename maps", "levels")
    assert sorted(tab.downloaded_files()) == ["game.py", "levels/two.txt"]
    name(tab, "Rename game.py", "game.txt")
    assert sorted(tab.downloaded_files()) == ["game.txt", "levels/two.txt"]
