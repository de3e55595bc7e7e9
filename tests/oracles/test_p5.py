"""The same scenes and sums on ours, on the package from PyPI, and on p5.js."""

import ast
import base64
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from Xlib import X

from quarters.core.built import BUNDLED
from rig import ROOT, environment, eventually
from rig.media import differing_pixels, flag, unlike
from rig.oracles import INSTALLED, on_the_real_library

SCENES = (Path(__file__).parent / "p5_programs" / "scenes.py").read_text("utf-8")
EVERYWHERE = ["shapes", "arcs_and_lines", "vertices", "transforms", "styles"]
P5_JS = ROOT / "web" / "node_modules" / "p5" / "lib" / "p5.min.js"


def ours(play, variant, scene):
    game = play(
        f"# quarters: p5={variant}\nfrom p5 import *\n{SCENES}\n"
        f"def setup(): size(300, 200)\ndef draw(): background(230); {scene}()\nrun()",
        {"flag.png": flag()},
    )
    game.step()
    return game.screenshot()


def assert_alike(one, other, folder):
    one.save(folder / "ours.png")
    other.save(folder / "real.png")
    assert len(other.getcolors(1 << 24)) > 2
    assert differing_pixels(one, other) <= 5
    assert unlike(one, other, 100).histogram()[255] < 0.025 * 300 * 200  # thin lines count too


# The package from PyPI

SUMS = """
[noise_seed(3), noise(0.3), noise(7.77, -2.5), noise(4094.5, 255.2, 15.9)][1:]
[noise_detail(2, 0.7), noise(1.23, 4.56, 7.89)][1:]
[random_seed(5), random_uniform(10), random_uniform(2, 3), random_gaussian(1, 2)][1:]
[*bezier_point((0, 0), (1, 5), (4, 2), (9, 9), 0.3), bezier_tangent(0, 1, 4, 9, 0.3)]
[*curve_point((0, 0), (1, 5), (4, 2), (9, 9), 0.3), curve_tangent(0, 1, 4, 9, 0.3)]
[remap(3, (0, 4), (10, 30)), normalize(3, 1, 5), dist((1, 2), (4, 6, 1)), mag(3, 4), fract(-1.25)]
[*(2 * Vector(1, 2) - Vector(0, 1, 3) / 4), *Vector(1, 2).cross(Vector(3, 4, 5))]
[Vector(3, 4).magnitude, Vector(-3, 4).angle, Vector(1, 2).angle_between(Vector(-3, 1))]
[v := Vector(3, 4), v.limit(2), v.rotate(1), *v.lerp(Vector(1, 1), 0.25), v @ v][3:]
[*Color("teal").rgba, *Color(10, 20).rgba, *Color(h=100, s=200, b=50).rgb, Color(9, 99, 9).gray]
[*Color(200, 100, 50).hsba, *Color(0).lerp(Color(100, 50, 20, 0), 0.3).rgba]
[color_mode("HSB", 360, 100, 100), *Color(200, 50, 80).normalized, *Color(50).normalized][1:]
[frame_count, width, height, mouse_x, mouse_is_pressed + 0]
"""
OF_THE_PACKAGE = f"""
from p5 import *
{SCENES}
def setup():
    size(300, 200)
def draw():
    if frame_count == 1:
        for line in {SUMS.strip().splitlines()}:
            with push_style():
                print([float(each) for each in eval(line)])
    elif frame_count < 10:  # until the window has its size
        pass
    elif scenes:
        background(230)
        with push_style():
            globals()[scenes[-1]]()
        save_frame(scenes.pop() + ".png")
    else:
        exit()
scenes = {EVERYWHERE}
run()
"""


def test_the_package_draws_and_computes_the_same(play, prints, project, desktop, tmp_path):
    folder = project(OF_THE_PACKAGE, {"flag.png": flag()})
    real = on_the_real_library(folder, oracle="p5", desktop=desktop, HOME=str(tmp_path))
    pictures = {scene: Image.open(folder / f"{scene}.png").convert("RGB") for scene in EVERYWHERE}
    own = prints("# quarters: p5=pypi" + OF_THE_PACKAGE, {"flag.png": flag()})
    for line, mine, theirs in zip(SUMS.strip().splitlines(), own, real, strict=True):
        assert ast.literal_eval(mine) == pytest.approx(ast.literal_eval(theirs), abs=1e-5), line
    for scene, picture in pictures.items():
        (tmp_path / scene).mkdir()
        assert_alike(ours(play, "pypi", scene), picture, tmp_path / scene)


# p5.js, to which Code Club's editor passes each call on under its camel-case name


class Calls(dict):
    """A scene's globals, which note its calls as JavaScript."""

    RENAMED = {"pushMatrix": "push", "pushStyle": "push", "popMatrix": "pop", "popStyle": "pop"}  # noqa: RUF012

    def __init__(self):
        self.lines = []

    def __missing__(self, name):
        if name in ("range", "enumerate"):
            raise KeyError(name)
        if name.isupper():
            return f"p.{name}"
        if name == "load_image":
            return lambda file: "p.flag"
        name = re.sub("_(.)", lambda found: found[1].upper(), name)

        def call(*values, **named):
            written = (
                each if str(each).startswith("p.") else json.dumps(each)
                for each in (*values, *named.values())
            )
            self.lines.append(f"p.{self.RENAMED.get(name, name)}({', '.join(written)});")

        return call


