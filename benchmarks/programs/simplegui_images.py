# quarters: python=3
"""Images of 90 x 90 pixels that drift and turn."""

import itertools
import os
import random
from pathlib import Path

import simplegui

COUNT = int(os.environ.get("COUNT", "500"))

random.seed(1)
image = simplegui.load_image(Path(os.environ["IMAGE"]).as_uri())
frames = itertools.count()


class Rock:
    def __init__(self):
        self.x, self.y = random.uniform(0, 800), random.uniform(0, 600)
        self.dx, self.dy = random.uniform(-2, 2), random.uniform(-2, 2)
        self.angle, self.spin = random.uniform(0, 6.28), random.uniform(-0.1, 0.1)

    def update(self):
        self.x = (self.x + self.dx) % 800
        self.y = (self.y + self.dy) % 600
        self.angle += self.spin


def draw(canvas):
    for rock in rocks:
        rock.update()
        canvas.draw_image(image, (45, 45), (90, 90), (rock.x, rock.y), (90, 90), rock.angle)
    number = next(frames)
    if number % 2 == 0:
        print(number)


rocks = [Rock() for _ in range(COUNT)]
frame = simplegui.create_frame("Rocks", 800, 600)
frame.set_draw_handler(draw)
frame.start()
