"""Click the ball before it gets away."""

import math

import simplegui

WIDTH, HEIGHT = 600, 450
RADIUS = 35

ball = [300, 200]
speed = [2, 3]
score = 0


def draw(canvas):
    for axis, size in enumerate([WIDTH, HEIGHT]):
        ball[axis] += speed[axis]
        if not RADIUS < ball[axis] < size - RADIUS:
            speed[axis] = -speed[axis]
    canvas.draw_circle(ball, RADIUS, 4, "White", "Orange")
    canvas.draw_text(f"Score: {score}", (20, 40), 28, "White", "sans-serif")


def click(position):
    global score
    if math.dist(position, ball) < RADIUS:
        score += 1


def restart():
    global score
    score = 0


frame = simplegui.create_frame("Catch", WIDTH, HEIGHT)
frame.set_canvas_background("Teal")
frame.set_draw_handler(draw)
frame.set_mouseclick_handler(click)
frame.add_button("Restart", restart)
frame.start()
