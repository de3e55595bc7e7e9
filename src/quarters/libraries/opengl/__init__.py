"""Flat, immediate-mode OpenGL on pygame's display."""

ERROR_CHECKING = True
