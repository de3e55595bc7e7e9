"""p5 as a sketch meets it. tests/oracles/test_p5.py compares its pictures and numbers."""

import textwrap

import pytest

import quarters
from quarters.core.settings import Settings
from quarters.loader.dialect import detect
from quarters.project.touch_keys import touch_keys
from quarters.site.packing import needed_by
from rig import ROOT
from rig.command import quarters as command
from rig.media import BLUE, RED, WHITE, box_of, flag

STARTER = ROOT / "src" / "quarters" / "libraries" / "p5" / "starter-game.py"
TOPS = {
    "codeclub": "# quarters: p5=codeclub\nfrom p5 import *",
    "pypi": "# quarters: p5=pypi\nfrom p5 import *",
    "trinket": "from processing import *",
}


@pytest.fixture
def sketch(play):
    def start(dialect, source, files=None, options=""):
        game = play(f"{TOPS[dialect]}\n{textwrap.dedent(source)}\nrun({options})", files)
        game.step()
        return game

    return start


@pytest.mark.parametrize(
    ("line", "variant", "is_said"),
    [
        ("circle(1, f(2, 3), 4)", "codeclub", True),
        ("background(0)", "codeclub", True),
        ("hit = get(x, y).hex", "codeclub", False),
        ("text('🚀', 1, 2)", "codeclub", False),
        ("x = map(f(a), 0, 1, 0, width)", "codeclub", False),
        ("xs = map(int, words); scores.get(1)", "codeclub", True),
        ("circle((1, 2), 3)", "pypi", True),
        ("circle(place, 3)", "pypi", True),
        ("v = Vector(1, 2)", "pypi", True),
        ("def key_pressed(event): pass", "pypi", True),
        ("if __name__ == '__main__': run()", "pypi", True),
        ("# quarters: p5=pypi\nget(1, 2)", "pypi", False),
    ],
)
def test_the_dialect_is_weighed_and_named_unless_code_club_leads(line, variant, is_said):
    source = f"{line}\nfrom p5 import *"
    dialect = detect(source, [source], Settings())
    assert (dialect.variants, any(dialect.variant_notices.values())) == ({"p5": variant}, is_said)


def test_a_recording_keeps_its_dialect_whatever_the_signs_are_later():
    source = "from p5 import *\nVector(1, 2)"
    assert detect(source, [source], Settings(variants={"p5": "codeclub"})).variants == {
        "p5": "codeclub"
    }


@pytest.mark.parametrize(
    ("dialect", "size", "blank", "square"),
    [
        ("codeclub", (100, 100), WHITE, (20, 10, 40, 20)),
        ("pypi", (360, 360), (204, 204, 204), (20, 20, 40, 40)),
        ("trinket", (100, 100), (204, 204, 204), (20, 20, 40, 40)),
    ],
)
def test_each_dialect_has_its_own_canvas_and_its_own_scale(sketch, dialect, size, blank, square):
    game = sketch(
        dialect, "def draw(): stroke(0, 0); fill(255, 0, 0); scale(2); rect(10, 10, 10, 10)"
    )
    picture = game.screenshot()
    assert (picture.size, picture.getpixel((0, 0)), box_of(picture, RED)) == (size, blank, square)


def test_draw_keeps_its_rate_and_stops_and_goes_on_as_told(sketch):
    game = sketch(
        "codeclub",
        """
        def draw():
            if frame_count == 5: no_loop()
        def key_pressed():
            redraw() if keyboard.key == "r" else loop()
        """,
        options="frame_rate=10",
    )
    game.wait(0.31)
    assert game.eval("frame_count") == 4
    game.wait(1)
    game.tap("r")
    game.wait(1)
    assert game.eval("frame_count") == 6
    game.tap("l")
    game.wait(1)
    assert game.eval("frame_count") == 16


@pytest.mark.parametrize(("dialect", "printed"), [("codeclub", "1 after 2 3"), ("pypi", "1 2 3")])
def test_only_in_code_club_the_lines_after_run_need_not_wait_for_the_end(play, dialect, printed):
    game = play(f"{TOPS[dialect]}\ndef draw(): print(frame_count)\nrun()\nprint('after')")
    game.step(3)
    assert game.output.split() == printed.split()


def test_a_slow_sketch_answers_a_click_before_its_next_frame(sketch):
    source = "def draw(): pass\ndef mouse_pressed(): print(frame_count, millis() // 100, mouse_x)"
    game = sketch("codeclub", source, options="frame_rate=1")
    game.click(30, 40)
    game.wait(0.1)
    assert game.output == "1 0 30\n"


