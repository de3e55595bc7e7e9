"""Nothing is lost."""

import hashlib
import json
import random

from rig import ROOT

FIXTURES = ROOT / "tests" / "fixtures"


def bring_back(tab, reason):
    tab.press("History")
    tab.page.get_by_role("option", name=reason).first.click()
    tab.press("Bring back")
    tab.page.get_by_text("is back").wait_for()


def test_two_tabs_follow_each_other(profile):
    browser = profile(python=False)
    one = browser.open("new/turtle")
    one.write("# one\n")
    two = browser.open(one.address())
    two.append("# two\n")
    one.until(lambda: one.source() == "# one\n# two\n")
    one.append("# three\n")
    two.until(lambda: two.source() == "# one\n# two\n# three\n")


def test_a_tab_that_has_missed_the_news_keeps_the_others_work_in_the_history(profile):
    browser = profile(python=False, script="BroadcastChannel.prototype.postMessage = () => {}")
    one = browser.open("new/turtle")
    one.write("# first\n")
    two = browser.open(one.address())
    two.write("# the second tab's\n")
    browser.open(one.address()).page.get_by_text("the second tab's").wait_for()
    one.write("# the first tab's\n")
    bring_back(one, "From another tab")
    assert one.source() == "# the second tab's\n"
    bring_back(one, "Before replacing main.py")
    one.until(lambda: one.source() == "# the first tab's\n")


def test_a_blocked_storage_is_said_at_the_first_edit(profile):
    block = "indexedDB.open = () => { throw new DOMException('no', 'SecurityError') }"
    tab = profile(python=False, script=block).open("new/turtle")
    tab.write("# mine")
    assert "does not let Quarters store anything" in tab.alert()
    tab.follow("Quarters")
    tab.follow("My turtle game")
    assert tab.downloaded_files("Download it") == {"main.py": b"# mine"}
    assert tab.source() == "# mine"


def test_a_full_storage_is_said_and_the_work_is_saved_once_there_is_room(profile):
    ask = "navigator.storage.persist = async () => { window.hasAsked = true }"
    browser = profile(python=False, script=ask)
    tab = browser.open()
    protocol = browser.context.new_cdp_session(tab.page)
    origin = {"origin": browser.url.rstrip("/")}
    protocol.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 300_000})
    tab.follow("turtle")
    tab.write("# mine")
    tab.until(lambda: tab.page.evaluate("window.hasAsked"))
    noise = random.Random(1).randbytes(400_000)
    tab.choose("Add files", {"noise.bin": noise})
    assert "storage is full" in tab.alert()
    protocol.send("Storage.overrideQuotaForOrigin", origin)
    tab.press("Try again")
    tab.until(lambda: not tab.page.get_by_role("alert").count())
    tab.page.reload()
    assert tab.downloaded_files() == {"main.py": b"# mine", "noise.bin": noise}


def test_the_store_of_format_1_opens_whole(profile):
    tab = profile(python=False).open(profile(python=False).url + "icon.svg")
    tab.page.evaluate(FILL_STORE, json.loads((FIXTURES / "store-1.json").read_bytes()))
    tab.page.goto(tab.page.url.removesuffix("icon.svg"))
    tab.follow("Rắn 蛇")
    assert tab.downloaded_files() == {"game.py": b"print('now')\n", "data/best.txt": b"120"}
    bring_back(tab, "Was run")
    assert tab.source() == "print('then')\n"
    tab.go("edit/snake")
    tab.until(lambda: tab.source() == "# my snake\n")


FILL_STORE = """
    async ({ name, version, stores }) => {
        const revived = (value) =>
            value?.utf8 !== undefined ? new TextEncoder().encode(value.utf8)
            : value?.data ? { ...value, data: revived(value.data) } : value;
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
            for (const [part, { keyPath, rows }] of Object.entries(stores)) {
                const store = opening.result.createObjectStore(part, { keyPath });
                for (const [key, value] of rows) store.put(revived(value), key ?? undefined);
            }
        };
        await new Promise((resolve) => { opening.onsuccess = resolve; });
        opening.result.close();
    }
    """


def test_a_link_of_format_1_opens_whole(profile):
    fragment = (FIXTURES / "link-1.txt").read_text().strip()
    tab = profile(python=False).open(f"share/{fragment}")
    files = tab.downloaded_files()
    assert files.pop("snake.py") == "# Rắn 蛇\n".encode()
    assert {name: data[:4] for name, data in files.items()} == dict.fromkeys(
        ["eat.wav", "crashed.wav", "won.wav"], b"RIFF"
    )


def test_a_link_of_format_2_opens_whole(profile):
    fragment = (FIXTURES / "link-2.txt").read_text().strip()
    files = profile(python=False).open(f"share/{fragment}").downloaded_files()
    source = files.pop("snake.py")
    assert source.endswith("update()\n# Rắn 蛇".encode())
    assert hashlib.sha256(source).hexdigest()[:32] == "49cc911c68dac3ddd31e209d43214f2e"
    assert sorted(files) == ["crashed.wav", "eat.wav", "game.toml", "won.wav"]


def test_another_tabs_saving_leaves_the_first_pages_buttons_in_place(profile):
    browser = profile(python=False)
    one = browser.open("new/turtle")
    one.write("# one")
    two = browser.open()
    two.page.get_by_role("button", name="Rename My turtle game").focus()
    saver = two.page.get_by_role("button", name="Save a backup").element_handle()
    one.page.evaluate("new BroadcastChannel('quarters').postMessage('score')")
    two.page.wait_for_timeout(500)
    assert saver.evaluate("button => button.isConnected")
    assert two.page.evaluate("document.activeElement.textContent") == "Rename My turtle game"
