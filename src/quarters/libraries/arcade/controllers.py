"""Game controllers, of which a run has none."""

from quarters.libraries.pyglet.input import ControllerManager, get_controllers, get_joysticks

get_game_controllers = get_joysticks
__all__ = ["ControllerManager", "get_controllers", "get_game_controllers", "get_joysticks"]
