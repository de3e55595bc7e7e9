"""Steer the turtle to the apple with the arrow keys."""

import random
import turtle

STEP = 4

screen = turtle.Screen()
screen.setup(600, 450)
screen.bgcolor("midnight blue")
screen.tracer(0)

apple = turtle.Turtle("circle")
apple.color("tomato")
apple.penup()
apple.goto(150, 80)

player = turtle.Turtle("turtle")
player.color("light green")
player.shapesize(2)
player.penup()


def play():
    player.forward(STEP)
    if abs(player.xcor()) > 280 or abs(player.ycor()) > 205:
        player.left(180)
        player.forward(STEP)
    if player.distance(apple) < 30:
        print("Yum!")
        apple.goto(random.randint(-260, 260), random.randint(-190, 190))
    screen.update()
    screen.ontimer(play, 20)


screen.onkeypress(lambda: player.setheading(0), "Right")
screen.onkeypress(lambda: player.setheading(90), "Up")
screen.onkeypress(lambda: player.setheading(180), "Left")
screen.onkeypress(lambda: player.setheading(270), "Down")
screen.listen()
play()
screen.mainloop()
