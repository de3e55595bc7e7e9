"""CMU Graphics in the workshop, in a game of one file, and in a teacher's checks."""

import re

import pytest

from rig.command import quarters
from rig.mangling import zip_of
from rig.media import box_of
from rig.piles import rows_in
from rig.starters import STARTERS
from rig.workshop import PHONE

pytestmark = pytest.mark.long

STARTER = STARTERS["cmu_graphics"]
PERU = (205, 133, 63)
WITH_A_COPY = {
    "Catch/main.py": STARTER,
    "Catch/cmu_graphics/__init__.py": "",
    "Catch/cmu_graphics/shape_logic.py": "",
    **{f"Catch/cmu_graphics/libs/{number}.py": "" for number in range(2100)},
}
CHECKS = '''
def test_catching(play):
    """The star is caught"""
    game = play()
    game.wait(2.2)
    assert game.texts() == ["1"]
    assert game.eval("score.value + app.width") == 401
'''


def basket_left(tab):
    """In the program's pixels."""
    box = box_of(tab.screenshot().resize((400, 400)), PERU, 10)
    return box and box[0]


def test_the_starter_is_played_watched_and_rewound(profile):
    tab = profile().open("new/cmu_graphics")
    tab.press("Watch")
    tab.press("Run")
    tab.until(lambda: tab.frame() > 20)
    tab.key_down("left")
    tab.until(lambda: basket_left(tab) < 130)
    tab.key_up("left")
    tab.press("Pause")
    tab.rewind(10)
    tab.until(lambda: tab.watched()["star.centerY"] == str(5 * 6))
    tab.until(lambda: basket_left(tab) == pytest.approx(160, abs=1))
    tab.write(STARTER.replace("FALL = 6", "FALL = 9"))
    tab.until(lambda: tab.watched()["star.centerY"] == str(5 * 9))
    assert tab.messages() == ""


def test_the_editor_suggests_a_shapes_methods_and_the_apps_properties(profile):
    tab = profile(python=False).open("new/cmu_graphics")
    labels = tab.page.locator(".cm-completionLabel")
    for typed, word in (("star.hitsS", "hitsShape"), ("app.steps", "stepsPerSecond")):
        tab.write(STARTER + typed[:-1])
        tab.page.keyboard.type(typed[-1])
        tab.until(lambda word=word: word in labels.all_text_contents())


@pytest.mark.parametrize("name", ["Catch", "Catch.zip"])
def test_a_dropped_project_loses_its_copy_of_the_library(profile, tmp_path, name):
    (tmp_path / "Catch.zip").write_bytes(zip_of(WITH_A_COPY))
    for path, text in WITH_A_COPY.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    tab = profile(python=False).open()
    tab.page.get_by_role("heading").first.wait_for()
    tab.drop(tmp_path / name)
    assert tab.until(tab.files) == ["main.py"]


def test_the_pickers_lines_show_a_picture_and_play_a_sound(profile, play):
    tab = profile(python=False).open("new/cmu_graphics")
    for name in ("gemBlue.png", "jump1.wav"):
        tab.press("Pictures and sounds")
        tab.page.get_by_role("searchbox").fill(name)
        tab.page.get_by_role("radio", name=name, exact=True).last.click()
        tab.press("Insert")
    files = tab.downloaded_files()
    game = play(re.sub(r"(?m)^# ", "", files.pop("main.py").decode()), files)
    game.step()
    assert "gemBlue.png" in [thing.file for thing in game.drawn()]
    assert game.sounds() == ["jump1.wav"]


def test_a_program_from_cs_academy_plays_from_one_file_by_touch(profile, project, tmp_path):
    bare = re.sub(r"(?m)^.*cmu_graphics.*\n", "", STARTER)
    result = quarters("export", project(bare), out := tmp_path / "catch.html")
    assert result.returncode == 0, result.stderr
    tab = profile(out.as_uri(), offline=True, **PHONE).open()
    tab.until(lambda: tab.canvas.count() and basket_left(tab))
    button = tab.page.get_by_role("button", name="Left")
    tab.until(lambda: button.click(delay=100) or basket_left(tab) < 150)


def test_a_class_with_copies_of_the_library_is_marked_in_the_sandbox(tmp_path):
    missed = {**WITH_A_COPY, "Catch/main.py": STARTER.replace("Star(200", "Star(20")}
    pile = {"anna.zip": zip_of(WITH_A_COPY), "ben.zip": zip_of(missed)}
    (tmp_path / "class.zip").write_bytes(zip_of(pile))
    (tmp_path / "checks.py").write_text(CHECKS)
    result = quarters("check", "checks.py", "class.zip", "--csv", "marks.csv", cwd=tmp_path)
    rows = rows_in((tmp_path / "marks.csv").read_bytes())
    assert [(row["Name"], row["Passed"]) for row in rows] == [("anna", "1"), ("ben", "0")], result
