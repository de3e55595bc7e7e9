"""Moving between machines, and sharing one."""

import base64
import gzip
import random

from rig import ROOT
from rig.backups import home, restore, save, sources, store
from rig.school import give_name

FIXTURE = (ROOT / "tests" / "fixtures" / "backup-1.qbackup").read_bytes()


def edit(tab, name, source):
    home(tab).follow(name)
    tab.write(source)


def changed(old, new):
    text = gzip.decompress(FIXTURE)
    assert old in text
    return gzip.compress(text.replace(old, new, 1))


def test_a_backup_of_format_1_opens_whole(profile):
    tab = profile(python=False).open()
    assert restore(tab, FIXTURE) == {
        "Rắn 蛇": "It is restored.",
        "Snake": "It is restored.",
        "Tank: high scores and saved games": "It is restored.",
        "": "Progress, assignments and marks are restored.",
    }
    saved = store(tab)
    assert saved["files"]["play/tank,best.txt"]["data"] == ["Uint8Array", *b"120"]
    assert tab.page.get_by_role("button", name="Ánh 安").is_visible()
    tab.follow("Rắn 蛇")
    assert tab.downloaded_files() == {"game.py": b"print('now')\n", "data/best.bin": b"\0\xff\1"}
    tab.press("History")
    tab.page.get_by_role("option", name="Was run").click()
    tab.press("Bring back")
    tab.until(lambda: tab.source() == "print('then')\n")
    tab.go("edit/snake")
    tab.until(lambda: tab.source() == "# my snake\n")
    tab.go("lesson/snake")
    tab.page.locator("[data-exercise='snake/wrap-around'] .solved").wait_for()
    tab.go("task/k3f9")
    tab.page.locator(".who").get_by_role("button", name="Ánh 安").click()
    tab.page.get_by_text("Count to 3.").wait_for()
    assert tab.source() == "print(1)\n"


def test_all_that_is_stored_comes_back_and_the_page_says_what_is_not_backed_up(profile):
    tab = profile(python=False).open("new/turtle")
    tab.write("# Rắn 蛇\n")
    tab.choose("Add files", {"noise.bin": random.Random(1).randbytes(999), "bom": b"\xef\xbb\xbfa"})
    tab.page.get_by_text("Files added").wait_for()
    store(tab, "assignment/odd", "FILES")
    before = store(tab)
    behind = home(tab).page.get_by_text("not backed up")
    assert behind.all_text_contents()[0] == "Not backed up"
    assert "Projects not backed up: 1. Your progress" in behind.last.text_content()
    assert tab.serious_findings() == []
    data = save(tab)
    assert behind.count() == 0

    wiped = profile(python=False).open()
    restore(wiped, data)
    wiped.page.get_by_text("Last backup").wait_for()
    assert wiped.page.get_by_text("not backed up").count() == 0
    after = store(wiped)
    assert all(before[part].items() <= after[part].items() for part in before)
    assert (after["projects"], after["files"]) == (before["projects"], before["files"])
    assert restore(wiped, data) == {"": "All that is in this backup is here already."}
    assert store(wiped) == after

    edit(wiped, "My turtle game", "# more")
    home(wiped).page.get_by_text("Projects not backed up: 1.").wait_for()


def test_work_goes_to_and_fro_and_where_it_parts_both_sides_stay(profile):
    school, house = profile(python=False).open("new/turtle"), profile(python=False).open()
    school.write("monday")
    monday = save(school)
    restore(house, monday)
    edit(house, "My turtle game", "homework")
    assert restore(school, save(house)) == {
        "My turtle game": "It is brought up to date. What was here is in its History."
    }
    assert restore(school, monday) == {
        "My turtle game": "Yours stays. The backup's version is in its History."
    }
    assert sources(school) == {"My turtle game": "homework"}

    edit(school, "My turtle game", "at school")
    edit(house, "My turtle game", "at home")
    parted = save(house)
    assert "is added as “My turtle game (backup of" in restore(school, parted)["My turtle game"]
    restore(school, parted)
    found = sources(school)
    assert found.pop("My turtle game") == "at school"
    assert [(name[:25], text) for name, text in found.items()] == [
        ("My turtle game (backup of", "at home")
    ]


