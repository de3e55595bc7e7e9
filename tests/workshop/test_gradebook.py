"""Assignments that are built without code, and a class's marks over several rounds."""

import io
import json
import re

import openpyxl
import pytest
from PIL import Image

from rig import ROOT
from rig.backups import restore
from rig.command import quarters
from rig.mangling import zip_of
from rig.piles import CHECKS, PILES, rows_in
from rig.school import give_name, hand_in, marks, table, texts_in, verdicts
from rig.workshop import WITHOUT_JSPI

STARTER = 'n = int(input("Number? "))\n'
RIGHT = STARTER + 'print("Double:", 2 * n)\n'
HALF = STARTER + 'print("double:", n + 2)\n'
SQUARE = (
    "from turtle import *\nfor _ in range(4):\n    forward(100)\n    left(90)\ncircle(40)\ndone()\n"
)
MOVER = """from c4f import *
screen = Screen(200, 60)
x = 20
while True:
    x += 2 * screen.pressed("right")
    screen.clear()
    screen.rect(x, 0, 20, 20, "red")
    screen.text(30, 50, "Gone" if x > 20 else "Ready", "white")
    await screen.frame(30)
"""


def begin(tab, starter=None, choice="built", model=None):
    """Opens the form for an assignment, and gives what finds its fields."""
    if starter:
        tab.write(starter)
    tab.press("Share")
    tab.press("Hand out as an assignment")
    tab.page.get_by_role("combobox", name="Checks").select_option(choice)
    field = tab.page.get_by_role("dialog").get_by_label
    if model:
        tab.page.get_by_role("combobox", name="Model solution").select_option("typed")
        field("The model solution in Python").fill(model)
    return field


def link_in(tab):
    return tab.page.get_by_role("textbox", name="Link", exact=True).input_value(timeout=120_000)


def points(tab):
    return {name: row["Points"] for name, row in marks(tab).items()}


@pytest.mark.long
@pytest.mark.timeout(600)
def test_two_rounds_of_an_assignment_that_was_built_without_code(profile):
    teacher = profile().open("new/turtle")
    field = begin(teacher, STARTER, model=HALF)
    field("Title", exact=True).fill("Double")
    assert not field("The checks in Python").is_visible()
    field("What to do").fill("Print **twice** <b>it</b>.")
    picture = io.BytesIO()
    Image.new("RGB", (30, 20), "teal").save(picture, "PNG")
    teacher.choose("Add a picture", {"Bild 1 ü.png": picture.getvalue()})
    teacher.press("Inputs and expected output")
    field("Inputs, one on each line").fill("7")
    field("Expected output").fill("double: 14")
    field("Points").fill("2,5")
    teacher.press("The model's output")
    field("Inputs, one on each line").last.fill("2")
    teacher.press("Make the link")
    assert "The model solution does not pass every check." in teacher.alert()
    teacher.page.reload()  # the draft is kept
    begin(teacher, model=RIGHT)
    assert teacher.serious_findings() == []
    teacher.press("Make the link")
    link = link_in(teacher)

    def work(tab, name, source):
        tab.write(source)
        return hand_in(tab, name)[1]

    anna = give_name(profile(python=False).open(link), "Anna")
    assert (
        anna.page.locator(".task-text p").first.inner_html()
        == "Print <strong>twice</strong> &lt;b&gt;it&lt;/b&gt;."
    )
    assert anna.page.locator(".task-text img").evaluate("picture => picture.naturalWidth") == 30
    first, second = work(anna, "Anna", HALF), work(anna, "Anna", RIGHT)

    teacher.follow("Mark a class")
    pile = {"Anna.zip": first, "Ben.py": HALF.encode(), "Cem.docx": b"?", ".hidden": b""}
    teacher.choose("Open files or a zip", pile)
    assert points(teacher) == {"Anna": "1", "Ben": "1", "Cem": ""}
    assert "2 / 3The output for 7Anna, Ben" in teacher.page.locator(".stuck").text_content()
    assert ".hidden" in teacher.page.locator(".left-out").text_content()
    teacher.press("Ben")
    field("Your points instead").fill("2")
    field("Comment").press_sequentially("Nearly! <i>")
    assert teacher.serious_findings() == []
    teacher.page.reload()
    assert points(teacher) == {"Anna": "1", "Ben": "2", "Cem": ""}

    teacher.choose(
        "Open files or a zip", {"Anna (1).zip": second, "Dora.py": RIGHT.encode(), **pile}
    )
    expected = {"Anna": "3.5", "Ben": "2", "Cem": "", "Dora": "3.5"}
    teacher.page.get_by_role("button", name="Dora").wait_for()
    assert points(teacher) == expected
    teacher.press("Anna")
    teacher.page.get_by_role("combobox", name="Hand-in").select_option(index=0)
    teacher.until(lambda: teacher.page.locator("dialog pre code").all_text_contents() == [HALF])
    teacher.page.keyboard.press("Escape")
    pages = texts_in(teacher.downloaded("Hand back").path().read_bytes())
    assert sorted(pages) == [f"{name}.html" for name in expected]
    assert all(
        text in pages["Ben.html"] for text in ("Ben: 2 / 3.5", "Nearly! &lt;i&gt;", "double:")
    )
    assert "Anna" not in pages["Ben.html"]
    sheet = openpyxl.load_workbook(
        io.BytesIO(teacher.downloaded("Download the marks (Excel)").path().read_bytes())
    )["Marks"]
    assert [row[3] for row in sheet.values] == ["Points", 3.5, 2, None, 3.5]
    teacher.page.set_viewport_size({"width": 390, "height": 800})
    assert teacher.page.locator(".marks").evaluate("box => box.scrollWidth <= box.clientWidth")
    assert teacher.serious_findings() == []

    teacher.go("")
    backup = teacher.downloaded("Save a backup").path().read_bytes()
    at_home = profile().open()
    at_home.choose("Restore a backup", {"a.qbackup": backup})
    at_home.press("OK")
    at_home.follow("Mark a class")
    at_home.follow("Hand-ins: 5")
    rows = marks(at_home)
    assert ({name: row["Points"] for name, row in rows.items()}, rows["Ben"]["Comment"]) == (
        expected,
        "Nearly! <i>",
    )


