"""A board, some balls and labels, all drawn anew by redrawAll after each step."""

import os

from cmu_graphics import *


def onAppStart(app):
    seed(1)
    app.stepsPerSecond = int(os.environ["RATE"])
    app.steps = 0
    app.board = [[choice(["pink", "tan", None]) for _ in range(15)] for _ in range(10)]
    app.balls = [[randrange(800), randrange(600)] for _ in range(100)]


def onStep(app):
    for ball in app.balls:
        ball[0] = (ball[0] + 1.5) % 800
    app.steps += 1
    print(app.steps)


def redrawAll(app):
    for row, colours in enumerate(app.board):
        for column, colour in enumerate(colours):
            drawRect(25 + 50 * column, 50 + 50 * row, 50, 50, fill=colour, border="black")
    for number, (x, y) in enumerate(app.balls):
        drawCircle(x, y, 12, fill="royalBlue")
        if number % 2:
            drawLabel(number, x, y, fill="white", bold=True)


runApp(800, 600)
