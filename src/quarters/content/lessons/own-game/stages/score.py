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
LIVES = 3

SKY, BASKET, STAR = "midnightblue", "tomato", "gold"

WORDS = {
    "title": "Star Catcher",
    "status": "Stars: {score}     Lives: {lives}",
}

# State

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
pygame.display.set_caption(WORDS["title"])
clock = pygame.time.Clock()
font = pygame.font.SysFont("Arial", 28)

basket = pygame.Rect(0, 0, BASKET_WIDTH, 24)
basket.midbottom = (WIDTH // 2, HEIGHT - 20)
stars: list[pygame.Rect] = []
frames = 0
score = 0
lives = LIVES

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
    global score, lives
    for star in list(stars):  # a copy, because stars are removed on the way
        star.y += FALL_SPEED
        if star.colliderect(basket):
            stars.remove(star)
            score += 1
        elif star.top > HEIGHT:
            stars.remove(star)
            lives -= 1


def update() -> None:
    global frames
    move_basket()
    if frames % STAR_EVERY == 0:
        add_star()
    frames += 1
    move_stars()


# Drawing


def write(text: str, y: int) -> None:
    picture = font.render(text, True, "white")
    screen.blit(picture, picture.get_rect(center=(WIDTH // 2, y)))


def draw() -> None:
    screen.fill(SKY)
    pygame.draw.circle(screen, "ivory", (560, 90), 30)
    for star in stars:
        pygame.draw.ellipse(screen, STAR, star)
    pygame.draw.rect(screen, BASKET, basket, border_radius=8)
    write(WORDS["status"].format(score=score, lives=lives), 30)
    pygame.display.flip()


# Start

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
    if lives > 0:
        update()
    draw()
    clock.tick(FPS)
pygame.quit()