@pytest.mark.long
def test_a_picture_from_the_page_is_checked_alike_there_and_on_the_command_line(profile, tmp_path):
    teacher = profile().open("new/turtle")
    begin(teacher, "from turtle import *\n", model=SQUARE)
    teacher.press("The model's picture")
    teacher.press("Make the link")
    link_in(teacher)
    teacher.downloaded("Download the checks").save_as(tmp_path / "checks.py")
    pile = {
        "right.py": SQUARE.replace("done()", "left(90)"),
        "wrong.py": SQUARE.replace("40", "46"),
    }
    for name, source in pile.items():
        (tmp_path / name).write_text(source)
    teacher.follow("Mark a class")
    teacher.choose("Open files or a zip", {name: source.encode() for name, source in pile.items()})
    rows = table(teacher)
    quarters("check", "checks.py", *pile, "--csv", "a.csv", "--html", "a.html", cwd=tmp_path)
    assert [row["Passed"] for row in rows] == ["1", "0"]
    assert rows == rows_in((tmp_path / "a.csv").read_bytes())
    assert 'class="difference"' in (tmp_path / "a.html").read_text("utf-8")
    teacher.press("wrong")
    assert teacher.page.locator(".verdicts img").is_visible()


@pytest.mark.long
@pytest.mark.parametrize("script", [None, WITHOUT_JSPI], ids=["JSPI", "shared memory"])
def test_a_moment_of_the_models_game_becomes_a_check(profile, script):
    laptop = profile(script=script)
    teacher = laptop.open("new/c4f")
    field = begin(teacher, MOVER.replace("x += 2", "x += 0"), model=MOVER)
    teacher.press("A moment of play")
    timeline = teacher.page.get_by_role("dialog").get_by_role("slider", name="Timeline")
    teacher.until(lambda: int(timeline.input_value()) > 3)
    teacher.key_down("right")
    pressed = int(timeline.input_value())
    teacher.until(lambda: int(timeline.input_value()) > pressed + 8)
    teacher.key_up("right")
    teacher.press("Mark this moment")
    field("The text “Gone” shows").check(timeout=120_000)
    field("#ff0000 has moved right").check()
    teacher.press("Make the link")
    pupil = give_name(laptop.open(link_in(teacher)), "Anna", owns_the_work=False)
    pupil.write(MOVER.replace("frame(30)", "frame(60)"))
    pupil.press("Check my game")
    assert verdicts(pupil) == ["Passed"]


