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
