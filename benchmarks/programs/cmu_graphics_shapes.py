"""Shapes of each usual kind that drift, some of which turn, and are tested against a player."""

import os

from cmu_graphics import *

seed(1)
app.width, app.height = 800, 600
app.stepsPerSecond = int(os.environ["RATE"])
app.steps = 0
app.background = gradient("white", "lightBlue", start="top")
player = Circle(400, 300, 30, fill="red", border="black")
makers = [
    lambda x, y: Circle(x, y, 10, fill="orange"),
    lambda x, y: Rect(x, y, 20, 20, fill="green", border="black"),
    lambda x, y: Star(x, y, 12, 5, fill="gold"),
    lambda x, y: Oval(x, y, 30, 16, fill=gradient("white", "blue")),
    lambda x, y: Label("Hello", x, y, size=14),
]
shapes = [make(randrange(800), randrange(600)) for make in makers * 60]


def onStep():
    for shape in shapes:
        shape.centerX = (shape.centerX + 1.5) % 800
        shape.opacity = 50 if shape.hitsShape(player) else 100
    for star in shapes[2::5]:
        star.rotateAngle += 3
    app.steps += 1
    print(app.steps)


cmu_graphics.run()
