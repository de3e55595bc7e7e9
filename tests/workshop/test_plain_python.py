"""Programs without a picture, the terminal, packages, and threads on the timeline."""

from contextlib import closing

import pytest

from rig.command import quarters
from rig.mangling import zip_of

THREADED = """import pygame, random, threading, time
screen, rocks, spins = pygame.display.set_mode((200, 60)), [], 0
def spawn():
    while True:
        rocks.append(random.randrange(190))
        time.sleep(random.random() / 9)
def spin():
    global spins
    while True: spins += 1
for each in (spawn, spin): threading.Thread(target=each, daemon=True).start()
clock = pygame.time.Clock()
for frame in range(40):
    pygame.event.get()
    screen.fill("black")
    for x in rocks: screen.fill("red", (x, 9, 9, 9))
    pygame.display.flip()
    clock.tick(60)
print(rocks, spins)
"""


def test_the_starter_asks_in_place_and_has_the_whole_pane(profile):
    tab = profile().open("new/python")
    tab.press("Run")
    field = tab.page.get_by_role("log").get_by_role("textbox", name="What is your name?")
    field.wait_for()
    assert not tab.canvas.is_visible() and tab.serious_findings() == []
    tab.page.keyboard.type("Ánh\n")
    tab.until(lambda: tab.output() == "What is your name? Ánh\nHello Ánh\n")
    tab.write("import tkinter; tkinter.Canvas().pack(); tkinter.mainloop()")
    tab.press("Run")
    tab.canvas.wait_for()


def test_the_console_is_a_terminal_once_a_program_needs_one(profile):
    tab = profile().open("new/python")
    tab.write(
        "import getpass, os, colorama\ncolorama.init()\nprint('gone'); os.system('cls')\n"
        "print('10%', end='\\r'); print(colorama.Fore.RED + '100% 蛇' + colorama.Style.RESET_ALL)\n"
        "print(len(getpass.getpass()))\nscre"
    )
    tab.press("Run")
    tab.page.locator("[role=log] input[type=password]").wait_for()
    tab.answer("secret")
    tab.until(lambda: tab.output() == "100% 蛇\nPassword: \n6\n" and "line 6" in tab.messages())
    red = tab.page.locator("[role=log] .out", has_text="100%")
    assert red.evaluate("each => getComputedStyle(each).color") == "rgb(244, 112, 103)"
    assert tab.serious_findings() == []


def test_the_time_that_the_player_takes_is_game_time_and_is_replayed(profile, tmp_path):
    tab = profile().open("new/python")
    tab.write("import os, time\nos.system('')\ninput()\nprint(time.monotonic())")
    tab.press("Run")
    tab.page.locator("[role=log] input").wait_for()
    tab.page.wait_for_timeout(500)
    tab.answer("")
    tab.until(lambda: tab.state() == "Finished" and tab.output().strip())
    assert float(tab.output()) > 0.4
    tab.downloaded("Download the recording").save_as(tmp_path / "a.qrec")
    assert "\n" + quarters("replay", tmp_path / "a.qrec", "--headless").stdout == tab.output()


@pytest.mark.long
def test_a_pygbag_game_keeps_its_local_storage(profile):
    tab = profile().open("new/python")
    tab.write(
        "from platform import window\nwindow.canvas.style.imageRendering = 'pixelated'\n"
        "best = int(window.localStorage.getItem('best') or 0) + 1\n"
        "window.localStorage.setItem('best', best)\nprint(best)"
    )
    for best in ("1\n", "2\n"):
        tab.press("Run")
        tab.until(lambda best=best: (tab.output(), tab.state()) == (best, "Finished"))


def test_a_countdown_goes_on_while_the_player_types(profile):
    tab = profile().open("new/python")
    tab.write(
        "import threading\nthreading.Timer(0.3, print, ['hurry']).start()\nprint('got', input())"
    )
    tab.press("Run")
    tab.until(lambda: tab.output() == "hurry\n")
    tab.page.keyboard.type("7\n")
    tab.until(lambda: tab.output() == "hurry\n7\ngot 7\n")


def test_a_threaded_game_is_the_same_in_the_page_on_the_desktop_and_when_rewound(profile, tmp_path):
    tab = profile().open("new/pygame")
    tab.write(THREADED)
    tab.press("Run")
    tab.until(lambda: tab.state() == "Finished" and tab.output())
    first = tab.output()
    tab.downloaded("Download the recording").save_as(tmp_path / "a.qrec")
    for options in ((), ("--trusted",)):
        done = quarters("replay", tmp_path / "a.qrec", "--headless", *options)
        assert (done.stdout, "matches its recording" in done.stderr) == (first, True)
    tab.page.get_by_role("slider", name="Timeline").fill("10")
    tab.until(lambda: tab.state() == "Paused")
    tab.press("Go on")
    tab.until(lambda: tab.state() == "Finished" and tab.output())
    assert tab.output() == first


def test_a_threaded_game_from_a_window_replays_there_and_in_the_sandbox(
    project, in_window, tmp_path
):
    game = in_window(project(THREADED), "--record", tmp_path / "a.qrec")
    game.until(lambda: "The recording holds" in game.messages())
    for options in ((), ("--trusted",)):
        done = quarters("replay", tmp_path / "a.qrec", "--headless", *options)
        assert (done.stdout, "matches its recording" in done.stderr) == (game.output(), True)


NUMBERS = "import numpy\nprint(numpy.linalg.det(numpy.eye(2) * 3).round(), numpy.random.rand() < 1)"


def test_numpy_is_fetched_from_our_own_site_and_only_when_it_is_imported(project, in_browser):
    for source, wanted in (("print(9.0, True)", False), (NUMBERS, True)):
        tab = in_browser(project(source))
        tab.until(lambda tab=tab: tab.output() == "9.0 True\n")
        fetched = tab.page.evaluate(
            "performance.getEntriesByType('resource').map(each => each.name)"
        )
        assert any("numpy" in each for each in fetched) == wanted
        assert all(each.startswith(("http://127.0.0.1", "http://localhost")) for each in fetched)


@pytest.mark.long
def test_an_export_runs_numpy_and_installed_packages_offline(project, tmp_path, browser):
    folder = project(f"{NUMBERS}\nimport segno\nprint(segno.make('a').version)")
    assert "packages/segno-" in quarters("export", folder, tmp_path / "a.html").stderr
    with closing(browser.new_context(offline=True)) as context:
        page = context.new_page()
        page.goto((tmp_path / "a.html").as_uri())
        page.get_by_text("9.0 True\nM3").wait_for(timeout=120_000)


@pytest.mark.slow
def test_an_export_takes_pure_packages_with_their_needs_and_names_the_others(project, tmp_path):
    done = quarters("export", project("import markdown_it, psutil"), tmp_path / "a.zip")
    assert "packages/mdurl-" in done.stderr and "packages/markdown_it_py-" in done.stderr
    assert "cannot run the package psutil, because parts of it are compiled" in done.stderr


def test_a_project_carries_a_wheel(prints):
    wheel = zip_of({"dice/__init__.py": "import random\nroll = random.random"})
    files = {"packages/dice-1.0-py3-none-any.whl": wheel}
    assert prints("import dice, random; print(dice.roll == random.random)", files) == ["True"]
