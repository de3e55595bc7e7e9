"""pyglet.canvas: the name of pyglet.display before pyglet 2.1."""

from quarters.libraries.pyglet.display import Display, Screen, get_display

__all__ = ["Display", "Screen", "get_display"]