@pytest.fixture(scope="module")
def p5_js(browser):
    """Gives what some JavaScript returns within a new sketch `p`, and the sketch's picture."""
    page = browser.new_page()
    page.add_script_tag(path=P5_JS)
    for weight, face in (("normal", "sans"), ("bold", "sans-bold")):
        data = base64.b64encode((BUNDLED / "fonts" / f"{face}.ttf").read_bytes()).decode()
        load = "new FontFace('Ours', `url(data:font/ttf;base64,${data})`, { weight }).load()"
        page.evaluate(
            f"async ([weight, data]) => {{ document.fonts.add(await {load}) }}", [weight, data]
        )
    start = """([code, file]) => new Promise((done, fail) => new p5((p) => {
        p.preload = () => { p.flag = p.loadImage(`data:image/png;base64,${file}`) };
        p.setup = () => {
            p.createCanvas(300, 200);
            p.background(230);
            p.textFont("Ours");
            try { done([new Function("p", code)(p), p.canvas.toDataURL()]) } catch (e) { fail(e) }
        };
    }))"""
    yield lambda code: page.evaluate(start, [code, base64.b64encode(flag()).decode()])
    page.close()


@pytest.mark.parametrize("scene", [*EVERYWHERE, "rounded_and_tinted", "lettering"])
def test_p5_js_draws_the_same(play, p5_js, scene, tmp_path):
    calls = Calls()
    exec(SCENES, calls)
    calls[scene]()
    address = p5_js("\n".join(calls.lines))[1]
    real = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")
    assert_alike(ours(play, "codeclub", scene), real, tmp_path)


IN_BOTH = [
    ("noise_seed(3)", "noise(0.3), noise(7.77, -2.5), noise(4094.5, 255.2, 15.9)"),
    ("noise_detail(2, 0.7)", "noise(1.23, 4.56, 7.89)"),
    ("random_seed(5)", "random(), random(10), random(3, 2)"),
    ("no_loop()", "map(3, 0, 4, 10, 30), norm(3, 1, 5), dist(1, 2, 4, 6), mag(3, 4)"),
    ("no_loop()", "bezier_tangent(0, 1, 4, 9, 0.3), curve_point(0, 1, 4, 9, 0.3)"),
    ("no_loop()", "hue(color(200, 100, 50)), saturation(color(200, 100, 50)), alpha(color(9, 99))"),
    ("no_loop()", "green(lerp_color(color('red'), color('#0f08'), 0.4)), red(color('nonsense'))"),
    ("color_mode(HSB)", "red(color(200, 50, 80)), saturation(color('tan')), blue(color(50))"),
    ("color_mode(HSB)", "hue(lerp_color(color(0, 100, 100), color(240, 100, 100), 0.5))"),
    ("color_mode(HSL, 10)", "green(color(2, 5, 8)), brightness(color(2, 5, 8))"),
    ("text_size(100)", "text_width('Hello'), text_ascent(), text_descent()"),
]


def test_p5_js_computes_the_same(prints, p5_js):
    lines = "\n".join(f"{first}; print([{values}])" for first, values in IN_BOTH)
    own = prints(f"# quarters: p5=codeclub\nfrom p5 import *\n{lines}")
    steps = ", ".join(f"({first}, [{values}])" for first, values in IN_BOTH)
    steps = re.sub("_(.)", lambda found: found[1].upper(), steps)
    real = p5_js(f"with (p) return [{steps}]")[0]
    for (first, values), mine, theirs in zip(IN_BOTH, own, real, strict=True):
        slack = 0.6 if "text" in first else 1e-6  # the browser rounds to whole pixels
        assert ast.literal_eval(mine) == pytest.approx(theirs, abs=slack), values


HEARING = """# quarters: p5=pypi
from p5 import *
def setup():
    size(300, 200)
def draw():
    if frame_count == 10:
        print("ready", flush=True)
def key_pressed(event):
    print("down", repr(key), repr(event.key.text), key == "a", key == " ", key_is_pressed)
def key_released(event):
    print("up", key, repr(event.key), key_is_pressed)
def mouse_pressed(event):
    print("press", int(mouse_x), int(event.y), mouse_button == "LEFT", mouse_is_pressed)
def mouse_clicked():
    print("click", mouse_button, mouse_is_pressed, flush=True)
run()
"""


@pytest.mark.long
def test_the_package_hears_real_keys_and_clicks_alike(project, desktop, in_window, tmp_path):
    folder = project(HEARING)
    variables = {"PYTHONPATH": str(INSTALLED / "p5"), "HOME": str(tmp_path)}
    real = subprocess.Popen(
        [sys.executable, "-B", "main.py"],
        cwd=folder,
        env=environment(DISPLAY=desktop.name, **variables),
        stdout=subprocess.PIPE,
        text=True,
    )

    def play():
        window = eventually(desktop.visible_window)
        window.set_input_focus(X.RevertToNone, X.CurrentTime)
        for key in ("a", "up", "space", "return"):
            desktop.key(X.KeyPress, key)
            desktop.key(X.KeyRelease, key)
        place = window.get_geometry()
        desktop.fake(X.MotionNotify, x=place.x + 40, y=place.y + 30)
        desktop.fake(X.ButtonPress, 1)
        desktop.fake(X.ButtonRelease, 1)

    with real:
        try:
            assert real.stdout.readline() == "ready\n"
            play()
            heard = [real.stdout.readline().strip() for _ in range(10)]
        finally:
            real.kill()
    eventually(lambda: desktop.visible_window() is None)
    game = in_window(folder)
    game.until(lambda: "ready" in game.output())
    play()
    game.until(lambda: "click" in game.output())
    assert game.output().splitlines()[1:] == heard
