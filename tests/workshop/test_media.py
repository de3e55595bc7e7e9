"""The picker and the pixel editor."""

import ast
import io
import re

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from quarters.core.built import BUNDLED

CLEAR, RED, BLUE = (0, 0, 0, 0), (224, 48, 48, 255), (48, 112, 240, 255)
# A line of each starter after which a picture can be drawn.
DRAWING = {
    "turtle": "screen.listen()",
    "simplegui": '    canvas.draw_circle(ball, RADIUS, 4, "White", "Orange")',
    "arcade": "        self.coins.draw()",
    "pygame": '    screen.fill("darkslategray")',
    "c4f": '    screen.clear("#101030")',
}


@pytest.fixture
def tab(profile):
    return profile(python=False).open("new/pygame")


def insert(tab, name):
    tab.press("Pictures and sounds")
    tab.page.get_by_role("searchbox").fill(name)
    tab.page.get_by_role("radio", name=name, exact=True).last.click()
    tab.press("Insert")


def test_the_inserted_lines_show_the_picture_and_play_the_sound_in_each_library(tab, play):
    for library, drawing in DRAWING.items():
        tab.go(f"new/{library}")
        tab.page.get_by_role("heading", name=f"My {library} game").wait_for()
        insert(tab, "gemBlue.png")
        insert(tab, "jump1.wav")
        files = tab.downloaded_files()
        source = files.pop("main.py").decode()
        assert sorted(files) == ([] if library == "arcade" else ["gemBlue.png", "jump1.wav"])
        margin = re.match(" *", drawing)[0]
        uses = "".join(f"\n{margin}{use}" for use in re.findall(r"^# (.*)", source, re.MULTILINE))
        game = play(source.replace(drawing, drawing + uses), files)
        game.step(3)
        assert "gemBlue.png" in [thing.file for thing in game.drawn()], source
        assert "jump1.wav" in game.sounds(), source


def test_lines_go_where_they_break_nothing_and_use_the_programs_own_names(tab):
    load = 'jump1_sound = pg.mixer.Sound("jump1.wav")'
    for before, after in [
        ('"""|A\n\nB"""\n@pg.init()\nx = 1', f'"""A\n\nB"""\n@pg.init()\n{load}\nx = 1'),
        ("@def f(a,|\n      b):\n\tpass", f"@def f(a,\n      b):\n\t{load}\n\tpass"),
        ("@if x:\n  y = [1,\n|\n    2]\nz", f"@if x:\n  y = [1,\n\n    2]\n  {load}\nz"),
        ("@if x:\n    a\nelse:|\n    b", f"@if x:\n    a\nelse:\n    {load}\n    b"),
        ("@if x:\n    a\n|\n    b", f"@if x:\n    a\n    {load}\n    b"),
        ("@jump1_sound = 1|", f"@jump1_sound = 1\n{load.replace(' =', '_2 =')}"),
        ("from pygame import K_UP|", f"from pygame import K_UP\nimport pygame\n{load}"),
    ]:
        source = before.replace("@", "import pygame as pg\n")
        tab.write(source.replace("|", ""))
        tab.editor.evaluate(
            "(content, anchor) => content.cmTile.view.dispatch({selection: {anchor}})",
            source.index("|"),
        )
        insert(tab, "jump1.wav")
        wanted = after.replace("@", "import pygame as pg\n")
        if "@" not in after:
            wanted = wanted.replace("pg.", "pygame.")
        assert ast.dump(ast.parse(tab.source())) == ast.dump(ast.parse(wanted)), tab.source()


def test_a_file_of_the_same_name_is_not_overwritten(tab):
    tab.choose("Add files", {"jump1.wav": b"mine"})
    tab.page.get_by_text("Files added").wait_for()
    insert(tab, "jump1.wav")
    files = tab.downloaded_files()
    assert files["jump1.wav"] == b"mine"
    assert files["jump1_2.wav"] == (BUNDLED / "arcade" / "sounds" / "jump1.wav").read_bytes()
    assert 'pygame.mixer.Sound("jump1_2.wav")' in tab.source()


