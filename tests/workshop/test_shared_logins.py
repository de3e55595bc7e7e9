"""An assignment asks who is working, and no default gives one pupil's work to another."""

import json

import pytest

from rig.backups import backup_of, home, project, restore
from rig.mangling import zip_of
from rig.school import ASSIGNMENT, LINK, STARTER, give_name, hand_in, is_asked, texts_in


def anna_at_work(browser):
    tab = browser.open(LINK)
    assert is_asked(tab)
    give_name(tab, "Anna").write("# Anna's")
    return tab


def asked(tab):
    tab.page.get_by_role("heading", name="Who is working?", level=1).wait_for()
    assert tab.editor.count() == 0
    return tab


@pytest.mark.parametrize("way", ["link", "file", "address"])
def test_the_next_pupil_in_a_new_tab_is_asked_and_gets_the_starter(profile, way):
    browser = profile(python=False)
    anna = anna_at_work(browser)
    ben = browser.open({"link": LINK, "file": "", "address": anna.address()}[way])
    if way == "file":
        ben.choose("Open files or a zip", {"Count.zip": zip_of(ASSIGNMENT)})
    assert is_asked(ben)
    assert give_name(ben, "Ben").source() == STARTER
    again = browser.open(LINK)
    again.press("Anna")
    assert again.source() == "# Anna's"


def test_one_tab_asks_once_and_again_for_a_link_or_after_a_hand_in(profile):
    tab = anna_at_work(profile(python=False))
    tab.page.reload()
    assert not is_asked(tab)
    home(tab).follow("Count")
    assert tab.source() == "# Anna's"

    tab.go(LINK)
    asked(tab).press("Anna")
    hand_in(tab, "Anna")
    home(tab).follow("Count")
    assert give_name(asked(tab), "Ben").source() == STARTER


def test_a_new_name_on_an_open_assignment_gets_it_and_a_deleted_one_is_not_replaced(profile):
    tab = anna_at_work(profile(python=False))
    tab.press("Anna")
    assert give_name(tab, "Ben").source() == STARTER
    tab.press("Ben")
    tab.press("Delete Ben")
    with tab.page.expect_navigation():
        tab.press("Delete for good")
    assert is_asked(tab)


def test_a_hand_in_under_another_name_says_whose_work_it_is(profile):
    tab = anna_at_work(profile(python=False))
    downloads = []
    tab.page.on("download", lambda each: downloads.append(each.suggested_filename))
    tab.press("Hand in")
    tab.fill_in("Anna Meier")
    tab.downloaded("It is my work: hand it in")
    tab.press("Hand in")
    tab.fill_in("Ben")
    tab.page.get_by_text("This is the work of Anna. Are you handing it in as Ben?").wait_for()
    tab.page.keyboard.press("Enter")
    assert give_name(asked(tab), "Ben").source() == STARTER
    assert downloads == ["Anna Meier - Count.zip"]


def test_work_under_no_name_is_nobodys_until_they_say_so(profile):
    browser = profile(python=False)
    tab = browser.open("new/turtle")
    tab.write("# mine")
    tab.go(LINK)
    tab.page.get_by_text("My turtle game").wait_for()
    assert tab.page.locator(".who input:checked").count() == 0
    assert tab.serious_findings() == []
    tab.page.get_by_label("A new name").fill("Anna")
    tab.press("OK")
    assert is_asked(tab)
    give_name(tab, "Anna", owns_the_work=True)
    home(browser.open()).page.get_by_role("link", name="My turtle game").wait_for()


def test_an_assignment_under_no_name_stays_in_reach_and_is_handed_in_under_ones_name(profile):
    elsewhere = anna_at_work(profile(python=False))
    work = elsewhere.address().partition("#")[2]
    browser = profile(python=False)
    tab = browser.open()
    restore(tab, backup_of(project(work, {"main.py": "# before names"}, "Count")))
    tab.go(LINK)
    assert give_name(tab, "Anna", owns_the_work=False).source() == STARTER

    tab = browser.open(LINK)
    tab.press("No name")
    assert tab.source() == "# before names"
    handed = texts_in(hand_in(tab, "Anna")[1])
    assert handed["main.py"] == "# before names"
    assert json.loads(handed[".handin.json"])["pupil"] == "Anna"
    assert tab.page.locator("header .person").text_content() == "No name"


def test_an_assignment_opens_where_nothing_can_be_stored(profile):
    refuse = "() => { throw new DOMException('no', 'SecurityError') }"
    block = f"indexedDB.open = Storage.prototype.getItem = Storage.prototype.setItem = {refuse}"
    tab = anna_at_work(profile(python=False, script=block))
    assert texts_in(hand_in(tab, "Anna")[1])["main.py"] == "# Anna's"
