"""Mistakes in the page: explanations, hints, repairs, and programs that run away."""

import base64
import random

import pytest

from rig.mangling import mangled, zip_of


def run(tab, source, said):
    tab.write(source)
    tab.press("Run")
    tab.until(lambda: said in tab.output() + tab.messages())


def test_an_error_is_explained_and_repaired_and_a_hint_stands_out(profile):
    tab = profile().open("new/turtle")
    run(tab, "print（“你好，朋友”）\n", "SyntaxError")
    assert "full-width punctuation" in tab.page.locator(".explanation").text_content()
    tab.press("Repair")
    assert tab.source() == 'print("你好，朋友")\n'
    tab.page.keyboard.press("Control+z")
    tab.page.locator(".cm-lintRange-error").hover()
    tab.page.locator(".cm-diagnosticAction").click()
    assert tab.source() == 'print("你好，朋友")\n'

    run(tab, "def f():\nif 1:\nprint(1)\nprint(2)\n", "lost its indentation")
    assert tab.page.locator(".explanation button").count() == 0

    run(tab, "x = 0\nwhile x < 1:\n    x == 1\n", "Hint")
    assert "line 3: Hint: == only compares" in tab.page.locator(".console .hint").text_content()
    tab.until(lambda: "line 2: Hint: This loop has shown nothing" in tab.messages())
    assert tab.state() == "Running"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("while True: print('x' * 10**6)", "xxx"),
        ("cells = []\nwhile True: cells.append(b'x' * 10**6)", "line 2: The program took more"),
        pytest.param(
            "import c4f\nscreen = c4f.Screen(99, 99)\nwhile True: screen.rect(1, 1, 5, 5)",
            "line 3: The program drew more",
            marks=pytest.mark.long,
        ),
    ],
    ids=["print", "list", "drawing"],
)
def test_a_runaway_leaves_the_page_usable_and_the_work_saved(profile, source, said):
    tab = profile().open("new/turtle")
    run(tab, source, said)
    run(tab, "print('well again')", "well again")
    tab.page.reload()
    assert tab.source().strip() == "print('well again')"


@pytest.mark.parametrize("links", [2, pytest.param(20, marks=pytest.mark.long)])
def test_a_mangled_link_opens_or_is_refused(profile, links):
    chance = random.Random(1)
    whole = zip_of({"main.py": "print(1)", ".quarters.json": '{"version": 1, "name": "A"}'})
    tab = profile(python=False).open()
    refused = 0
    for _ in range(links):
        tab.go("")
        tab.until(lambda: tab.page.locator(".gallery").count())
        tab.go("share/1." + base64.urlsafe_b64encode(mangled(whole, chance)).decode().rstrip("="))
        alerts = tab.page.get_by_role("alert")
        tab.until(lambda alerts=alerts: tab.editor.count() or "".join(alerts.all_text_contents()))
        if not tab.editor.count():
            refused += 1
            assert "This link is damaged or cut off" in tab.alert()
            tab.page.reload()
    assert refused > links // 4
