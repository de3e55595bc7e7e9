"""What other versions of turtle.py have, so that it does not matter which one was borrowed."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from quarters.libraries.tk.images import PhotoImage as _Photo
from quarters.libraries.tk.public import public_class

PhotoImage = public_class(_Photo)


def teleport(self: Any, x: Any = None, y: Any = None, *, fill_gap: bool = False) -> None:
    """Move the turtle at once, without drawing a line."""
    was_down, breaks_fill = self.isdown(), self.filling() and not fill_gap
    self.penup()
    if breaks_fill:
        self.end_fill()
    here = self.position()
    self._position = type(here)(here[0] if x is None else x, here[1] if y is None else y)
    self.pen(pendown=was_down)
    if breaks_fill:
        self.begin_fill()


def settiltangle(self: Any, angle: float) -> None:
    """Turn the turtle's shape, and not its heading."""
    self.tiltangle(angle)


@contextmanager
def _between(begin: Callable[[], object], end: Callable[[], object]) -> Iterator[None]:
    begin()
    try:
        yield
    finally:
        end()


def fill(self: Any, flag: bool | None = None) -> Any:
    """`with fill():` fills what is drawn inside it. Python 2 had fill(True) and fill(False)."""
    if flag is None:
        return _between(self.begin_fill, self.end_fill)
    self.end_fill()
    return self.begin_fill() if flag else None


def poly(self: Any) -> Any:
    """`with poly():` records the corners of a polygon."""
    return _between(self.begin_poly, self.end_poly)


def no_animation(self: Any) -> Any:
    """`with no_animation():` shows what is drawn inside it all at once."""
    before = self.tracer()
    return _between(lambda: self.tracer(0), lambda: self.tracer(before))


def save(self: Any, filename: str, *, overwrite: bool = False) -> None:
    """Save the drawing as a PostScript file."""
    if os.path.splitext(filename)[1] not in (".ps", ".eps"):
        raise ValueError(f"The name {filename!r} must end in .ps or .eps.")
    with open(filename, "w" if overwrite else "x", encoding="ascii") as file:
        file.write(self.cv.postscript())


def register_shape(self: Any, name: Any, shape: Any = None) -> None:
    """Add a shape: a picture's file, a polygon's corners, or a Shape."""
    kind = type(self._shapes["blank"])
    if shape is None or isinstance(shape, str):
        shape = PhotoImage(file=shape or name)
    if isinstance(shape, PhotoImage):
        shape = kind("image", shape)
    elif isinstance(shape, tuple | list):
        shape = kind("polygon", tuple(shape))
    if shape._type == "image" and isinstance(shape._data, str):
        shape._data = PhotoImage(file=shape._data)
    self._shapes[name] = shape


def install(turtle: dict[str, Any]) -> None:
    def for_turtle(name: str) -> Callable[..., Any]:
        return lambda *args, **options: getattr(turtle["getturtle"](), name)(*args, **options)

    def for_screen(name: str) -> Callable[..., Any]:
        return lambda *args, **options: getattr(turtle["Screen"](), name)(*args, **options)

    pen, screen = turtle["RawTurtle"], turtle["TurtleScreen"]
    for owner, function_for, methods in (
        (pen, for_turtle, (teleport, settiltangle, fill, poly)),
        (screen, for_screen, (no_animation, save)),
    ):
        for method in methods:
            setattr(owner, method.__name__, method)
            turtle[method.__name__] = function_for(method.__name__)
            turtle["__all__"].append(method.__name__)
    screen.register_shape = screen.addshape = register_shape
    turtle["isfile"] = lambda name: False  # Shape then leaves a file's name to register_shape
    # In Python 2, a turtle had these of its screen's.
    pen.tracer = pen._tracer
    pen.window_width = lambda self: self.screen.window_width()
    pen.window_height = lambda self: self.screen.window_height()
