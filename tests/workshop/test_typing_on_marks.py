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


# The cursor stands at the |, and the keys follow. The line with `oops` fails.
EDITS = [
    ("a = 0\n|oops\nb", ["x"], "a = 0\nx|oops\nb"),
    ("a = 0\noops|\nb", ["x"], "a = 0\noopsx|\nb"),
    ("a = 0\noops\n|b", ["x"], "a = 0\noops\nx|b"),
    ("a = 0|\noops", ["Control+Shift+End", "1"], "a = 01|"),
]
MORE_EDITS = [
    ("a = 0\noops|", ["x"], "a = 0\noopsx|"),
    ("oops\n|\nb", ["x"], "oops\nx|\nb"),
    ("oops\n|b", ["Backspace"], "oops|b"),
    ("o|ops\nb = 1\nc", ["Shift+End", *["Shift+ArrowRight"] * 2, "x"], "ox| = 1\nc"),
    ("a = 0|\noops\nb", ["1"], "a = 01|\noops\nb"),
    ("a = 0\noo|ps", ["x"], "a = 0\noox|ps"),
    ("a = 0|\noops", ["1"], "a = 01|\noops"),
    ("oops|\n", ["Space"], "oops |\n"),
    ("oops\n|", ["x"], "oops\nx|"),
    ("oops|\n\nb", ["x"], "oopsx|\n\nb"),
    ("a = 0\n|oops\nb", ["Backspace"], "a = 0|oops\nb"),
    ("oops|\nb", ["Backspace"], "oop|\nb"),
    ("oops|\nb", ["Delete"], "oops|b"),
    ("o|ops", ["Delete"], "o|ps"),
    ("|oops\nb", ["Enter"], "\n|oops\nb"),
    ("oo|ps\nb", ["Enter"], "oo\n|ps\nb"),
    ("oops|\nb", ["Enter"], "oops\n|\nb"),
    ("oops|", ["Enter"], "oops\n|"),
    ("|oops\nb", ["Tab"], "    |oops\nb"),
    ("|oops\nb", ["ArrowDown", "x"], "oops\nx|b"),
    ("oops\n|b", ["ArrowUp", "x"], "x|oops\nb"),
    ("|oops\nb", ["Shift+End", "x"], "x|\nb"),
    ("|oops", ["Shift+End", "x"], "x|"),
    ("oops|\nb", ["Shift+ArrowRight", "x"], "oopsx|b"),
    ("|oops\nb\nc", ["Shift+ArrowDown", "x"], "x|b\nc"),
    ("|oops\nb", ["Control+a", "x"], "x|"),
    ("oops|\nb", ["Shift+Home", "Control+c", "End", "Control+v"], "oopsoops|\nb"),
    ("|oops\nb", ["Shift+ArrowDown", "Control+x", "End", "Control+v"], "boops\n|"),
    ("oo|ps\nb", ["x", "Control+z"], "oo|ps\nb"),
]


@pytest.mark.parametrize("edits", [EDITS, pytest.param(MORE_EDITS, marks=pytest.mark.long)])
def test_a_key_does_on_and_around_the_marked_line_what_it_does_anywhere(tab, edits):
    typist = Typist(tab)
    for before, keys, after in edits:
        fail(tab, before.replace("|", ""))
        start = before.partition("|")[0]
        typist.move_to(start.count("\n") + 1, len(start.rpartition("\n")[2]))
        typist.press(*keys)
        assert typist.text_with_cursor() == after, (before, keys)
    tab.page.reload()
    assert tab.source() == after.replace("|", "")


def test_a_word_is_composed_on_a_marked_line_and_while_an_error_arrives(tab):
    typist = Typist(tab)
    fail(tab, "điểm = 0\nprint(m)\nend = 1")
    typist.move_to(2, 6)
    typist.compose("d", "đ", "đi", "đie", "điê", "điể")
    typist.commit("điể")
    assert tab.source() == "điểm = 0\nprint(điểm)\nend = 1"

    fail(tab, "# a\noops")
    typist.move_to(1, 2)
    typist.press("Control+Shift+End")
    typist.compose("n", "ni", "ni hao")
    typist.commit("你好")
    assert tab.source() == "# 你好"

    for line in (3, 4):
        lines = ["import time", "time.sleep(1.5)", "oops  # ", "# ", "end = 1"]
        tab.write("\n".join(lines))
        tab.press("Run")
        tab.until(lambda: tab.state() == "Running")
        typist.move_to(line, len(lines[line - 1]))
        typist.compose("n", "ni")
        tab.until(lambda: "NameError" in tab.messages())
        typist.compose("ni h", "ni hao")
        typist.commit("你好")
        typist.type("!")
        lines[line - 1] += "你好!"
        assert tab.source() == "\n".join(lines)
    tab.page.reload()
    assert tab.source() == "\n".join(lines)


def test_repair_takes_back_nothing_that_was_typed_while_python_started(profile):
    learner = profile()
    held = []
    learner.context.add_init_script("delete Navigator.prototype.serviceWorker")
    learner.context.route("**/pyodide/*", lambda route: held.append(route))
    tab = learner.open("new/turtle")
    typist = Typist(tab)
    tab.write("print（1）\nend = 1")
    tab.press("Run")
    typist.move_to(1, 7)
    typist.type("2")
    assert tab.state() == "Starting Python…"
    learner.context.unroute("**/pyodide/*")
    tab.until(lambda: "SyntaxError" in tab.messages())
    assert tab.page.locator(".explanation button").count() == 0
    typist.type("3")

    tab.press("Run")
    tab.page.locator(".explanation button").click()
    assert tab.source() == "print(123)\nend = 1"
    typist.press("Control+z")
    assert tab.source() == "print（123）\nend = 1"
