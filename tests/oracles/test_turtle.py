"""The same program on Tk and on our canvas."""

import pytest
from PIL import Image

from rig.media import differing_pixels, flag
from rig.oracles import on_the_real_library

pytest.importorskip("tkinter")

SCENE = """
    from turtle import *
    setup(400, 300, 0, 0)
    screensize(100, 100)
    tracer(0)
    register_shape("flag.gif")
    bgcolor("light sky blue")
    color("green", "DarkOrange2")
    pensize(6)
    begin_fill()
    for _ in range(5):
        forward(170)
        right(144)
    end_fill()
    teleported = Turtle("flag.gif")
    teleported.penup()
    teleported.goto(-120, 90)
    penup()
    goto(-110, -110)
    pendown()
    circle(60)
    dot(30, "#f0f")
    shape("turtle")
    shapesize(3)
    left(30)
    update()
    for name in ("gray", "maroon", "snow3", "#123", "#123456", "crimson"):
        print([channel >> 8 for channel in getcanvas().winfo_rgb(name)])
    """
GRAB = """
    import time
    from PIL import ImageGrab
    time.sleep(0.3)
    update()
    ImageGrab.grab((0, 0, 400, 300)).save("real.png")
    """


def test_a_drawing_looks_alike(project, play, desktop):
    files = {"flag.gif": flag("GIF")}
    folder = project(SCENE + GRAB, files)
    printed = on_the_real_library(folder, desktop=desktop)
    game = play(SCENE, files)
    game.wait(1)
    assert game.output.splitlines() == printed
    ours, real = game.screenshot(), Image.open(folder / "real.png").convert("RGB")
    # Tk's window has a border, which moves the drawing by two pixels.
    assert differing_pixels(ours.crop((3, 3, 393, 293)), real.crop((5, 5, 395, 295))) == 0


WANDER = """
    import random, turtle
    chance = random.Random(7)
    screen = turtle.Screen()
    screen.setup(400, 300)
    screen.tracer(0, 0)
    canvas = screen.getcanvas()
    number = lambda: chance.randint(-90, 90)
    colour = lambda: chance.choice(["red", "blue", "#123456"])
    MOVES = [
        *[lambda t: t.forward(number()), lambda t: t.goto(number(), number())] * 3,
        *[lambda t: t.left(number()), lambda t: t.penup(), lambda t: t.pendown()] * 2,
        lambda t: t.circle(number(), 400), lambda t: t.color(colour(), colour()),
        lambda t: t.pensize(chance.randint(1, 9)), lambda t: t.dot(), lambda t: t.stamp(),
        lambda t: t.begin_fill(), lambda t: t.end_fill(), lambda t: t.clearstamps(1),
        lambda t: t.hideturtle(), lambda t: t.showturtle(), lambda t: t.tilt(number()),
        lambda t: t.shape(chance.choice(["square", "circle", "turtle"])),
        lambda t: t.shapesize(2, chance.randint(1, 3), 2), lambda t: t.resizemode("auto"),
        lambda t: (t.forward(number()), t.right(30), screen.update(), t.undo(), t.undo()),
        lambda t: (screen.update(), t.shapetransform(1, 0.5, 0, 2)),
        lambda t: (screen.update(), t.penup(), t.goto(number(), 5), t.goto(9, 9), t.undo()),
        lambda t: (screen.update(), t.clone().color(colour())),
        lambda t: (screen.update(), screen.addshape("square", ((0, 0), (9, 0), (0, number())))),
        lambda t: screen.update(), lambda t: t.speed(chance.choice([0, 10])),
        lambda t: screen.tracer(chance.choice([0, 0, 0, 1, 3])),
    ]
    for lap in range(12):
        if lap == 9:
            screen.setworldcoordinates(-100, -50, 300, 100)
            MOVES = [move for move in MOVES if "undo" not in move.__code__.co_names]
        pens = [turtle.Turtle(), turtle.Turtle()]
        for _ in range(40):
            chance.choice(MOVES)(chance.choice(pens))
        screen.update()
        for item in canvas.find_all():
            if canvas.type(item) != "image" and canvas.itemcget(item, "fill"):
                points = [round(number + 1e-4) for number in canvas.coords(item)]
                corners = set(zip(points[::2], points[1::2]))
                width = float(canvas.itemcget(item, "width"))
                print(lap, canvas.type(item), canvas.itemcget(item, "fill"), width, sorted(corners))
        for pen in pens:
            print(pen.pos(), round(pen.heading(), 5), pen.undobufferentries())
            pen.clear()
            pen.hideturtle()
    """


def test_seeded_moves_leave_the_same_items_in_the_same_order(project, prints, desktop):
    real = on_the_real_library(project(WANDER), desktop=desktop)
    assert len(real) > 100
    assert prints(WANDER) == real


KEY_NAMES = """
    import turtle
    for name in ("Up up a A 1 plus space Space Return Enter KP_Enter KP_4 Escape Esc Shift_L "
                 "Shift Prior Page_Up F5 BackSpace Backspace period asciitilde Pause").split():
        try:
            turtle.onkeypress(print, name)
        except turtle.TK.TclError:
            print(name)
    """


def test_the_same_names_of_keys_are_refused(project, prints, desktop):
    assert prints(KEY_NAMES) == on_the_real_library(project(KEY_NAMES), desktop=desktop)


CANVAS = """
    import tkinter, turtle
    root = tkinter.Tk()
    root.geometry("+0+0")
    canvas = tkinter.Canvas(root, width=400, height=300, highlightthickness=0)
    canvas.pack()
    pen = turtle.RawTurtle(canvas, visible=False)
    update = pen.screen.update
    pen.screen.tracer(0)
    pen.dot(40, "green")
    box = canvas.create_rectangle(-150, -100, -50, -40, fill="red", width=6, tags="wall")
    ball = canvas.create_oval((60, 20), (160, 90), fill="blue", outline="", tags=("wall", "ball"))
    canvas.create_arc(-180, 20, -80, 120, start=30, extent=300, fill="yellow")
    canvas.create_line(0, -140, 180, -60, width=8, fill="purple")
    flag = tkinter.PhotoImage(file="flag.gif").zoom(3).subsample(2, 1)
    canvas.create_image(-30, 70, image=flag, anchor="nw")
    canvas.move("wall", 10, 30)
    canvas.scale("ball", 70, 50, 0.5, 1)
    canvas.tag_lower(ball, box)
    print(canvas.coords(ball), canvas.find_withtag("wall") == (ball, box), canvas.gettags(ball))
    print(canvas.find_overlapping(80, 80, 90, 90) == (ball,), canvas.bbox(box), flag.get(50, 5))
    print(canvas.canvasx(0), canvas.canvasy(0), flag.width(), flag.height())
    update()
    """


def test_a_canvas_of_ones_own_looks_alike(project, play, desktop):
    files = {"flag.gif": flag("GIF")}
    folder = project(CANVAS + GRAB, files)
    printed = on_the_real_library(folder, desktop=desktop)
    game = play(CANVAS, files)
    game.wait(1)
    assert game.output.splitlines() == printed
    assert differing_pixels(game.screenshot(), Image.open(folder / "real.png").convert("RGB")) == 0
