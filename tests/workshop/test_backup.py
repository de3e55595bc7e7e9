"""Moving between machines, and sharing one."""

import base64
import gzip
import json
import random

from rig import ROOT

FIXTURE = (ROOT / "tests" / "fixtures" / "backup-1.qbackup").read_bytes()

# Values that JSON lacks come back spelt out.
IN_STORE = """
    async (note) => {
        const answer = (request) =>
            new Promise((go) => { request.onsuccess = () => go(request.result); });
        const opened = await answer(indexedDB.open("quarters"));
        const change = opened.transaction([...opened.objectStoreNames], "readwrite");
        const notes = change.objectStore("notes");
        const values = {
            FILES: { files: new Map([["a", new Uint8Array([0, 255])]]) },
            PROGRESS: { version: 1, solved: true },
        };
        if (note) await answer(notes.put(values[note[1]], note[0]));
        const all = {};
        for (const name of opened.objectStoreNames) {
            const store = change.objectStore(name);
            const [keys, rows] = [await answer(store.getAllKeys()), await answer(store.getAll())];
            all[name] = Object.fromEntries(keys.map((key, at) => [key, rows[at]]));
        }
        opened.close();
        return JSON.stringify(all, function (key, value) {
            const raw = this[key];
            const isOdd = raw instanceof Map || raw instanceof Uint8Array;
            return isOdd ? [raw.constructor.name, ...raw] : value;
        });
    }
    """


def store(tab, *note):
    """All that is stored, after putting one of the script's two values under a key."""
    return json.loads(tab.page.evaluate(IN_STORE, list(note) or None))


def home(tab):
    tab.go("")
    tab.page.get_by_role("button", name="Restore a backup").wait_for()
    return tab


def save(tab):
    data = home(tab).downloaded("Save a backup").path().read_bytes()
    tab.page.get_by_text("Last backup").wait_for()
    return data


def restore(tab, data):
    home(tab).choose("Restore a backup", {"my.qbackup": data})
    said = tab.page.get_by_role("dialog").locator("p")
    said.first.wait_for()
    lines = said.all_text_contents()
    tab.press("OK")
    return lines


def edit(tab, name, source):
    home(tab).follow(name)
    tab.write(source)


def sources(tab):
    """Of all projects, by their names."""
    saved = store(tab)
    return {
        project["name"]: bytes(saved["files"][f"{key},{project['entry']}"]["data"][1:]).decode()
        for key, project in saved["projects"].items()
    }


def changed(old, new):
    text = gzip.decompress(FIXTURE)
    assert old in text
    return gzip.compress(text.replace(old, new, 1))


def test_a_backup_of_format_1_opens_whole(profile):
    tab = profile(python=False).open()
    assert restore(tab, FIXTURE) == [
        "Projects restored: 2",
        "Progress and assignments are restored.",
    ]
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
    assert restore(wiped, data) == ["All that is in this backup is here already."]
    assert store(wiped) == after

    edit(wiped, "My turtle game", "# more")
    home(wiped).page.get_by_text("Projects not backed up: 1.").wait_for()


def test_work_goes_to_and_fro_and_where_it_parts_both_sides_stay(profile):
    school, house = profile(python=False).open("new/turtle"), profile(python=False).open()
    school.write("monday")
    monday = save(school)
    restore(house, monday)
    edit(house, "My turtle game", "homework")
    assert restore(school, save(house)) == ["Projects brought up to date: 1"]
    assert restore(school, monday) == ["All that is in this backup is here already."]
    assert sources(school) == {"My turtle game": "homework"}

    edit(school, "My turtle game", "at school")
    edit(house, "My turtle game", "at home")
    parted = save(house)
    assert restore(school, parted) == ["Projects that differ from yours, added as copies: 1"]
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
    def named(tab, name):
        tab.press("Who is working?")
        tab.fill_in(name)

    browser = profile(python=False)
    tab = browser.open("edit/snake")
    tab.write("# Anna's")
    named(home(tab), "Anna")
    named(tab, " anna")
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
