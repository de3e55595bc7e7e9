"""A board of 16 x 16 buttons, of which twenty change in each frame."""

import itertools
import os
import random
import tkinter as tk

WAIT = int(os.environ.get("WAIT", "0"))  # see tkinter_balls.py

random.seed(1)
root = tk.Tk()
buttons = [tk.Button(root, width=2, padx=2, pady=2) for _ in range(256)]
for number, button in enumerate(buttons):
    button.grid(row=number // 16, column=number % 16)

for frame in itertools.count():
    for button in random.sample(buttons, 20):
        button.config(text=random.randint(1, 8), relief=random.choice(["raised", "sunken"]))
    root.after(WAIT)
    root.update()
    if frame % 10 == 0:
        print(frame)
