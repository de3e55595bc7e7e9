"""The names of SimpleGUICS2Pygame, a desktop port, and its additions, from its documentation."""

from quarters.libraries.simplegui import codeskulptor, numeric, simpleplot

__all__ = ["codeskulptor", "numeric", "simpleplot"]