def test_a_picture_is_drawn_saved_and_drawn_on_again(tab):
    def point(x, y):
        box = sheet.bounding_box()
        return box["x"] + box["width"] * (x + 0.5) / 8, box["y"] + box["height"] * (y + 0.5) / 8

    def saved():
        tab.press("Insert")
        picture = Image.open(io.BytesIO(tab.downloaded_files()["art/rắn.png"])).convert("RGBA")
        assert picture.size == (32, 32)
        signs = {CLEAR: ".", RED: "r", BLUE: "b"}
        return [
            "".join(signs[picture.getpixel((x, y))] for x in range(1, 32, 4)) for y in (1, 5, 9, 31)
        ]

    sheet, mouse = tab.page.get_by_role("application"), tab.page.mouse
    tab.press("Pictures and sounds")
    tab.page.get_by_role("radio").first.wait_for()
    assert tab.serious_findings() == []
    tab.press("Draw a picture")
    tab.page.get_by_role("combobox", name="Dots").select_option("8 × 8")
    tab.press("Mirror")
    mouse.move(*point(0, 1))
    mouse.down()
    mouse.move(*point(3, 1))
    mouse.up()
    tab.press("Mirror")
    tab.press("Fill")
    tab.press("#3070f0")
    mouse.click(*point(0, 7))
    tab.press("Undo")
    mouse.click(*point(5, 0))
    assert tab.serious_findings() == []
    tab.tap("escape")
    tab.press("Go on drawing")
    tab.page.get_by_role("textbox", name="Name").fill("main.py/a")
    tab.press("Save")
    assert "already" in tab.alert()
    tab.page.get_by_role("textbox", name="Name").fill("art/rắn")
    tab.press("Save")
    assert saved() == ["bbbbbbbb", "rrrrrrrr", "........", "........"]
    assert 'ran_image = pygame.image.load("art/rắn.png")' in tab.source()

    tab.press("Pictures and sounds")
    tab.page.get_by_role("radio", name="rắn.png").click()
    tab.press("Edit")
    tab.press("Take a colour")
    sheet.press("Space")
    for key in ("ArrowDown", "ArrowDown", "Space+ArrowRight"):
        sheet.press(key)
    tab.press("Eraser")
    for key in ("ArrowUp", "Space", "Control+z", "Control+y"):
        sheet.press(key)
    tab.press("Save")
    assert saved() == ["bbbbbbbb", "r.rrrrrr", "bb......", "........"]


def test_a_large_picture_is_refused_with_the_limit(tab):
    tab.press("Pictures and sounds")
    tab.page.get_by_role("combobox", name="Collection").select_option("Backgrounds")
    tab.page.get_by_role("radio", name="stars.png").click()
    tab.press("Edit")
    assert "up to 128 × 128" in tab.alert()


def sizes(tab):
    """The pixel editor's dots, and the size in the game."""
    tab.page.get_by_role("application").wait_for()
    return tab.page.locator(".easel option:checked").all_text_contents()


def test_a_drawing_reopens_at_the_size_it_was_drawn_in(tab):
    tab.press("Pictures and sounds")
    for dots, size in [("16 × 16", "64 × 64"), ("64 × 64", "64 × 64"), ("8 × 8", "64 × 64")]:
        tab.press("Draw a picture")
        tab.page.get_by_role("combobox", name="Dots").select_option(dots)
        tab.page.get_by_role("combobox", name="Size in the game").select_option(label=size)
        tab.press("Fill")
        tab.page.get_by_role("application").click()
        tab.press("Save")
        tab.press("Edit")
        assert sizes(tab) == [dots, size]
        tab.press("Save")
        tab.page.get_by_role("radio").first.wait_for()
    tab.tap("escape")
    saved = tab.downloaded_files()["sprite.png"]
    Image.open(io.BytesIO(saved)).verify()
    assert Image.open(io.BytesIO(saved)).convert("RGBA").getcolors() == [(64 * 64, RED)]


def test_a_picture_that_names_no_size_or_a_wrong_one_opens_without_loss(tab):
    wrong = PngInfo()
    wrong.add_text("Dot size", "8")
    for name, dot, note, dots in [
        ("filled.png", 64, None, "16 × 16"),
        ("fine.png", 2, None, "32 × 32"),
        ("retouched.png", 1, wrong, "64 × 64"),
    ]:
        picture, file = Image.new("RGBA", (64, 64), BLUE), io.BytesIO()
        picture.paste(RED, (0, 0, dot, dot))
        picture.save(file, "png", pnginfo=note)
        tab.choose("Add files", {name: file.getvalue()})
        tab.page.locator(".file-name", has_text=name).wait_for()
        tab.press("Pictures and sounds")
        tab.press("Edit")
        assert sizes(tab) == [dots, "64 × 64"]
        tab.press("Save")
        tab.page.get_by_role("radio").first.wait_for()
        tab.tap("escape")
        saved = Image.open(io.BytesIO(tab.downloaded_files()[name])).convert("RGBA")
        assert saved.tobytes() == picture.tobytes()


@pytest.mark.parametrize("missing", ["**/bundled/**", "**/bundled/arcade/**"], ids=["all", "files"])
def test_offline_the_picker_says_what_is_the_matter(tab, missing):
    tab.page.route(missing, lambda route: route.abort("internetdisconnected"))
    tab.press("Pictures and sounds")
    tab.page.get_by_text("Are you offline?").wait_for(timeout=5000)
    assert "Nothing was found" not in tab.page.get_by_role("dialog").text_content()
    tab.press("Draw a picture")
    assert sizes(tab) == ["16 × 16", "64 × 64"]
