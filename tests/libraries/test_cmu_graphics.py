"""CMU Graphics on Quarters. tests/oracles compares it with the real one."""

import gc
import zipfile
from dataclasses import replace

import pytest

import quarters
from quarters.core.scene import Drawn
from quarters.project.project import open_project
from quarters.project.touch_keys import touch_keys
from quarters.recordings.file import load, save
from quarters.recordings.variables import Variables
from quarters.recordings.watching import rectangles_of, values_of
from quarters.site.vocabulary import vocabulary
from rig.command import quarters as command
from rig.media import BLUE, RED, beep, box_of, flag
from rig.starters import STARTERS

C = "from cmu_graphics import *\n"
RUN = "\ncmu_graphics.run()"
STARTER = STARTERS["cmu_graphics"]
COUNTER = f"""{C}
def onAppStart(app):
    app.steps, app.dots = 0, [[10, 20]]
def onStep(app):
    app.steps += 1
def onKeyPress(app, key):
    app.stepsPerSecond = {{"f": 120, "s": 0, "x": 9999}}[key]
def redrawAll(app):
    print("drawn")
    drawLabel(app.steps, 50, 50)
runApp(200, 100)
"""
COPY = {
    "cmu_graphics/__init__.py": "raise SystemExit('the copy ran')",
    "cmu_graphics/shape_logic.py": "",
    **{f"cmu_graphics/libs/{number}.dll": b"" for number in range(2100)},
}


def watched(game):
    return values_of(Variables(game._run), [])


def test_the_starter_is_played_and_read_by_a_check(play):
    game = play(STARTER)
    game.key_down("left")
    game.wait(0.1)
    game.key_up("left")
    assert game.eval("(basket.centerX, star.centerY)") == (200 - 3 * 10, 3 * 6)
    game.wait(2)
    assert game.texts() == ["1"]
    assert Drawn("shape", 170, 377.5, 80, 25, (205, 133, 63)) in game.drawn()


@pytest.mark.parametrize(
    ("source", "keys"),
    [
        (STARTER, ["left", "right"]),
        ("def onKeyPress(key):\n  if key in ('up', 'space'):\n    print('a')", ["up", "space"]),
        ("MOVES = {'up': 1, 'down': 2}\ndef onKeyPress(key):\n  go(MOVES[key])", ["up", "down"]),
        ("if event.key == pygame.K_UP or key == UP:\n  print('a')", ["up"]),
    ],
    ids=["held", "compared", "in a table", "of another library"],
)
def test_a_touch_screen_gets_the_keys_that_the_program_names(source, keys):
    sides = touch_keys({"main.py": source.encode()}).values()
    assert [key for side in sides for key in side] == keys


def test_hit_boxes_come_with_each_frame_though_nothing_moves(play):
    game = play(f"{C}Rect(10, 20, 30, 40){RUN}")
    game.step(2)
    boxes = game._run.session.picture.hit_boxes = []
    game.step()
    assert boxes == [[10, 20, 40, 20, 40, 60, 10, 60]]


def test_steps_keep_their_rate_and_share_a_picture(play, capsys):
    game = play(COUNTER)
    for key, steps, pictures in (("", 30, 31), ("f", 120, 61), ("s", 0, 1), ("x", 240, 61)):
        before = game.eval("app.steps") if key else 0, game.output.count("drawn")
        if key:
            game.tap(key)
        game.step(60)
        assert game.eval("app.steps") - before[0] == steps
        assert game.output.count("drawn") - before[1] == pictures
    assert game.texts() == ["390"]
    assert "at most 240 steps" in capsys.readouterr().err


def test_a_call_that_repeats_draws_the_same_and_one_that_is_only_equal_does_not(play):
    game = play(f"""{C}
def onAppStart(app):
    app.values = [1, 1, 1.0, True, [1], [2]]
def onKeyPress(app, key):
    app.values.pop(0)
def redrawAll(app):
    drawLabel(app.values[0], 50, 50)
    drawLabel("hidden", 50, 90, visible=False)
    for twice in "ab":
        drawRect(0, 0, 9, 9, opacity=50)
runApp()""")
    for text in ("1", "1", "1.0", "True", "[1]", "[2]"):
        game.step()
        assert (game.texts(), len(game.drawn())) == ([text], 3)
        game.tap("a")


def test_a_bordered_shape_is_one_thing_and_hides_the_text_beneath(play):
    game = play(f"""{C}
Label("under", 50, 50)
Rect(0, 0, 100, 80, fill="red", border="blue")
Label("over", 50, 50)
Label("far away", 900, 50)
Circle(200, 200, 30, fill=None, border="blue"){RUN}""")
    game.step()
    assert game.texts() == ["over"]
    shapes = [(each.x, each.width, each.color) for each in game.drawn() if each.kind == "shape"]
    assert shapes == [(50, 100, RED), (200, 60, BLUE)]