@pytest.mark.parametrize(
    ("dialect", "handler", "heard"),
    [
        ("codeclub", "key_pressed(): print(keyboard.key, keyboard.keyCode)", "ArrowUp 38|a 65"),
        ("pypi", "key_pressed(): print(key, key in ('UP', 'A'))", "UP True|a True"),
        ("pypi", "key_released(event): print(key, event.key)", "None UP|None a"),
        ("pypi", "key_typed(event): print(event.key.name)", "A"),
        ("trinket", "keyPressed(): print(key == CODED, keyCode)", "True 38|False 65"),
        ("codeclub", "mouse_clicked(): print(mouse.x, mouse.y, mouse.button == LEFT)", "7 9 True"),
        ("pypi", "mouse_pressed(e): print(e.x, mouse_is_pressed, e.button == LEFT)", "7 True True"),
        ("trinket", "mousePressed(): print(mouseX, mouseY, mouseButton == LEFT)", "7 9 True"),
    ],
)  # fmt: skip
def test_handlers_hear_keys_and_clicks_in_their_dialect(sketch, dialect, handler, heard):
    game = sketch(dialect, f"def {handler}")
    game.tap("up")
    game.tap("a")
    game.click(7, 9)
    game.step(3)
    assert game.output.splitlines() == heard.split("|")


@pytest.mark.parametrize("dialect", ["codeclub", "pypi"])
def test_a_click_within_one_frame_is_seen_by_one_draw(sketch, dialect):
    game = sketch(dialect, "def draw():\n    if mouse_is_pressed: print(pmouse_x, mouse_x)")
    game.click(7, 9)
    game.step(3)
    assert game.output == "0 7\n"


def test_escape_ends_only_a_sketch_of_the_package(sketch):
    games = [sketch(dialect, "def draw(): pass") for dialect in ("pypi", "codeclub")]
    for game in games:
        game.tap("escape")
        game.step(3)
    assert [game.finished for game in games] == [True, False]


def test_checks_read_texts_and_things_where_the_transform_has_put_them(sketch):
    game = sketch(
        "codeclub",
        """
        def setup():
            global picture
            size(300, 200)
            picture = load_image("flag.png")
        def draw():
            background("black")
            translate(100, 50)
            fill("red")
            circle(10, 20, 30)
            text(frame_count, 0, 0)
            rotate(HALF_PI)
            image(picture, 0, 0)
            scale(-1, 1)
            text("back", 0, 0)
        """,
        {"flag.png": flag()},
    )
    game.step(2)
    circle, _, image, _ = game.drawn()
    assert game.texts() == ["3", "back"]
    assert (circle.x, circle.y, circle.width, circle.color) == (110, 70, 30, RED)
    assert (image.file, image.x, image.y, image.angle) == ("flag.png", 90, 70, 90)


def test_pixels_are_read_changed_and_saved(sketch):
    game = sketch(
        "pypi",
        """
        def setup():
            size(60, 40)
            picture = load_image("flag.png")
            print(picture.size, picture._get_pixel((0, 0)).rgb, picture[30:, :5].size)
            picture[:20, :] = picture[20:, :]
            picture[0, 0] = Color(255, 0, 0)
            image(picture, (10, 10))
            with load_pixels():
                pixels[59, 39] = Color(255)
            save("out.png")
            print(load_image("out.png")[11, 10].hex)
        """,
        {"flag.png": flag()},
    )
    picture = game.screenshot()
    assert game.output == "(40, 20) (255.0, 0.0, 0.0) (10, 5)\n#0000FF\n"
    assert [box_of(picture, each) for each in (RED, BLUE, WHITE)] == [
        (10, 10, 11, 11),
        (10, 10, 50, 30),
        (59, 39, 60, 40),
    ]


