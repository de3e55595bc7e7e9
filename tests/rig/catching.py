"""A very small game for pilots, in which the right key can be seen at a glance."""

PROGRAM = """
import random
import c4f

screen = c4f.Screen(100, 100)
caught = missed = drawn = basket = 0
apple, height = 3, 12


def new_round():
    global caught, missed, basket, apple, height
    caught = missed = basket = 0
    apple, height = random.randint(-8, 8), 12


def update():
    global basket, apple, height, caught, missed
    basket += screen.pressed("right") - screen.pressed("left")
    height -= 1
    if height == 0:
        caught, missed = caught + (abs(apple - basket) < 2), missed + (abs(apple - basket) >= 2)
        apple, height = basket + random.randint(-8, 8), 12


def draw():
    global drawn
    drawn += 1
    screen.clear()
    screen.circle(50 + apple - basket, 90 - 7 * height, 4, "red")


while True:
    update()
    draw()
    await screen.frame(50)
"""
KEYS = {
    "reward": '"caught"',
    "end": '"missed > 0"',
    "reset": '"new_round()"',
    "draw": '"draw"',
    "frames": "48",
    "rounds": "1",
    "generations": "3",
    "actions.stay": "[]",
    "actions.left": '["left"]',
    "actions.right": '["right"]',
    "observations.apple": '"apple - basket"',
}


def manifest(**changes):
    """With __ for a dot in a key, and None to leave it out."""
    keys = {**KEYS, **{key.replace("__", "."): value for key, value in changes.items()}}
    lines = [f"{key} = {value}" for key, value in keys.items() if value is not None]
    return {"game.toml": "\n".join(["version = 1", "[pilot]", *lines])}
