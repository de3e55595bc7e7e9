"""Every kind of shape in every kind of ink."""

import os

from cmu_graphics import *

app.width, app.height = 800, 720
app.background = gradient("white", "lightBlue", start="left-top")
SUNSET = gradient("red", "yellow", rgb(0, 0, 255), start="top")
LOOKS = [
    {},
    {"fill": "teal", "opacity": 40, "rotateAngle": 30},
    {"fill": "gold", "border": "navy", "borderWidth": 6},
    {"fill": None, "border": "red", "borderWidth": 4, "dashes": True},
    {"fill": SUNSET, "rotateAngle": 70},
    {"fill": gradient("white", "green"), "border": SUNSET, "borderWidth": 8, "opacity": 70},
    {"fill": "pink", "border": "black", "dashes": (12, 4), "rotateAngle": -20},
    {"fill": "tan", "db": "all"},
]


def without(look, *names):
    return {name: value for name, value in look.items() if name not in names}


for column, look in enumerate(LOOKS):
    x = 50 + 100 * column
    Rect(x - 35, 15, 70, 50, **look)
    Oval(x, 120, 80, 50, **look)
    Circle(x, 200, 33, **look)
    Star(x, 280, 38, 5, **look)
    Arc(x, 360, 80, 60, 40, 250, **look)
    Polygon(x, 405, x + 25, 475, x - 38, 430, x + 38, 430, x - 25, 475, **look)
    ink = without(look, "border", "borderWidth", "db")
    Line(x - 35, 540, x + 30, 505, lineWidth=1 + column, arrowEnd=column > 3, **ink)
    lettering = {**without(look, "dashes", "db"), "borderWidth": 2}
    Label("Big", x, 600, size=44, bold=True, italic=column == 0, **lettering)
    Image("flag.png", x - 30, 660, width=60, height=40, **without(look, "fill", "db"))

cmu_graphics.run(takeScreenshotPath=os.environ.get("SHOT"))
