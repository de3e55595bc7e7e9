"""Click the star before it jumps away. The button starts again."""

import random
import tkinter as tk

WIDTH, HEIGHT = 480, 320
JUMP_EVERY = 1200  # milliseconds
STAR = [0, -24, 6, -8, 23, -7, 10, 3, 14, 19, 0, 10, -14, 19, -10, 3, -23, -7, -6, -8]

score = 0

window = tk.Tk()
window.title("Catch the star")
label = tk.Label(window, text="Score: 0", font=("Arial", 16))
label.pack()
canvas = tk.Canvas(window, width=WIDTH, height=HEIGHT, bg="midnight blue")
canvas.pack()
star = canvas.create_polygon(STAR, fill="gold")


def jump():
    canvas.moveto(star, random.randint(0, WIDTH - 50), random.randint(0, HEIGHT - 50))


def keep_jumping():
    jump()
    window.after(JUMP_EVERY, keep_jumping)


def set_score(points):
    global score
    score = points
    label.config(text=f"Score: {score}")


def catch(event):
    print("Caught!")
    set_score(score + 1)
    jump()


def start_again():
    set_score(0)


tk.Button(window, text="Start again", command=start_again).pack(pady=6)
canvas.tag_bind(star, "<Button-1>", catch)
keep_jumping()
window.mainloop()
