"""A broken program for each message of p5's mistakes.py."""

from rig.broken import HERE, Broken

CLUB = "# quarters: p5=codeclub\n"
STAR = f"{CLUB}from p5 import *"


def sketch(line, says, top=STAR, more=""):
    return Broken(f"{top}\n{more}\ndef draw():\n    {line}{HERE}\nrun()", says)


PYPI = "# quarters: p5=pypi\nfrom p5 import *"
TRINKET = "from processing import *"
ERRORS = [
    sketch("box(50)", "box() is for 3D"),
    sketch("size(200, 200, WEBGL)", "WEBGL is for 3D"),
    Broken(f"{STAR}\nrun(mode='P3D'){HERE}", "P3D is for 3D"),
    sketch("fill(red)", 'write: "red"'),
    sketch("circle(10, 10)", "circle(x, y, diameter)"),
    sketch("triangle(1, 2, 3, 4)", "triangle(x1, y1, x2, y2, x3, y3)"),
    sketch("rect('10', 10, 5, 5)", "Leave out the quotes"),
    sketch("text(10, 10, 'Hi')", 'text("Hi", x, y)'),
    sketch("circle(10, 10, None)", "circle needs a number, but got None"),
    sketch("strokeWeight('thick')", "strokeWeight needs a number", TRINKET),
    sketch("image('cat.png', 0, 0)", "picture = load_image('cat.png')"),
    sketch("image('cat.png', 0, 0)", "picture = loadImage('cat.png')", TRINKET),
    sketch("rect_mode('centre')", "Did you mean CENTER?"),
    sketch("text_align(TOP)", "Use one of these: LEFT, CENTER, RIGHT"),
    sketch("pop_matrix()", "Call push_matrix() once before", PYPI),
    sketch("fill('gren')", 'Did you mean "green"?', PYPI),
    sketch("createCanvas(400, 400)", "Did you mean size?"),
    sketch("circle(mouseX, 0, 9)", "Did you mean mouse_x?"),
    sketch("fill(red_value)", "Give it a value before this line"),
    sketch("get(0, 0)", "# quarters: p5=codeclub", PYPI),
    sketch("width = width / 2", "such as my_width"),
    sketch("size(size, size)", "such as my_size", more="size = 400"),
    Broken(f"from p5 import run\ndef draw():\n    fill(0){HERE}\nrun()", "from p5 import *"),
    Broken(f"{STAR}\ndef draw(x):{HERE}\n    pass\nrun()", "def draw():"),
]
DRAW = "def draw():{}\n    circle(5, 5, 9)\n"
HINTS = [
    sketch("fill('gren')", 'Did you mean "green"?'),
    Broken(f"{STAR}\n" + DRAW.format(HERE), "Add this line at the end: run()"),
    Broken(f"{CLUB}import p5 as p\n" + DRAW.format(HERE), "at the end: p.run()"),
    Broken("import py5\n" + DRAW.format(HERE), "at the end: py5.run_sketch()"),
    Broken(f"{STAR}\n{DRAW.format('')}    run(){HERE}", "Remove the spaces before it"),
    Broken(f"{STAR}\ndef Setup():{HERE}\n    size(9, 9)\nrun()", "write: setup"),
    Broken(f"{STAR}\ndef mousePressed():{HERE}\n    pass\nrun()", "write: mouse_pressed"),
    Broken(f"{TRINKET}\ndef key_pressed():{HERE}\n    pass\nrun()", "write: keyPressed"),
    Broken(
        f"{STAR}\ndef setup():\n    def draw():{HERE}\n        pass\nrun()",
        "Remove the spaces before it",
    ),
    Broken(f"{PYPI}\nrun()\n" + DRAW.format(HERE), "Move run() to the end"),
]