def test_the_names_that_hide_pythons_own_still_do_its_work(sketch):
    game = sketch(
        "trinket",
        """
        print(list(map(str, [1])), map(1, 0, 4, 0, 100), set([2, 2]), list(filter(None, [0, 3])))
        from math import random
        print(random.randint(4, 4), 2 <= random(2, 3) < 3, color(255, 0, 0), red(-65536))
        """,
    )
    assert game.output == "['1'] 25.0 {2} [3]\n4 True -65536 255.0\n"


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("nf(-3.14159, 3, 2), nfp(7, 2), nfc(1234567)", "-003.14 +07 1,234,567"),
        ("splitTokens('a, b,c', ', '), match('x=12', r'(\\d+)')", "['a', 'b', 'c'] ['12', '12']"),
        ("red(blendColor(color(200, 0, 0), color(100, 9, 9), ADD))", "255.0"),
        ("translate(5, 0) or scale(2) or screenX(10, 0)", "25"),
        ("PVector(3, 4).get().mult(2).mag(), textMode(MODEL)", "10.0 None"),
    ],
)
def test_processings_smaller_functions(sketch, call, printed):
    assert sketch("trinket", f"print({call})").output == f"{printed}\n"


@pytest.mark.parametrize(
    ("call", "left", "right"),
    [
        ("filter(INVERT)", (0, 255, 255), (255, 255, 0)),
        ("filter(GRAY)", (54, 54, 54), (18, 18, 18)),
        ("filter(THRESHOLD, 0.1)", WHITE, (0, 0, 0)),
        ("copy(20, 0, 20, 20, 0, 0, 20, 20)", BLUE, BLUE),
        (
            "g = createGraphics(20, 20); g.noStroke(); g.rect(0, 0, 20, 20); image(g, 20, 0)",
            RED,
            WHITE,
        ),
        ("loadPixels(); pixels[410] = pixels[430]; updatePixels()", BLUE, BLUE),
    ],
)
def test_the_whole_canvas_can_be_filtered_copied_and_drawn_over(sketch, call, left, right):
    source = f"def setup(): size(40, 20); background(loadImage('flag.png')); {call}"
    picture = sketch("trinket", source, {"flag.png": flag()}).screenshot()
    assert (picture.getpixel((10, 10)), picture.getpixel((30, 10))) == (left, right)


def test_a_projects_own_p5_for_trinket_is_run_but_a_sketch_of_that_name_is_not(play, capsys):
    own = "from processing import *\nfrom processing import noStroke as no_stroke\nWHOSE = 'own'"
    game = play("from p5 import *\ndef draw(): no_stroke(); print(WHOSE)\nrun()", {"p5.py": own})
    game.step()
    assert (game.output, capsys.readouterr().err) == ("own\n", "")
    game = play("from p5 import *\nprint(Color(0).hex)", {"p5.py": "from p5 import *"})
    game.step()
    assert (game.output, "same name" in capsys.readouterr().err) == ("#000000\n", True)


@pytest.mark.parametrize("file", ["processing.py", "processing/__init__.py", "processing/own.py"])
def test_a_programs_own_module_named_processing_is_its_own(prints, file):
    assert prints("from processing import own\nprint('found')", {file: "own = 1"}) == ["found"]


@pytest.mark.parametrize("dialect", ["codeclub", "pypi"])
@pytest.mark.parametrize("odd", ["float('nan')", "float('inf')", "1e30", "0", "-5"])
def test_shapes_at_odd_places_and_sizes_leave_the_sketch_running(sketch, dialect, odd):
    source = f"""
        def draw():
            n, picture = {odd}, create_image(2, 2)
            for change in (lambda: 0, lambda: stroke_weight(n), lambda: scale(n, 1)):
                push(); change(); fill(n, n, n, 99)
                circle(n, 1, 5); ellipse(1, 1, n, n); rect(n, n, n, 5, 2); rect(1, 1, n, n)
                line(1, 1, n, n); point(n, 1); arc(9, 9, n, 5, 0, 2); text("a", n, n)
                bezier(0, 0, n, 1, 2, n, 3, 3); image(picture, n, 0)
                begin_shape(); vertex(0, 0); vertex(n, 9); vertex(9, n); end_shape(CLOSE)
                pop()
            fill(255, 0, 0); rect(0, 0, 9, 9)
        """
    assert sketch(dialect, source).screenshot().getpixel((4, 4)) == RED


def test_a_guess_is_said(play, capsys):
    play("from p5 import *\nVector(1, 2)").step()
    assert capsys.readouterr().err.startswith("Running with the p5 of PyPI. For that of Code Club")


def test_py5_has_its_variables_in_the_module(play):
    game = play(
        """
        import py5
        def settings(): py5.size(50, 40)
        def draw(): print(py5.width, py5.frame_count, py5.is_key_pressed, py5.remap(1, 0, 2, 0, 8))
        py5.run_sketch()
        """
    )
    game.step(2)
    assert game.output == "50 1 False 4.0\n50 2 False 4.0\n"


