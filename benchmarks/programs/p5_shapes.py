"""Circles that bounce about, squares that turn, lines and a score."""

import os
import random

import p5

COUNT = int(os.environ.get("COUNT", "300"))

random.seed(1)
places = [p5.Vector(random.uniform(0, 800), random.uniform(0, 600)) for _ in range(COUNT)]
speeds = [p5.Vector(random.uniform(-3, 3), random.uniform(-3, 3)) for _ in range(COUNT)]
frame = 0


def setup():
    p5.size(800, 600)


def draw():
    global frame
    frame += 1
    p5.background(20, 20, 60)
    for at, speed in enumerate(speeds):
        place = places[at] = places[at] + speed
        x, y = float(place.x % 800), float(place.y % 600)
        p5.fill(at % 4 * 80, 160, 80)
        if at % 3 == 0:
            p5.circle(x, y, 30)
        elif at % 3 == 1:
            p5.line(x, y, x + 20, y + 10)
        else:
            with p5.push_matrix():
                p5.translate(x, y)
                p5.rotate(frame / 30 + at)
                p5.rect(-12, -12, 24, 24)
    p5.text(f"Score: {frame}", 10, 20)
    print(frame)


p5.run(frame_rate=int(os.environ.get("RATE", "60")), renderer=os.environ.get("RENDERER", "vispy"))
