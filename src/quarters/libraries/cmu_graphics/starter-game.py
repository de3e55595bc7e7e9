"""Catch the star with the left and right arrow keys."""

from cmu_graphics import *

SPEED = 10
FALL = 6

app.background = gradient("midnightBlue", "steelBlue", start="top")
star = Star(200, 0, 18, 5, fill="gold")
basket = Group(Rect(160, 365, 80, 25, fill="peru"), Rect(155, 360, 90, 8, fill="sienna"))
score = Label(0, 30, 30, size=30, fill="white", bold=True)


def drop_again():
    star.centerX = randrange(20, 380)
    star.bottom = 0


def onKeyHold(keys):
    if "left" in keys and basket.left > 0:
        basket.centerX -= SPEED
    if "right" in keys and basket.right < app.width:
        basket.centerX += SPEED


def onStep():
    star.centerY += FALL
    star.rotateAngle += 4
    if star.hitsShape(basket):
        score.value += 1
        drop_again()
    elif star.top > app.height:
        drop_again()


cmu_graphics.run()
