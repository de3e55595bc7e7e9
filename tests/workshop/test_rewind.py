"""The timeline, editing the past, watching, tuning, and recordings in the page."""

import gzip

import pytest

from rig import ROOT
from rig.command import quarters
from rig.media import RED, box_of

MOVER = """
from c4f import *
SPEED = 1  # while Right is held
NAME, LOW, HIGH = "a, 1", -0.5, 9
NOTE = '''
NO_NUMBER = 5
'''
screen = Screen(400, 60)
x = n = 0
while True:
    n += 1
    if screen.pressed(K_RIGHT):
        x += SPEED
    screen.clear("black")
    screen.rect(x % 380, 10, 20, 20, "red")
    await screen.frame(30)
""".lstrip()

# Nothing is ever cleared, so each frame depends on all before it.
TRAILS = {
    "pygame": """
import pygame
screen = pygame.display.set_mode((400, 60))
dot = pygame.Surface((1, 10))
dot.fill("red")
for n in range(1, 201):
    screen.blit(dot, (n - 1, 10))
    pygame.display.flip()
print(1 // (n - 200))
""",
    "turtle": """
import turtle
turtle.setup(400, 60)
turtle.tracer(0)
pen = turtle.Turtle("square", visible=False)
pen.color("red")
pen.penup()
pen.shapesize(0.5, 0.1, 0)
turtle.update()
for n in range(1, 201):
    pen.goto(n - 201, 0)
    pen.stamp()
    turtle.update()
print(1 // (n - 200))
""",
}


def left_edge(tab):
    box = box_of(tab.screenshot(), RED)
    return box and box[0]


def play_a_little(tab):
    """Holds Right for a while, and pauses. Gives the frame and how far the square has moved."""
    tab.write(MOVER)
    tab.press("Watch")
    tab.press("Run")
    tab.until(lambda: tab.frame() > 40)
    tab.key_down("right")
    tab.until(lambda: int(tab.watched()["x"]) > 5)
    tab.press("Pause")
    tab.key_up("right")
    last = int(tab.timeline.get_attribute("max"))
    tab.rewind(last - 1)
    tab.until(lambda: tab.watched()["n"] == str(last - 1))
    return last - 1, int(tab.watched()["x"])


def test_rewind_edit_the_past_and_play_on(profile):
    tab = profile().open("new/c4f")
    frame, x = play_a_little(tab)
    assert left_edge(tab) == x % 380
    tab.press("One frame back")
    tab.until(lambda: tab.watched()["n"] == str(frame - 1))
    tab.rewind(5)
    tab.until(lambda: (left_edge(tab), tab.watched()["n"]) == (0, "5"))
    tab.rewind(frame)

    tab.write(MOVER.replace("SPEED = 1", "SPEED = 3"))
    tab.until(lambda: tab.watched()["x"] == str(3 * x) and left_edge(tab) == 3 * x % 380)
    assert (tab.frame(), tab.state()) == (frame, "Paused")
    tab.write(MOVER.replace("x += SPEED", "x += SPEDE"))
    tab.until(lambda: "SPEDE" in tab.messages())
    tab.write(MOVER.replace("SPEED = 1", "SPEED = 2"))
    tab.until(lambda: tab.watched()["x"] == str(2 * x))
    assert (tab.frame(), tab.messages()) == (frame, "")

    # Right was held back then, and is not now.
    tab.press("Go on")
    tab.until(lambda: tab.frame() > frame + 20)
    assert 2 * x <= int(tab.watched()["x"]) <= 2 * x + 2
    tab.rewind(3)
    tab.until(lambda: tab.watched()["n"] == "3" and tab.state() == "Paused")
    tab.press("Go on")
    tab.until(lambda: tab.frame() > frame + 5)
    assert tab.watched()["x"] == "0"


@pytest.mark.parametrize("library", TRAILS)
def test_after_a_crash_every_frame_is_still_there(profile, library):
    tab = profile().open("new/turtle")
    source = "# quarters: pace=60\n" + TRAILS[library]
    tab.write(source)
    tab.press("Watch")
    tab.page.get_by_label("Speed").select_option("4")
    tab.press("Run")
    tab.until(lambda: "ZeroDivisionError" in tab.messages())
    assert tab.watched()["n"] == "200"
    for frame in (150, 7, 61, 199, 120):
        tab.rewind(frame)
        tab.until(lambda frame=frame: tab.watched()["n"] == str(frame))
        tab.until(lambda frame=frame: abs(box_of(tab.screenshot(), RED)[2] - frame) <= 1)
        assert left_edge(tab) == 0

    tab.page.get_by_title("Plot n").click()
    assert tab.page.locator(".plot figcaption").text_content().startswith("n: from ")
    tab.write(source.replace("1 // (n - 200)", "'mended'"))
    tab.press("Go on")
    tab.until(lambda: tab.output() == "mended\n")


