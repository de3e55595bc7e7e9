"""Flat, fixed-function OpenGL on pygame's display."""

ERROR_CHECKING = True
