"""Squares that bounce off the walls."""

import itertools
import os
import random
import turtle

COUNT = int(os.environ.get("COUNT", "200"))

random.seed(1)
screen = turtle.Screen()
screen.setup(800, 600)
screen.tracer(0)
squares = []
for _ in range(COUNT):
    square = turtle.Turtle("square")
    square.color(random.choice(["red", "green", "blue", "orange", "purple"]))
    square.penup()
    square.goto(random.uniform(-380, 380), random.uniform(-280, 280))
    square.dx, square.dy = random.uniform(-3, 3), random.uniform(-3, 3)
    squares.append(square)

for frame in itertools.count():
    for square in squares:
        x, y = square.xcor() + square.dx, square.ycor() + square.dy
        if abs(x) > 390:
            square.dx *= -1
        if abs(y) > 290:
            square.dy *= -1
        square.goto(x, y)
    screen.update()
    if frame % 10 == 0:
        print(frame)
