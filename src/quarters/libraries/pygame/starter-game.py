"""Keep the ball in the air with Left and Right."""

import pygame

WIDTH, HEIGHT = 600, 450

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 40)

paddle = pygame.Rect(250, 420, 100, 14)
ball = pygame.Rect(100, 60, 20, 20)
across, down = 3, 4
score = 0

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
    keys = pygame.key.get_pressed()
    paddle.x += 7 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
    paddle.clamp_ip(screen.get_rect())

    ball.move_ip(across, down)
    if ball.left < 0 or ball.right > WIDTH:
        across = -across
    if ball.top < 0:
        down = abs(down)
    if ball.colliderect(paddle) and down > 0:
        down = -down
        score += 1
    if ball.top > HEIGHT:
        ball.top, score = 0, 0

    screen.fill("darkslategray")
    pygame.draw.rect(screen, "white", paddle, border_radius=7)
    pygame.draw.ellipse(screen, "gold", ball)
    screen.blit(font.render(f"Score: {score}", True, "white"), (20, 15))
    pygame.display.flip()
    clock.tick(60)