def test_shapes_keep_their_form_after_covering_another_together(play):
    game = play(f"""{C}
pair = Group(Rect(0, 0, 50, 50), Rect(40, 0, 50, 50), db="points")
Polygon(fill=gradient("red", "blue"))
print(pair.containsShape(Rect(10, 10, 70, 9)))
pair.left += 100{RUN}""")
    game.step()
    assert game.output == "True\n"
    assert [(each.x, each.width) for each in game.drawn()[:2]] == [(125, 50), (165, 50)]


def test_watch_shows_shapes_groups_and_app(play):
    game = play(f"{C}wall = Rect(0, 0, 20, 40)\nwall.hp = 3\napp.all = Group(Label(7, 5, 6)){RUN}")
    game.step()
    assert watched(game).items() >= {
        "wall.centerX": 10, "wall.centerY": 20, "wall.hp": 3, "len(app.all.children)": 1,
    }.items()  # fmt: skip
    assert rectangles_of(Variables(game._run), []) == []
    game = play(COUNTER)
    game.step(4)
    assert watched(game).items() >= {"app.steps": 2, "app.dots[0][1]": 20}.items()


@pytest.mark.parametrize(
    ("source", "old", "new"),
    [pytest.param(STARTER, "+= FALL", "+= 7", marks=pytest.mark.long), (COUNTER, "+= 1", "+= 2")],
    ids=["shapes", "app"],
)
def test_checkpoints_notice_a_change_in_a_shape_or_in_app(project, tmp_path, source, old, new):
    file = tmp_path / "a.qrec"
    command("run", project(source), "--headless", "--frames", 40, "--record", file)
    assert "matches its recording" in command("replay", file, "--headless").stderr
    recording = load(file)
    changed = source.replace(old, new).encode()
    save(replace(recording, project=replace(recording.project, files={"main.py": changed})), file)
    assert "matches its recording" not in command("replay", file, "--headless").stderr


def test_dialogs_show_the_shapes_and_take_a_reply(play):
    game = play(f"""{C}
sign = Label("Who?", 99, 99)
app.setTextInputs("first")
print(app.getTextInput(), app.getTextInput("Name"))
app.showMessage("Hello")
sign.value = "Done"{RUN}""")
    game.answer("Ada")
    game.answer("")
    game.step()
    assert (game.output, game.texts()) == ("first Ada\n", ["Done"])


def test_a_sound_goes_on_restarts_and_outlives_its_object(play):
    source = f"""{C}
ding = Sound("a.wav")
def onKeyPress(key):
    if key == "n":
        Sound("file://b.wav").play()
    else:
        ding.play(restart=key == "r"){RUN}"""
    game = play(source, {"a.wav": beep(1), "b.wav": beep(0.5)})
    for key in "pprn":
        game.tap(key)
        game.wait(0.1)
    game.wait(1)
    game.tap("p")
    game.step()
    assert game.sounds() == ["a.wav", "a.wav", "b.wav", "a.wav"]


def test_a_picture_from_pillow_is_stretched_and_turned(play):
    source = f"""{C}
from PIL import Image as Pillow
flag = CMUImage(Pillow.open("flag.png"))
Image(flag, 100, 100, width=80, height=20, align="center").rotateAngle = 90{RUN}"""
    game = play(source, {"flag.png": flag()})
    game.step()
    assert box_of(game.screenshot(), RED, 120) == pytest.approx((90, 60, 110, 100), abs=1)


def test_large_pictures_that_are_wrapped_in_each_frame_do_not_pile_up(play):
    source = f"""{C}
import gc, weakref
from PIL import Image
gc.set_threshold(10**9)
made = []
def onStep(app):
    pass
def redrawAll(app):
    picture = CMUImage(Image.new("RGBA", (2000, 2000), "red"))
    made.append(weakref.ref(picture))
    drawImage(picture, 0, 0, width=35, height=35)
    drawLabel(f"{{len(made)}} {{sum(each() is not None for each in made)}}", 200, 200)
runApp()"""
    thresholds = gc.get_threshold()
    try:
        game = play(source)
        game.wait(0.7)
        made, alive = map(int, game.texts()[0].split())
    finally:
        gc.set_threshold(*thresholds)
    assert made > 15
    assert alive < 9


def test_a_program_from_cs_academy_starts_and_finds_or_names_its_files(project, open_game, capsys):
    source = f"""{C}
ship = Image("cmu://1/2/my+ship.png", 0, 0)
rock = Image("cmu://1/3/rock.png", 100, 100)
Sound("cmu://1/4/pop.mp3").play()
"""
    game = open_game(project(source, {"my ship.png": flag(), "other.png": flag()}) / "main.py")
    assert game.eval("(ship.width, rock.width)") == (40, 100)
    assert box_of(game.screenshot(), RED) == (0, 0, 20, 20)
    said = capsys.readouterr().err
    assert "beside the program as rock.png" in said
    assert "so Quarters starts it" in said


