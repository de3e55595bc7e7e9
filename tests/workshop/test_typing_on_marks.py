"""Typing while a run's error is explained in the editor."""

import pytest

from rig.keyboard import Typist

MIDDLE = 'score = 0\nprint(scre)\nprint("next")'


@pytest.fixture
def tab(profile):
    return profile().open("new/turtle")


def fail(tab, source):
    tab.write(source)
    tab.press("Run")
    tab.until(tab.page.locator(".explanation").count)


def test_the_missing_letter_and_the_missing_colon_are_typed_and_saved(tab):
    typist = Typist(tab)
    fail(tab, MIDDLE)
    typist.move_to(2, 8)
    typist.type("o")
    assert tab.source() == 'score = 0\nprint(score)\nprint("next")'

    fail(tab, "if True\n    print(1)\n")
    tab.page.locator(".cm-lintRange-error, .cm-lintPoint-error").first.wait_for()
    typist.move_to(1, 7)
    tab.page.locator(".cm-lint-marker").hover()
    tab.page.locator(".cm-tooltip-lint").wait_for()
    typist.type(":")
    assert tab.source() == "if True:\n    print(1)\n"
    tab.page.reload()
    assert tab.source() == "if True:\n    print(1)\n"