@pytest.mark.long
def test_a_hand_in_beside_one_for_another_assignment_stays_one_pupils(profile):
    def hand_in_for(title):
        note = {"version": 1, "pupil": "Ben", "assignment": "x", "title": title, "time": "2027"}
        return zip_of({"main.py": "print(42)", ".handin.json": json.dumps(note)})

    tab = profile().open()
    restore(tab, (ROOT / "tests" / "fixtures" / "gradebook-1.qbackup").read_bytes())
    tab.follow("Mark a class")
    tab.follow("Hand-ins: 5")
    tab.choose("Open files or a zip", {"a.zip": hand_in_for("Answer"), "b.zip": hand_in_for("Art")})
    tab.page.get_by_text("Hand-ins: 3.").wait_for(timeout=120_000)
    assert [(row["Name"], row["Passed"]) for row in table(tab)][1:3] == [("Ben", "1"), ("Cem", "")]


def test_a_gradebook_of_format_1_opens_whole(profile):
    tab = profile().open()
    restore(tab, (ROOT / "tests" / "fixtures" / "gradebook-1.qbackup").read_bytes())
    tab.follow("Mark a class")
    tab.follow("Hand-ins: 5")
    rows = marks(tab)
    assert {name: (row["Points"], row["Comment"]) for name, row in rows.items()} == {
        "Ánh": ("1", ""), "Ben": ("0.5", "Gần đúng 差一点"), "Cem": ("", ""), "Dora": ("1", ""),
    }  # fmt: skip
    assert ".hidden" in tab.page.locator(".left-out").text_content()


def test_a_lessons_exercise_fits_a_platforms_link_and_brings_its_text(profile):
    laptop = profile()
    teacher = laptop.open("edit/snake")
    source = teacher.source()
    begin(teacher, choice="snake/length")
    teacher.press("Make the link")
    link = link_in(teacher)
    assert len(link) < 1000
    pupil = give_name(
        profile(python=False, locale="de-DE").open(link), "Anna", label="Ein neuer Name"
    )
    assert pupil.source() == source
    assert re.search("Länge|lang", pupil.page.locator(".lesson").text_content())


@pytest.mark.long
def test_the_page_objects_to_checks_that_do_not_fit_or_ask_nothing(profile):
    teacher = profile().open("new/turtle")
    field = begin(teacher, "print(42)", choice="snake/length")
    teacher.press("Make the link")
    assert "this project did not begin as that" in teacher.alert()
    teacher.page.get_by_role("combobox", name="Checks").select_option("checks.py")
    field("The checks in Python").fill(CHECKS)
    teacher.press("Make the link")
    assert "The starter passes every check already" in teacher.alert()
    teacher.press("Hand it out all the same")
    assert "#assignment/" in link_in(teacher)


@pytest.mark.long
@pytest.mark.parametrize("pile", PILES)
def test_a_platforms_pile_gets_the_same_marks_as_on_the_command_line(profile, pile, tmp_path):
    checks = {"exercise": "checks.py", "source": CHECKS}
    note = json.dumps({"version": 1, "title": "Answer", "text": "", "checks": checks})
    tab = profile().open()
    tab.choose("Open files or a zip", {"a.zip": zip_of({"main.py": "", ".assignment.json": note})})
    give_name(tab, "Teacher").go("class")
    tab.follow("Answer")
    tab.choose("Open files or a zip", {"pile.zip": pile["zip"]})
    rows = table(tab)
    assert (len(rows), sum(row["Passed"] == "1" for row in rows)) == (pile["rows"], pile["full"])
    (tmp_path / "checks.py").write_text(CHECKS)
    (tmp_path / "pile.zip").write_bytes(pile["zip"])
    quarters("check", "checks.py", "pile.zip", "--trusted", "--csv", "a.csv", cwd=tmp_path)
    assert sorted(map(str, rows)) == sorted(map(str, rows_in((tmp_path / "a.csv").read_bytes())))
