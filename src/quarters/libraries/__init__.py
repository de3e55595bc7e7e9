"""The libraries that programs import, and stand-ins for parts of the standard library.

The loader runs these modules anew for every run, so module-level state belongs to one run. They
reach that run through `current`.
"""

# The name that a program imports -> the module within this package.
COVERED = {
    **{name: name for name in ("turtle", "simplegui", "arcade", "pygame", "c4f")},
    "OpenGL": "opengl",
    **{
        name: f"standard.{name}"
        for name in ("asyncio", "datetime", "importlib", "os", "random", "sys", "time")
    },
}
PYTHON_2 = {"math": "standard.math2", "string": "standard.string2"}

# These would open windows of their own, outside the run's time, input and picture.
OUT_OF_REACH = {
    name: f"Quarters cannot run {name}. Use turtle, simplegui, arcade, pygame or c4f."
    for name in ("tkinter", "pyglet")
}
