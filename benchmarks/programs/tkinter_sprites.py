"""Sprites with soft edges over a background picture, below a label that counts."""

import base64
import io
import itertools
import os
import random
import tkinter as tk

from PIL import Image, ImageDraw

WAIT = int(os.environ.get("WAIT", "0"))  # see tkinter_balls.py


def as_png(image):
    image.save(file := io.BytesIO(), "PNG")
    return tk.PhotoImage(data=base64.b64encode(file.getvalue()))


random.seed(1)
root = tk.Tk()
large = Image.new("RGBA", (128, 128))
ImageDraw.Draw(large).regular_polygon((64, 64, 62), 5, fill="gold", outline="black")
sprite, sky = as_png(large.reduce(4)), as_png(Image.linear_gradient("L").resize((800, 600)))
label = tk.Label(root, font=("Arial", 14))
label.pack()
canvas = tk.Canvas(root, width=800, height=600)
canvas.pack()
canvas.create_image(0, 0, image=sky, anchor="nw")
speeds = {}
for _ in range(200):
    item = canvas.create_image(random.uniform(0, 800), random.uniform(0, 600), image=sprite)
    speeds[item] = [random.uniform(-3, 3), random.uniform(-3, 3)]

for frame in itertools.count():
    for item, speed in speeds.items():
        x, y = canvas.coords(item)
        if not 0 < x < 800:
            speed[0] *= -1
        if not 0 < y < 600:
            speed[1] *= -1
        canvas.move(item, *speed)
    label.config(text=f"Frame {frame}")
    root.after(WAIT)
    root.update()
    if frame % 10 == 0:
        print(frame)