def test_the_packages_inner_modules_and_what_it_imports_are_there(prints):
    source = """
        from p5 import *
        from p5.pmath.vector import Vector as Inner
        print(Inner is Vector, math.tau == TAU, 1 / dist((1, 1), (1, 1)) ** 2)
        """
    assert prints(source) == ["True True inf"]


def test_a_lone_sketch_finds_its_picture(project, cleanup):
    source = "from p5 import *\ndef draw(): image(load_image('art/flag.png'), 0, 0)\nrun()"
    folder = project(source, {"art/flag.png": flag()})
    game = cleanup.enter_context(quarters.start(folder / "main.py"))
    game.step()
    assert box_of(game.screenshot(), BLUE) == (20, 0, 40, 20)


@pytest.mark.parametrize(
    "line",
    [
        "if key == 'LEFT' or key == 'RIGHT' or event.key == ' ':",
        "if keyboard.key in ('ArrowLeft', 'ArrowRight', ' '):",
        "if keyCode == LEFT or keyCode == RIGHT or key == ' ':",
        "if keyboard.keyCode in (LEFT_ARROW, RIGHT_ARROW) or keyboard.key == ' ':",
    ],
)
def test_touch_keys_are_those_that_the_sketch_names(line):
    keys = touch_keys({"main.py": f"from p5 import *\n{line} pass".encode()})
    assert (keys["left"], keys["right"]) == (["left", "right"], ["space"])


def test_one_file_takes_p5_along_only_for_a_sketch():
    taken = [
        "python/p5.zip" in needed_by({"main.py": source})
        for source in (STARTER.read_bytes(), b"from processing import *", b"import multiprocessing")
    ]
    assert taken == [True, True, False]


def test_the_starter_scores_for_rocks_that_pass_until_one_hits(open_game):
    game = open_game(STARTER)
    game.eval("[rock.__setitem__(0, 100) for rock in rocks]")
    game.click(500, 0)
    game.step(125)
    assert game.texts() == ["🚀", "Score: 1"]
    game.click(100, 0)
    game.step(2)
    assert game.texts() == ["💥", "Score: 0"]


PINS = """
from p5 import *
def setup():
    size(120, 60)
    background(149, 161, 195)
    no_stroke()
    for at in range(3):
        fill(253 + at, 101, 7)
        circle(20 + 20 * at, 30, 10)
    print("ready")
def mouse_pressed():
    print(get(mouse_x, mouse_y).hex)
run()
"""
PIN_COLOURS = ["#FD6507", "#FE6507", "#FF6507", "#95A1C3"]


def test_get_gives_the_very_colour_that_was_drawn(play):
    game = play(PINS)
    game.step()
    for x in (20, 40, 60, 80):
        game.click(x, 30)
        game.step()
    assert game.output.split()[1:] == PIN_COLOURS


@pytest.mark.parametrize("host", ["in_window", pytest.param("in_browser", marks=pytest.mark.long)])
def test_get_is_as_exact_on_a_picture_that_is_shown_enlarged(host, request, project):
    game = request.getfixturevalue(host)(
        project(
            PINS.replace("get(mouse_x, mouse_y).hex", "*(get(x, 30).hex for x in (20, 40, 60, 80))")
        )
    )
    game.until(lambda: "ready" in game.output())
    if hasattr(game, "resize"):
        game.resize(444, 222)
        game.until(lambda: game.screenshot().size == (444, 222))
    game.click(5, 5)
    game.until(lambda: game.output().count("#") == 4)
    assert game.output().split()[1:] == PIN_COLOURS


def test_a_recording_replays_the_colours_that_get_has_read(project, tmp_path):
    folder, recording = project(STARTER.read_text("utf-8")), tmp_path / "run.qrec"
    options = "--headless", "--frames", 150, "--record", recording
    assert command("run", folder, *options).returncode == 0
    replay = command("replay", recording, "--headless", "--trusted")
    assert (replay.returncode, "150" in replay.stdout + replay.stderr) == (0, True)


def test_a_rectangle_over_the_canvas_wipes_the_last_frame(sketch):
    game = sketch("codeclub", "def draw():\n    rect(0, 0, 100, 100)\n    text(frame_count, 9, 20)")
    game.step(3)
    assert len(game.texts()) == len([each for each in game.drawn() if each.text]) == 1