def test_a_program_from_cs_academy_needs_no_import(play, capsys):
    game = play("dot = Circle(50, 50, 9)\ndef onStep():\n    dot.centerX += rounded(1.5)")
    game.wait(1)
    assert game.eval("dot.centerX") == 50 + 30 * 2
    (notice,) = capsys.readouterr().err.splitlines()
    assert "looks like a CMU Graphics program" in notice


def test_a_program_that_only_uses_its_functions_opens_no_window(play):
    game = play(f"{C}from cmu_cpcs_utils import prettyStr\nprint(rounded(2.5), prettyStr([1]))")
    game.step()
    assert (game.output, game.finished) == ("3 [1]\n", True)


def test_the_inspector_names_the_nearest_shape(play):
    game = play(f"{C}Circle(200, 300, 25, fill='red'){RUN}")
    game.key_down("ctrl")
    game.click(190, 290)
    game.step(3)
    assert {"(200, 300)", "radius:", " red"} <= set(game.texts())
    game.key_up("ctrl")
    game.step()
    assert game.texts() == []


def test_an_error_in_a_handler_ends_the_run(play):
    game = play(f"{C}dot = Circle(9, 9, 9)\nprint(hasattr(dot, 'dx'))\ndef onStep(): dot.dx{RUN}")
    with pytest.raises(quarters.ProgramError, match="line 4: dot has nothing named dx"):
        game.wait(1)
    assert game.output == "False\n"


def test_a_projects_own_copy_is_neither_run_nor_counted(project, open_game, tmp_path):
    folder = project(STARTER, {**COPY, "cmu_graphics/mine.txt": "kept"})
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        for path in folder.rglob("*"):
            archive.write(path, path.relative_to(tmp_path))
    for whole in (folder, tmp_path / "game.zip"):
        assert sorted(open_project(whole).files) == ["cmu_graphics/mine.txt", "main.py"]
    assert list(open_project(folder / "main.py").files) == ["main.py"]
    assert open_game(folder).texts() == ["0"]


def test_a_program_for_the_earlier_name_makes_its_own_screens(play):
    source = """
        import random
        from cmu_cs3_graphics import *
        def menu_redrawAll(app): drawLabel(round(2.4) + random.randint(1, 1), 50, 50)
        def redrawAll(app): menu_redrawAll(app)
        runApp()
        """
    game = play(source, {"cmu_cs3_graphics.py": "raise SystemExit('the copy ran')"})
    game.step()
    assert game.texts() == ["3"]


def test_older_screens_start_by_themselves_and_share_onresize(play):
    game = play(f"""{C}
def onResize(app): pass
def menu_onScreenStart(app): app.wider = 500
def menu_redrawAll(app): drawLabel(app.width, 50, 50)
def menu_onKeyPress(app, key): app.width = app.wider
runAppWithScreens("menu")""")
    game.tap("a")
    game.step()
    assert (game.texts(), game.size) == (["500"], (500, 400))


def test_cs_academys_sleep_shows_the_shapes_meanwhile(play):
    game = play(f"{C}sign = Label('Wait', 50, 50)\nsleep(1)\nsign.value = 'Go'{RUN}")
    game.wait(0.9)
    assert game.texts() == ["Wait"]
    game.wait(0.2)
    assert game.texts() == ["Go"]


def test_drawing_a_picture_or_playing_a_sound_is_no_change_of_the_model(play, capsys):
    source = f"""{C}
from PIL import Image
def onAppStart(app):
    app.things = [CMUImage(Image.open("flag.png")), Sound("a.wav")]
def redrawAll(app):
    drawImage(app.things[0], 0, 0)
    app.things[1].play()
runApp()"""
    game = play(source, {"flag.png": flag(), "a.wav": beep(1)})
    game.wait(0.1)
    assert (game.sounds(), capsys.readouterr().err) == (["a.wav"], "")


def test_the_borrowed_code_reaches_for_no_network_process_or_thread(prints):
    source = f"{C}import sys\nprint(*sys.modules.maps[0])\nprint(*vars(cmu_graphics))"
    names = set(" ".join(prints(source)).split())
    assert "cmu_graphics.shape_logic" in names
    assert not names & {"subprocess", "threading", "webrequest", "check_for_update", "urllib"}


def test_the_editor_knows_parameters_and_properties_in_english():
    scopes = vocabulary("cmu_graphics")
    words = scopes["cmu_graphics"]
    assert words["drawCircle"]["parameters"][:4] == ["centerX", "centerY", "radius", "fill='black'"]
    assert scopes[words["Circle"]["is"]]["hitsShape"]["parameters"] == ["shape"]
    assert "radius" in scopes[words["Circle"]["is"]]
    assert "stepsPerSecond" in scopes[words["app"]["is"]]
    assert list(scopes[words["cmu_graphics"]["is"]]) == ["run"]
    assert "Kreis" not in words


@pytest.mark.parametrize("frames", [1, 2])
def test_a_tap_is_held_for_one_step(play, frames):
    game = play(f"{C}def onKeyHold(keys): print(keys){RUN}")
    game.step(frames)
    game.tap("r")
    game.step(9)
    assert game.output == "['r']\n"
