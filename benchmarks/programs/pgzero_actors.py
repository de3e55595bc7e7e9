"""Actors that bounce about, one that hits them, and a score with an outline."""

import os
import random

import pgzrun
import pygame

COUNT = int(os.environ.get("COUNT", "500"))
WIDTH, HEIGHT = 800, 600

random.seed(1)
# The picture needs no file, and the loop is measured without its wait.
ball = pygame.Surface((32, 32), pygame.SRCALPHA)
pygame.draw.circle(ball, "orange", (16, 16), 16)
images.cache[images.cache_key("ball", (), {})] = ball.convert_alpha()
pygame.time.Clock = type("Unpaced", (), {"tick": lambda self, rate: 1000 / rate})

rocks = [Actor("ball", (random.randrange(800), random.randrange(600))) for _ in range(COUNT)]
for rock in rocks:
    rock.dx, rock.dy = random.choice([-3, -2, 2, 3]), random.choice([-3, -2, 2, 3])
player = Actor("ball", (400, 300))
frame = score = 0


def update():
    global frame, score
    for rock in rocks:
        rock.x += rock.dx
        rock.y += rock.dy
        if rock.left < 0 or rock.right > WIDTH:
            rock.dx = -rock.dx
        if rock.top < 0 or rock.bottom > HEIGHT:
            rock.dy = -rock.dy
        score += player.colliderect(rock)
    frame += 1
    if frame % 5 == 0:
        print(frame)


def draw():
    screen.fill("navy")
    for rock in rocks:
        rock.draw()
    screen.draw.text(f"Score: {score}", (10, 10), fontsize=36, owidth=1)


pgzrun.go()
