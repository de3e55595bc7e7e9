"""Star Catcher: catch the falling stars in your basket."""

import random

import pygame

WIDTH, HEIGHT = 640, 480
FPS = 60

BASKET_WIDTH = 100
BASKET_SPEED = 8  # pixels a frame
STAR_SIZE = 30
STAR_EVERY = 50  # frames
FALL_SPEED = 3

SKY, BASKET, STAR = "midnightblue", "tomato", "gold"

WORDS = {
    "title": "Star Catcher",
}

# State

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
pygame.display.set_caption(WORDS["title"])
clock = pygame.time.Clock()

basket = pygame.Rect(0, 0, BASKET_WIDTH, 24)
basket.midbottom = (WIDTH // 2, HEIGHT - 20)
stars: list[pygame.Rect] = []
frames = 0

# Rules


def move_basket() -> None:
    keys = pygame.key.get_pressed()
    if keys[pygame.K_LEFT]:
        basket.x -= BASKET_SPEED
    if keys[pygame.K_RIGHT]:
        basket.x += BASKET_SPEED
    basket.clamp_ip(screen.get_rect())


def add_star() -> None:
    x = random.randint(0, WIDTH - STAR_SIZE)
    stars.append(pygame.Rect(x, -STAR_SIZE, STAR_SIZE, STAR_SIZE))


def move_stars() -> None:
    for star in list(stars):  # a copy, because stars are removed on the way
        star.y += FALL_SPEED
        if star.top > HEIGHT:
            stars.remove(star)


def update() -> None:
    global frames
    move_basket()
    if frames % STAR_EVERY == 0:
        add_star()
    frames += 1
    move_stars()


# Drawing


def draw() -> None:
    screen.fill(SKY)
    pygame.draw.circle(screen, "ivory", (560, 90), 30)
    for star in stars:
        pygame.draw.ellipse(screen, STAR, star)
    pygame.draw.rect(screen, BASKET, basket, border_radius=8)
    pygame.display.flip()


# Start

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
    update()
    draw()
    clock.tick(FPS)
pygame.quit()
