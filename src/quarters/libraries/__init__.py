"""The libraries that programs import, and stand-ins for parts of the standard library.

The loader runs these modules anew for every run, so module-level state belongs to one run. They
reach that run through `current`.
"""

import sys

from quarters.core.messages import Message

_STANDARD = (
    "asyncio", "collections", "datetime", "fractions", "importlib", "multiprocessing", "os",
    "platform", "queue", "random", "subprocess", "sys", "threading", "time", "timeit",
    "webbrowser", "winsound",
)  # fmt: skip
# The name that a program imports -> the module within this package.
COVERED = {
    **{name: name for name in ("turtle", "tkinter", "simplegui", "arcade", "pygame", "c4f")},
    "OpenGL": "opengl",
    "pyglet": "pyglet",
    **({"PIL": "pillow"} if sys.platform == "emscripten" else {}),
    **{name: f"standard.{name}" for name in _STANDARD},
    **dict.fromkeys(("playsound", "playsound3"), "standard.playsound"),
    "simpleaudio": "standard.simpleaudio",
    "_thread": "standard.thread",
    **{name: f"simplegui.{name}" for name in ("codeskulptor", "numeric", "simpleplot")},
    "SimpleGUICS2Pygame": "simplegui.port",
    **dict.fromkeys(("simpleguics2pygame", "simpleguitk"), "simplegui.port.simpleguics2pygame"),
    "simplequi": "simplegui",
}
PYTHON_2 = {
    "math": "standard.math2",
    "string": "standard.string2",
    "urllib2": "standard.urllib2",
    "tkFont": "tkinter.font",
    "tkMessageBox": "tkinter.messagebox",
    "tkSimpleDialog": "tkinter.simpledialog",
}

# These would open windows of their own, outside the run's time, input and picture.
OUT_OF_REACH = {
    name: Message(
        "Quarters cannot run {name}, which needs a window of its own. Run this program with "
        "plain Python, or write it with turtle, simplegui, arcade, pygame or c4f.",
        name=name,
    )
    for name in (
        "glfw", "kivy", "moderngl", "panda3d", "direct", "pyxel", "ursina",
        "vpython",
    )
}  # fmt: skip
OUT_OF_REACH["simplemap"] = Message(
    "Quarters cannot run simplemap, which needs Google Maps. Draw a picture of a map instead."
)
