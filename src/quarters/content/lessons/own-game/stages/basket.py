"""Star Catcher: catch the falling stars in your basket."""

import pygame

WIDTH, HEIGHT = 640, 480
FPS = 60

BASKET_WIDTH = 100
BASKET_SPEED = 8  # pixels a frame

SKY, BASKET = "midnightblue", "tomato"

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

# Rules


def move_basket() -> None:
    keys = pygame.key.get_pressed()
    if keys[pygame.K_LEFT]:
        basket.x -= BASKET_SPEED
    if keys[pygame.K_RIGHT]:
        basket.x += BASKET_SPEED
    basket.clamp_ip(screen.get_rect())


def update() -> None:
    move_basket()


# Drawing


def draw() -> None:
    screen.fill(SKY)
    pygame.draw.circle(screen, "ivory", (560, 90), 30)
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
