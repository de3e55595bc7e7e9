"""Balls that bounce on a canvas, below a label that counts."""

import itertools
import os
import random
import tkinter as tk

# Tk paints whenever it is idle. On Quarters, a frame ends with each sixtieth of a second.
WAIT = int(os.environ.get("WAIT", "0"))

random.seed(1)
root = tk.Tk()
label = tk.Label(root, font=("Arial", 14))
label.pack()
canvas = tk.Canvas(root, width=800, height=600, bg="white")
canvas.pack()
tk.Button(root, text="Pause").pack()
balls = {}
for _ in range(200):
    x, y = random.uniform(0, 780), random.uniform(0, 580)
    colour = random.choice(["red", "green", "blue", "orange", "purple"])
    ball = canvas.create_oval(x, y, x + 20, y + 20, fill=colour)
    balls[ball] = [random.uniform(-3, 3), random.uniform(-3, 3)]

for frame in itertools.count():
    for ball, speed in balls.items():
        left, top, right, bottom = canvas.coords(ball)
        if left < 0 or right > 800:
            speed[0] *= -1
        if top < 0 or bottom > 600:
            speed[1] *= -1
        canvas.move(ball, *speed)
    label.config(text=f"Frame {frame}")
    root.after(WAIT)
    root.update()
    if frame % 10 == 0:
        print(frame)
