"""Sprites that bounce about, bullets that hit them, and a score."""

import itertools
import os
import random

import pygame

COUNT = int(os.environ.get("COUNT", "500"))

random.seed(1)
pygame.init()
screen = pygame.display.set_mode((800, 600))
font = pygame.font.Font(None, 36)


class Mover(pygame.sprite.Sprite):
    def __init__(self, image):
        super().__init__()
        self.image = image
        self.rect = image.get_rect(center=(random.randrange(800), random.randrange(600)))
        self.dx, self.dy = random.choice([-3, -2, 2, 3]), random.choice([-3, -2, 2, 3])

    def update(self):
        self.rect.x += self.dx
        self.rect.y += self.dy
        if self.rect.left < 0 or self.rect.right > 800:
            self.dx = -self.dx
        if self.rect.top < 0 or self.rect.bottom > 600:
            self.dy = -self.dy


def ball(side, colour):
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.draw.circle(image, colour, (side // 2, side // 2), side // 2)
    return image.convert_alpha()


rock, bullet = ball(32, "orange"), ball(8, "white")
rocks = pygame.sprite.Group(Mover(rock) for _ in range(COUNT))
bullets = pygame.sprite.Group(Mover(bullet) for _ in range(20))
score = 0
for frame in itertools.count():
    pygame.event.get()
    rocks.update()
    bullets.update()
    score += len(pygame.sprite.groupcollide(bullets, rocks, False, False))
    screen.fill("navy")
    rocks.draw(screen)
    bullets.draw(screen)
    screen.blit(font.render(f"Score: {score}", True, "white"), (10, 10))
    pygame.display.flip()
    if frame % 5 == 0:
        print(frame)
