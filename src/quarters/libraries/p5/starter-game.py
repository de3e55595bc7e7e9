"""Move the mouse to steer the rocket past the rocks."""

from random import randint

from p5 import *

SPACE = "#101030"
ROCKET_Y = 380

rocks = []
score = 0


def setup():
    size(600, 450)
    no_stroke()
    text_align(CENTER, CENTER)
    for number in range(8):
        rocks.append([randint(0, width), -60 * number])


def draw():
    global score
    background(SPACE)
    fill("slategray")
    for rock in rocks:
        rock[1] += 4
        if rock[1] > height + 30:
            rock[0], rock[1] = randint(0, width), -30
            score += 1
        circle(rock[0], rock[1], 60)

    text_size(40)
    if get(mouse_x, ROCKET_Y).hex == SPACE:
        text("🚀", mouse_x, ROCKET_Y)
    else:
        text("💥", mouse_x, ROCKET_Y)
        score = 0

    fill("white")
    text_size(24)
    text(f"Score: {score}", 80, 30)


run()
