"""Catch the falling stars with Left and Right."""

import random

import pgzrun

WIDTH = 600
HEIGHT = 450

basket = Rect(250, 410, 100, 20)
star = Rect(290, 0, 20, 20)
speed = 3
score = 0


def draw():
    screen.fill("midnightblue")
    screen.draw.filled_circle(star.center, 10, "gold")
    screen.draw.filled_rect(basket, "white")
    screen.draw.text(f"Score: {score}", (20, 15), fontsize=40)


def update():
    global score
    if keyboard.left and basket.left > 0:
        basket.x -= 7
    if keyboard.right and basket.right < WIDTH:
        basket.x += 7

    star.y += speed
    if star.colliderect(basket):
        score += 1
        tone.play("E5", 0.1)
        drop_again()
    elif star.top > HEIGHT:
        score = 0
        drop_again()


def drop_again():
    star.midbottom = random.randint(20, WIDTH - 20), 0


pgzrun.go()
