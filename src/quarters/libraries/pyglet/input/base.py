"""pyglet.input.base, where pyglet defines its devices."""

from quarters.libraries.pyglet.input import Controller, ControllerManager, Joystick

__all__ = ["Controller", "ControllerManager", "Joystick"]