def test_a_lessons_program_as_it_came_gives_way_and_progress_adds_up(profile):
    tab = profile(python=False).open("edit/snake")
    tab.write("# a try")
    tab.press("Reset")
    tab.page.get_by_text("The original is back").wait_for()
    store(tab, "progress/tank/mine", "PROGRESS")
    restore(tab, FIXTURE)
    assert sources(tab)["Snake"] == "# my snake\n"
    notes = store(tab)["notes"]
    assert notes["progress/tank/mine"]["solved"]
    assert notes["progress/snake/wrap-around"]["solved"]


def test_a_file_that_is_damaged_or_does_not_fit_changes_nothing(profile):
    browser = profile(python=False)
    tab = browser.open("new/turtle")
    protocol = browser.context.new_cdp_session(tab.page)
    quota = {"origin": browser.url.rstrip("/"), "quotaSize": 1_000_000}
    protocol.send("Storage.overrideQuotaForOrigin", quota)
    tab.write("# mine")
    before = store(home(tab))
    lines = gzip.decompress(FIXTURE).splitlines(keepends=True)
    noise = base64.b64encode(random.Random(1).randbytes(3_000_000))
    for data, reason in [
        (b"", "is damaged"),
        (b"print(1)", "is damaged"),
        (FIXTURE[:-3], "is damaged"),
        (FIXTURE[:200] + bytes([FIXTURE[200] ^ 1]) + FIXTURE[201:], "is damaged"),
        (FIXTURE[:-8] + bytes(4) + FIXTURE[-4:], "is damaged"),
        (gzip.compress(b"".join(lines[:-1])), "is damaged"),
        (gzip.compress(b"".join(lines[:7] + lines[8:])), "is damaged"),
        (changed(b"data/best.bin", b"../best.bin"), "is damaged"),
        (changed(b"data/best.bin", b"game.py/best"), "is damaged"),
        (changed(b'"stamp": "b"', b'"stamp": "z"'), "is damaged"),
        (changed(b'"changed": 1798200000000', b'"changed": "soon"'), "is damaged"),
        (changed(b'"version": 1', b'"version": 2'), "newer Quarters"),
        (changed(b'"text": "120"', b'"base64": "%s"' % noise), "storage is full"),
    ]:
        tab.choose("Restore a backup", {"my.qbackup": data})
        assert reason in tab.alert()
        tab.press("Close")
        assert store(tab) == before


def test_work_that_the_browser_would_not_store_is_in_the_backup(profile):
    block = "indexedDB.open = () => { throw new DOMException('no', 'SecurityError') }"
    tab = profile(python=False, script=block).open("new/turtle")
    tab.write("# mine")
    data = home(tab).downloaded("Save a backup").path().read_bytes()
    elsewhere = profile(python=False).open()
    restore(elsewhere, data)
    assert sources(elsewhere) == {"My turtle game": "# mine"}


def test_two_who_share_a_login_keep_their_work_apart(profile, tmp_path):
    browser = profile(python=False)
    tab = browser.open("edit/snake")
    tab.write("# Anna's")
    home(tab).press("Who is working?")
    give_name(tab, "Anna", owns_the_work=True).press("Who is working?")
    tab.fill_in(" anna")
    assert "already" in tab.alert()
    assert tab.serious_findings() == []
    with tab.page.expect_navigation():
        tab.fill_in("Ben")
    tab.go("edit/snake")
    assert "import turtle" in tab.source()
    tab.write("# Ben's")
    assert home(tab).downloaded("Save a backup").suggested_filename.startswith("Ben 20")

    other = browser.open("edit/snake")
    other.press("Anna")
    assert other.source() == "# Anna's"
    tab.page.reload()
    home(tab)
    (tmp_path / "a.qbackup").write_bytes(FIXTURE)
    tab.drop(tmp_path / "a.qbackup")
    tab.page.get_by_text("belongs to Ánh 安. Add it to the work of Ben?").wait_for()
    tab.press("Cancel")
    tab.follow("Snake")
    assert tab.source() == "# Ben's"

    tab.press("Ben")
    tab.press("Delete Ben")
    with tab.page.expect_navigation():
        tab.press("Delete for good")
    assert tab.source() == "# Anna's"
    databases = {each["name"] for each in tab.page.evaluate("indexedDB.databases()")}
    assert databases - {"quarters python"} == {"quarters"}
