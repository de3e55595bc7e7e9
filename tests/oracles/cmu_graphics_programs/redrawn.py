"""With redrawAll, an arc's angles run the other way."""

import os

from cmu_graphics import *


def redrawAll(app):
    for number, align in enumerate(("left-top", "center", "right-bottom", "top")):
        x = 80 + 150 * number
        drawArc(x, 70, 120, 90, 30 * number, 100 + 80 * number, fill="orange", border="black")
        drawOval(x, 190, 70, 40, fill=None, border="blue", borderWidth=5, dashes=True, align=align)
        drawRegularPolygon(x, 290, 35, 3 + number, fill=gradient("red", "black"))
        drawLabel("jump 42", x, 370, size=25, align=align, font=("arial", "monospace")[number % 2])
        drawImage("flag.png", x, 440, align=align, width=50, height=30, opacity=100 - 20 * number)


runApp(640, 480, takeScreenshotPath=os.environ.get("SHOT"))
