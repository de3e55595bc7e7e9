"""Static sites: any folder of a plain file server, offline, and updates."""

import json
from contextlib import closing

import pytest

from quarters.site.contents import workshop
from quarters.site.export import finished, write_folder
from rig.command import quarters
from rig.media import BLUE, RED, box_of
from rig.workshop import WITHOUT_JSPI, FileServer

RED_GAME = """
    import turtle, quarters_worker
    turtle.bgcolor("red")
    print(open("level.txt").read(), quarters_worker.suspends)
    open("level.txt", "w").write("two")
    turtle.done()
    """


@pytest.fixture
def school(tmp_path, cleanup):
    (tmp_path / "www").mkdir()
    return cleanup.enter_context(closing(FileServer(tmp_path / "www")))


def test_a_program_plays_from_a_sub_path_without_jspi_and_then_offline(
    school, tmp_path, project, profile
):
    folder = project(RED_GAME, {"level.txt": "one", "diary.txt": "secret"})
    out = tmp_path / "www" / "lớp 7" / "game"
    result = quarters("export", folder / "main.py", out)
    assert result.returncode == 0
    assert "main.py, level.txt" in result.stderr
    assert list(json.loads((out / "program.en.json").read_bytes())["files"]) == [
        "main.py",
        "level.txt",
    ]

    browser = profile(
        f"{school.url}lớp 7/game/", script=WITHOUT_JSPI, locale="de-DE", first_visit=True
    )
    tab = browser.open()
    tab.page.get_by_text("one False").wait_for(timeout=90_000)
    tab.until(lambda: box_of(tab.screenshot(), RED))
    assert tab.canvas.get_attribute("aria-label") == "Spiel"
    school.is_down = True
    tab.page.reload()
    tab.until(lambda: tab.output() == "two False\n")


def test_an_export_replaces_an_earlier_one_and_nothing_else(tmp_path, project):
    out = tmp_path / "out"
    write_folder(
        {"old/part.js": b"", "sw.js": b'const RELEASE = {"files": {"old/part.js": ""}};\n'}, out
    )
    (out / "CNAME").write_text("mine")
    assert quarters("export", project("print(1)"), out).returncode == 0
    assert not (out / "old").exists()
    assert (out / "CNAME").read_text() == "mine"

    (out / "sw.js").unlink()
    for target, reason in [
        (out, "holds other files"),
        (out / "CNAME", "is no earlier export"),
        (out / "CNAME" / "site", "cannot be written"),
        (project("print(1)") / "site", "outside the program's own folder"),
    ]:
        result = quarters("export", project("print(1)"), target)
        assert (result.returncode, reason in result.stderr) == (2, True), result.stderr


def test_an_update_that_is_cut_off_leaves_the_old_release_working(school, tmp_path, profile):
    def release(name):
        marked = {"index.html": "<noscript>", "games/snake.en.json": '{"name":"'}
        changed = {
            path: lambda path=path, mark=mark: site[path]().replace(
                mark.encode(), (mark + name).encode()
            )
            for path, mark in marked.items()
        }
        return finished({**site, **changed})

    def shown():
        tab.page.goto("about:blank")
        tab.page.goto(f"{browser.url}#edit/snake")
        return tab.page.locator("h1").text_content()

    site, out = workshop("en"), tmp_path / "www" / "quarters"
    write_folder(release("Old "), out)
    browser = profile(f"{school.url}quarters/", first_visit=True)
    tab = browser.open("edit/snake")
    tab.until(lambda: tab.page.evaluate(CACHED, "games/snake.en.json"))

    new = release("New ")
    write_folder({path: data for path, data in new.items() if path != "games/snake.en.json"}, out)
    assert tab.page.evaluate(UPDATE) == "redundant"
    school.is_down = True
    assert shown() == "Old Snake"

    school.is_down = False
    write_folder(new, out)
    tab.editor.click()
    school.asked.clear()
    assert tab.page.evaluate(UPDATE) == "installed"
    assert not [path for path in school.asked if path.endswith(".wasm")]
    with tab.page.expect_navigation():
        tab.press("Reload")
    school.is_down = True
    assert shown() == "New Snake"


@pytest.mark.long
def test_make_available_offline_fetches_what_was_never_visited(school, tmp_path, profile):
    assert quarters("export", tmp_path / "www" / "q", "--lang", "en").returncode == 0
    tab = profile(f"{school.url}q/", locale="zh-CN", first_visit=True).open()
    tab.press("Make available offline")
    tab.page.get_by_text("now works offline").wait_for(timeout=180_000)
    school.is_down = True
    tab.page.reload()
    tab.page.get_by_label("Language").select_option("zh")
    tab.go("lesson/snake")
    tab.press("运行")
    tab.until(lambda: box_of(tab.screenshot(), BLUE))
    assert tab.messages() == ""


CACHED = "path => caches.match(path, { ignoreSearch: true }).then(Boolean)"
UPDATE = """
    async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing")
            await new Promise((go) => { worker.onstatechange = go; });
        return worker?.state ?? "redundant";
    }
    """
