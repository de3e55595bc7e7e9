"""Quarters' own files do what they are for wherever they are dropped, and replace nothing."""

import base64
import json

import pytest

from rig.backups import backup_of, home, project, restore, sources, store, summary
from rig.mangling import zip_of
from rig.school import ASSIGNMENT, LINK, STARTER, give_name, hand_in, texts_in

HAND_IN = {
    **ASSIGNMENT,
    "main.py": "# Ben's",
    ".quarters.json": json.dumps({"version": 1, "name": "Ben - Count"}),
    ".handin.json": json.dumps({"version": 1, "pupil": "Ben"}),
}


@pytest.fixture
def drop(tmp_path):
    def onto(tab, files):
        for name, data in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(data)
        tab.drop(*{tmp_path / name.split("/")[0] for name in files})

    return onto


def hidden_files(tab):
    return [key for key in store(tab)["files"] if ".json" in key]


@pytest.mark.parametrize("address", ["lesson/own-game", "new/turtle"])
def test_an_assignment_dropped_on_other_work_opens_and_replaces_nothing(profile, drop, address):
    tab = profile(python=False).open(address)
    tab.write("# mine")
    drop(tab, {"Count.zip": zip_of(ASSIGNMENT)})
    tab.until(lambda: "#task/" in tab.address() or hidden_files(tab))
    assert (list(sources(tab).values()), hidden_files(tab)) == (["# mine"], [])
    assert give_name(tab, "Anna", owns_the_work=True).source() == STARTER


def test_an_assignment_dropped_on_ones_own_copy_opens_that_even_when_unpacked(profile, drop):
    tab = give_name(profile(python=False).open(LINK), "Anna")
    tab.write("# mine")
    folder = {f"Count/{name}": text.encode() for name, text in ASSIGNMENT.items()}
    for files in ({"Count.zip": zip_of(ASSIGNMENT)}, folder):
        drop(tab, files)
        tab.page.locator(".who").get_by_role("button", name="Anna").click()
        assert tab.source() == "# mine"
    assert len(store(tab)["files"]) == 1


def test_a_hand_in_dropped_on_a_project_opens_as_one_of_its_own(profile, drop):
    tab = profile(python=False).open("new/turtle")
    tab.write("# mine")
    drop(tab, {"Ben.zip": zip_of(HAND_IN)})
    tab.until(lambda: tab.source() == "# Ben's")
    assert sources(tab) == {"My turtle game": "# mine", "Ben - Count": "# Ben's"}
    assert hidden_files(tab) == []


def test_a_backup_dropped_on_a_project_is_restored_and_never_becomes_a_file(profile, drop):
    tab = profile(python=False).open("new/turtle")
    tab.write("# mine")
    backup = backup_of(project("Old", {"main.py": "# old"}))
    for name, data in {"a.qbackup": backup, "Count.zip": zip_of(ASSIGNMENT)}.items():
        drop(tab, {name: data, "main.py": b"# other"})
        tab.page.get_by_text(f"Open {name} by itself.").wait_for()
    drop(tab, {"a.qbackup": backup})
    assert summary(tab) == {"Old": "It is restored."}
    assert sources(tab) == {"My turtle game": "# mine", "Old": "# old"}
    assert len(store(tab)["files"]) == 2


def test_a_stray_note_in_a_saved_project_is_in_no_download_link_or_hand_in(profile):
    tab = give_name(profile(python=False).open(LINK), "Anna")
    tab.editor.wait_for()
    work = tab.address().partition("#")[2]
    strays = {"main.py": "# mine", ".assignment.json": "{}", "old/.handin.json": "{}"}
    restore(tab, backup_of(project(work, strays, "Count")))
    tab.follow("Count")
    downloaded = tab.downloaded("Download").path().read_bytes()
    shared = base64.urlsafe_b64decode(tab.share().partition("#share/1.")[2] + "==")
    assert set(texts_in(downloaded)) == set(texts_in(shared)) == {"main.py", ".quarters.json"}
    handed = texts_in(hand_in(tab, "Anna")[1])
    assert set(handed) == {"main.py", ".quarters.json", ".handin.json"}


def test_a_shared_link_with_a_stray_note_gives_a_project_without_it(profile):
    tab = profile(python=False).open(LINK.replace("assignment/", "share/"))
    tab.write("# mine")
    assert list(sources(home(tab)).values()) == ["# mine"]
    assert hidden_files(tab) == []


def test_a_lone_hand_in_dropped_on_the_page_for_marking_is_marked(profile, drop):
    tab = profile().open("class/snake/length")
    tab.page.locator(".classroom").wait_for()
    drop(tab, {"a.zip": zip_of(HAND_IN)})
    tab.until(lambda: "Ben" in tab.page.locator(".marks").text_content())
    assert sources(tab) == {}


def test_an_assignment_picked_with_add_files_opens_and_replaces_nothing(profile):
    tab = profile(python=False).open("new/turtle")
    tab.write("# mine")
    tab.choose("Add files", {"Count.zip": zip_of(ASSIGNMENT)})
    tab.until(lambda: "#task/" in tab.address() or STARTER in sources(tab).values())
    assert sources(tab) == {"My turtle game": "# mine"}
