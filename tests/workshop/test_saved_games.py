"""What games write stays, and the history says what happened to which file."""

from contextlib import closing

import pytest

from rig.command import quarters
from rig.workshop import FileServer

SCORER = """from c4f import *
screen = Screen(90, 60)
score = 30
was_down = False
while True:
    if screen.pressed(K_SPACE) and not was_down:
        score += 10
        open("high.txt", "w").write(str(score))
        print(score)
    was_down = screen.pressed(K_SPACE)
    screen.clear("black")
    await screen.frame(30)
"""
COUNTER = """import os
n = int(open("n.txt").read()) if os.path.exists("n.txt") else 0
open("n.txt", "w").write(str(n + {step}))
print(n)
"""


def score(tab, *goals):
    tab.canvas.focus()
    for goal in goals:
        frame = tab.frame()
        tab.until(lambda frame=frame: tab.state() == "Running" and tab.frame() > frame + 3)
        tab.tap("space")
        tab.until(lambda goal=goal: tab.output().endswith(f"{goal}\n"))


def captions(tab):
    options = tab.page.get_by_label("Earlier versions").get_by_role("option")
    return [text.partition(" · ")[2] for text in tab.until(options.all_text_contents)]


def test_a_score_that_going_on_overwrites_can_be_had_back(profile):
    tab = profile().open("new/c4f")
    tab.write(SCORER)
    tab.press("Run")
    score(tab, 40, 50, 60, 70)
    assert tab.messages() == ""
    tab.rewind(2)
    tab.press("Go on")
    tab.until(lambda: tab.output() == "")
    score(tab, 40, 50)
    assert tab.messages().count("has written over high.txt") == 1
    tab.press("Stop")
    tab.append("# later")
    tab.press("Show the history")
    at = captions(tab).index("Before the game wrote over high.txt")
    tab.page.get_by_label("Earlier versions").select_option(index=at)
    tab.press("Bring back only high.txt")
    tab.until(lambda: "high.txt is back" in tab.page.locator(".toasts").text_content())
    tab.page.reload()
    assert tab.downloaded_files() == {"main.py": f"{SCORER}# later".encode(), "high.txt": b"70"}


def test_going_on_from_after_the_last_write_overwrites_nothing(profile):
    tab = profile().open("new/c4f")
    tab.write(SCORER)
    tab.press("Run")
    score(tab, 40, 50)
    frame = tab.frame() + 8
    tab.until(lambda: tab.frame() > frame + 3)
    tab.rewind(frame)
    tab.press("Go on")
    score(tab, 60)
    assert (tab.messages(), tab.downloaded_files()["high.txt"]) == ("", b"60")


def test_the_history_names_each_file_and_its_fate(profile):
    tab = profile(python=False).open("new/turtle")
    tab.write("one")
    tab.choose("Add files", {"a.txt": b"a", "b.txt": b"b"})
    tab.delete_file("a.txt")
    tab.until(lambda: "a.txt" not in tab.files())
    tab.press("b.txt")
    tab.press("Rename b.txt")
    tab.fill_in("c.txt")
    tab.choose("Add files", {"c.txt": b"c"})
    tab.until(lambda: tab.source() == "c")
    tab.press("History")
    assert captions(tab) == [
        "Before replacing c.txt",
        "Before renaming b.txt to c.txt",
        "Before deleting a.txt",
        "Before adding a.txt, b.txt",
        "Before removing text from main.py",
    ]
    tab.page.get_by_label("Earlier versions").select_option(index=2)
    tab.press("Bring back only a.txt")
    tab.until(lambda: "a.txt" in tab.files())
    assert tab.downloaded_files() == {"main.py": b"one", "a.txt": b"a", "c.txt": b"c"}


@pytest.mark.parametrize("for_good", [False, pytest.param(True, marks=pytest.mark.long)])
def test_a_game_in_another_tab_does_not_revive_a_deleted_project(profile, for_good):
    browser = profile()
    playing = browser.open("new/c4f")
    playing.write(SCORER)
    playing.press("Run")
    score(playing, 40)
    home = browser.open()
    home.press("Delete My c4f game")
    home.page.get_by_text("Deleted projects").click()
    if for_good:
        home.press("Delete for good")
        home.page.get_by_role("dialog").get_by_role("button", name="Delete for good").click()
        home.until(lambda: not home.page.get_by_text("Deleted projects").count())
    score(playing, 50, 60)
    home.page.reload()
    home.page.get_by_text("What you change is saved here").wait_for(timeout=10_000)
    assert home.page.get_by_text("Deleted projects").count() == (not for_good)

    playing.append("# typed")
    home.follow("My c4f game")
    home.until(lambda: home.source() == SCORER + "# typed")


def test_a_played_game_has_a_history_too(profile, project, tmp_path, cleanup):
    assert quarters("export", project(SCORER), tmp_path / "site").returncode == 0
    tab = profile(cleanup.enter_context(closing(FileServer(tmp_path / "site"))).url).open()
    tab.page.get_by_role("status").filter(has_text="Running").wait_for(timeout=200_000)
    score(tab, 40, 50)
    assert not tab.page.get_by_role("button", name="History").is_visible()
    tab.rewind(2)
    tab.press("Go on")
    tab.until(lambda: tab.output() == "")
    score(tab, 40)
    tab.until(lambda: "has written over high.txt" in tab.messages())
    tab.page.reload()
    tab.press("History")
    assert captions(tab) == ["Before the game wrote over high.txt"]
    assert tab.until(tab.page.locator(".diff .added").all_text_contents) == ["50"]


def printed(browser, address):
    tab = browser.open(address)
    tab.page.locator("[role=log] .out").wait_for(timeout=200_000)
    tab.until(lambda: tab.state() == "Finished")
    tab.page.wait_for_timeout(200)
    return tab


def test_two_html_games_of_one_name_have_files_of_their_own(profile, project, tmp_path):
    for step in (1, 100):
        out = tmp_path / f"{step}" / "game.html"
        assert quarters("export", project(COUNTER.format(step=step)), out).returncode == 0
    first, second = ((tmp_path / f"{step}" / "game.html").as_uri() for step in (1, 100))
    browser = profile(first)
    assert printed(browser, first).output() == "0\n"
    tab = printed(browser, second)
    assert tab.output() == "0\n"
    tab.press("Use a copy")
    tab.until(lambda: tab.output() == "1\n")
    assert printed(browser, first).output() == "1\n"


@pytest.mark.long
def test_two_sites_of_one_name_too_and_an_older_store_is_taken_over(
    profile, project, tmp_path, cleanup
):
    for pupil in ("anna", "ben"):
        out = tmp_path / "web" / pupil / "site"
        assert quarters("export", project(COUNTER.format(step=1)), out).returncode == 0
    url = cleanup.enter_context(closing(FileServer(tmp_path / "web"))).url
    browser = profile(url)
    tab = printed(browser, f"{url}anna/site/")
    tab.page.evaluate(
        """() => new Promise((done) => {
            indexedDB.open("quarters").onsuccess = ({target}) => {
                const change = target.result.transaction("files", "readwrite");
                const data = new TextEncoder().encode("70");
                change.objectStore("files").clear();
                change.objectStore("files").put(
                    {project: "play/site/game", path: "n.txt", stamp: "a", data});
                change.oncomplete = done;
            };
        })"""
    )
    runs = [printed(browser, f"{url}{each}/site/").output() for each in ("anna", "ben", "anna")]
    assert runs == ["70\n", "0\n", "71\n"]
