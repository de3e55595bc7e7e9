"""Star Catcher: catch the falling stars in your basket."""

import pygame

WIDTH, HEIGHT = 640, 480
FPS = 60


SKY = "midnightblue"

WORDS = {
    "title": "Star Catcher",
}

# State

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
pygame.display.set_caption(WORDS["title"])
clock = pygame.time.Clock()

# Drawing


def draw() -> None:
    screen.fill(SKY)
    pygame.draw.circle(screen, "ivory", (560, 90), 30)
    pygame.display.flip()


# Start

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
    draw()
    clock.tick(FPS)
pygame.quit()
