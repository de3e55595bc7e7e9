"""A scribble of many lines, which then grows by two lines a frame."""

import itertools
import os
import random
import turtle

LINES = int(os.environ.get("LINES_DRAWN", "1000"))

random.seed(1)
turtle.setup(800, 600)
turtle.tracer(0)
pen = turtle.Turtle()


def scribble():
    if random.random() < 0.1:
        pen.pencolor(random.choice(["red", "green", "blue", "orange", "purple"]))
    if pen.distance(0, 0) > 280:
        pen.setheading(pen.towards(0, 0))
    pen.left(random.uniform(-60, 60))
    pen.forward(15)


for _ in range(LINES):
    scribble()
for frame in itertools.count():
    scribble()
    scribble()
    turtle.update()
    if frame % 10 == 0:
        print(frame)
