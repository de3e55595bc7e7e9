"""Seeded random trees of widgets under pack, grid and place. Prints where each ends up."""

import os
import random
import tkinter as tk

FONT = ("Courier New", -20)  # each character is 12 pixels wide, however it is hinted
ANCHORS = ["n", "ne", "e", "se", "s", "sw", "w", "nw", "center"]


def some(chance, **choices):
    return {name: chance.choice(each) for name, each in choices.items() if chance.random() < 0.45}


def leaf(chance, parent):
    text = chance.choice(["", "a", "two words", "one\nand another", "quite a few more words here"])
    rim = some(chance, bd=[0, 1, 3], highlightthickness=[0, 1, 2])
    kind = chance.choice(KINDS)
    if kind in (tk.Frame, tk.Canvas):
        return kind(parent, width=chance.randint(1, 90), height=chance.randint(1, 60), **rim)
    if kind in (tk.Entry, tk.Spinbox):
        return kind(parent, font=FONT, width=chance.randint(1, 9), **rim)
    if kind in (tk.Listbox, tk.Text):
        return kind(
            parent, font=FONT, width=chance.randint(1, 9), height=chance.randint(1, 3), **rim
        )
    if kind is tk.Scale:
        more = some(
            chance, orient=["horizontal"], label=["speed"], showvalue=[0], tickinterval=[50]
        )
        return kind(parent, font=FONT, **more, **some(chance, length=[60, 151], width=[9]), **rim)
    if kind is tk.Message:
        return kind(parent, font=FONT, text=text or "a", width=chance.choice([70, 130]), **rim)
    more = some(chance, width=[3, 8], height=[1, 2], wraplength=[50, 110])
    if chance.random() < 0.25:
        more = {"image": PICTURE, **some(chance, compound=["left", "top", "center"], width=[50])}
    pads = {"padx": chance.randint(0, 6), "pady": chance.randint(0, 4)}
    return kind(parent, font=FONT, text=text, **pads, **more, **rim)


def pads(chance):
    sizes = [1, 4, 7, (0, 9), (5, 2)]
    return some(chance, padx=sizes, pady=sizes, ipadx=[1, 6], ipady=[2, 3])


def manage(chance, widget, manager):
    if manager == "pack":
        sides, fills = ["top", "bottom", "left", "right"], ["x", "y", "both"]
        widget.pack(
            **some(chance, side=sides, fill=fills, expand=[1], anchor=ANCHORS), **pads(chance)
        )
    elif manager == "grid":
        sticky = ["n", "e", "sw", "ew", "ns", "nsew", "new"]
        more = some(chance, rowspan=[1, 2, 3], columnspan=[1, 2, 4], sticky=sticky)
        row = {"row": chance.randrange(4)} if chance.random() < 0.9 else {}
        widget.grid(column=chance.randrange(4), **row, **more, **pads(chance))
    else:
        shares, pixels = [0.1, 0.25, 1 / 3, 0.5, 1], [-7, 3, 20, 45]
        place = some(chance, x=pixels, relx=shares, rely=shares, anchor=ANCHORS)
        size = some(chance, width=pixels[1:], relwidth=shares, height=pixels[1:], relheight=shares)
        widget.place(y=chance.choice(pixels), **place, **size)


def fill(chance, holder, depth, made):
    manager = chance.choice(["pack", "pack", "grid", "grid", "place"])
    for _ in range(chance.randint(1, 6)):
        if depth and chance.random() < 0.35:
            look = some(chance, bd=[2, 5], padx=[3], pady=[4], highlightthickness=[1])
            size = {"width": chance.randint(20, 200), "height": chance.randint(20, 160)}
            if chance.random() < 0.3:
                anchor = chance.choice(["nw", "n", "se", "w", "en"])
                widget = tk.LabelFrame(
                    holder, text="box", font=FONT, labelanchor=anchor, **look, **size
                )
            else:
                widget = tk.Frame(holder, **look, **size)
            if chance.random() < 0.25:
                widget.pack_propagate(False)
                widget.grid_propagate(False)
            made.append(widget)
            fill(chance, widget, depth - 1, made)
        else:
            made.append(widget := leaf(chance, holder))
        manage(chance, widget, manager)
    for configure in (holder.rowconfigure, holder.columnconfigure) * 3 * (manager == "grid"):
        line = some(chance, minsize=[10, 55], pad=[3, 8], uniform=["a"])
        configure(chance.randrange(5), weight=chance.choice([0, 1, 1, 2, 5]), **line)
    if manager == "grid" and chance.random() < 0.3:
        holder.grid_anchor(chance.choice(ANCHORS))


def report(seed, widgets):
    root.update()
    for number, each in enumerate(widgets):
        if each.winfo_exists() and each.master.winfo_viewable():
            wanted = each.winfo_reqwidth(), each.winfo_reqheight()
            print(
                seed,
                number,
                each.winfo_class(),
                wanted,
                each.winfo_viewable() and each.winfo_geometry(),
            )


root = tk.Tk()
root.geometry("700x600")
PICTURE = tk.PhotoImage(width=31, height=17)
KINDS = [
    tk.Frame, tk.Frame, tk.Canvas, tk.Label, tk.Label, tk.Button, tk.Checkbutton, tk.Radiobutton,
    tk.Menubutton, tk.Entry, tk.Spinbox, tk.Listbox, tk.Text, tk.Scale, tk.Message,
]  # fmt: skip
for seed in range(int(os.environ["LAYOUTS"])):
    chance = random.Random(seed)
    made = [top := tk.Frame(root, width=300, height=200)]
    top.place(x=0, y=0, **some(chance, width=[150, 400, 690], height=[120, 333, 590]))
    fill(chance, top, 2, made)
    report(seed, made)
    chance.choice(made[1:]).destroy()
    top.place_configure(width=chance.randint(100, 700))
    report(f"{seed} changed", made)
    top.destroy()
