"""pyglet.display, which programs ask for the size of the screen."""

from quarters.libraries.pyglet.window import Display, Screen

get_display = Display
__all__ = ["Display", "Screen", "get_display"]