def test_a_tuned_game_is_recorded_and_replays_on_the_desktop_and_in_the_page(profile, tmp_path):
    tab = profile().open("new/c4f")
    tab.write(MOVER)
    tab.press("Tune")
    assert tab.page.locator(".knobs code").all_text_contents() == ["SPEED", "LOW", "HIGH"]
    tab.press("Run")
    tab.until(lambda: tab.frame() > 3)
    tab.page.get_by_role("spinbutton", name="SPEED").fill("190")
    tab.page.keyboard.press("Enter")
    tuned_at = tab.frame()
    tab.until(lambda: tab.frame() > tuned_at + 10)
    tab.press("Watch")
    tab.key_down("right")
    tab.until(lambda: tab.watched()["x"] != "0")
    tab.press("Stop")
    tab.page.wait_for_timeout(200)
    x, frames = tab.watched()["x"], tab.frame()
    assert int(x) % 190 == 0
    file = tmp_path / "main.qrec"
    tab.downloaded("Download the recording").save_as(file)
    assert b'"SPEED",190' in gzip.decompress(file.read_bytes())
    replayed = quarters("replay", file, "--headless")
    assert replayed.returncode == 0, replayed.stderr
    tab.press("Tune")
    tab.page.get_by_role("slider", name="HIGH").fill("20")
    tab.press("Write into the code")
    tuned = MOVER.replace("SPEED = 1", "SPEED = 190").replace("-0.5, 9", "-0.5, 20")
    tab.until(lambda: tab.source() == tuned)

    tab.drop(file)
    assert "A recording is a program" in tab.page.get_by_role("dialog").text_content()
    tab.press("Watch the recording")
    tab.press("Watch")
    tab.until(lambda: tab.state() == "Paused")
    tab.until(lambda: tab.watched().get("x") == x)
    assert (tab.frame(), tab.messages(), tab.source()) == (frames, "", MOVER)
    tab.press("Play on from here")
    tab.until(lambda: tab.frame() > frames + 5)


@pytest.mark.long
def test_a_recording_of_an_edited_past_replays_too(profile, tmp_path):
    tab = profile().open("new/c4f")
    _, x = play_a_little(tab)
    tab.write(MOVER.replace("SPEED = 1", "SPEED = 3"))
    tab.until(lambda: tab.watched()["x"] == str(3 * x))
    tab.downloaded("Download the recording").save_as(tmp_path / "a.qrec")
    assert b"SPEED = 3" in gzip.decompress((tmp_path / "a.qrec").read_bytes())
    replayed = quarters("replay", tmp_path / "a.qrec", "--headless")
    assert replayed.returncode == 0, replayed.stderr


def test_the_first_format_opens_and_a_cut_off_file_is_refused(profile):
    data = (ROOT / "tests" / "fixtures" / "recording-1.qrec").read_bytes()
    tab = profile().open()
    tab.choose("Open files or a zip", {"a.qrec": data[:-40]})
    assert "a.qrec is cut off" in tab.alert()
    tab.follow("To the first page")
    tab.choose("Open files or a zip", {"a.qrec": data})
    tab.press("Watch the recording")
    tab.until(lambda: tab.state() in ("Paused", "Finished"))
    assert tab.frame() > 1
    assert "parts from" not in tab.messages()


@pytest.mark.parametrize(
    ("source", "box"),
    [
        (MOVER, (0, 10, 20, 30)),
        (
            "import pygame\nscreen = pygame.display.set_mode((200, 100))\n"
            "walls = [pygame.Rect(30, 20, 50, 40)]\nwhile True:\n    pygame.display.flip()\n",
            (30, 20, 80, 60),
        ),
        (
            "import arcade\nwindow = arcade.Window(200, 100)\nsprites = arcade.SpriteList()\n"
            "sprites.append(arcade.SpriteSolidColor(40, 40, 100, 30, arcade.color.RED))\n"
            "sprites[0].hit_box = arcade.hitbox.HitBox([(0, 0), (30, 0), (0, 20)], (100, 30))\n"
            "window.on_draw = sprites.draw\narcade.run()\n",
            (100, 50, 130, 70),
        ),
    ],
    ids=["drawn", "pygame", "arcade"],
)
def test_hit_boxes_are_the_librarys_own_where_it_has_them(profile, source, box):
    tab = profile().open("new/c4f")
    tab.write(source)
    tab.press("Run")
    tab.until(lambda: tab.frame() > 3)
    tab.press("Pause")
    tab.press("Hit boxes")
    tab.canvas = tab.page.locator(".boxes")
    expected = pytest.approx(box, abs=3)
    tab.until(lambda: box_of(tab.screenshot(), (0, 255, 102)) == expected)
