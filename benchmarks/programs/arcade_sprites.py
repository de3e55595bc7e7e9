# quarters: arcade=3
"""Coins of 32 x 32 pixels that bounce, and bullets that are tested against them in every frame."""

import os
import random

import arcade

COUNT = int(os.environ.get("COUNT", "2000"))
BULLETS = int(os.environ.get("BULLETS", "0"))
IS_DRAWN = os.environ.get("DRAW") != "no"
IS_HASHED = os.environ.get("HASH") == "yes"
WIDTH, HEIGHT = 800, 600


class Bouncer(arcade.Sprite):
    def __init__(self, name, scale, speed):
        x, y = random.uniform(0, WIDTH), random.uniform(0, HEIGHT)
        super().__init__(f":resources:images/{name}.png", scale, x, y)
        self.change_x, self.change_y = random.uniform(-speed, speed), random.uniform(-speed, speed)

    def update(self, delta_time=1 / 60):
        self.center_x += self.change_x
        self.center_y += self.change_y
        if not 0 < self.center_x < WIDTH:
            self.change_x *= -1
        if not 0 < self.center_y < HEIGHT:
            self.change_y *= -1


random.seed(1)
window = arcade.Window(WIDTH, HEIGHT, vsync=False, antialiasing=False)
coins, bullets = arcade.SpriteList(use_spatial_hash=IS_HASHED), arcade.SpriteList()
coins.extend([Bouncer("items/coinGold", 0.25, 2) for _ in range(COUNT)])
bullets.extend([Bouncer("space_shooter/laserBlue01", 0.5, 8) for _ in range(BULLETS)])

# A loop of its own, so that neither side waits for a clock.
frame = hits = 0
while True:
    window.dispatch_events()
    coins.update()
    bullets.update()
    for bullet in bullets:
        hits += len(arcade.check_for_collision_with_list(bullet, coins))
    if IS_DRAWN:
        window.clear()
        coins.draw()
        bullets.draw()
        window.flip()
    frame += 1
    print(frame)
