"""pyglet.input, with no controller plugged in."""

from quarters.libraries.pyglet.window import EventDispatcher


class Controller:
    """For annotations."""


class Joystick:
    """For annotations."""


def get_controllers() -> list[Controller]:
    return []


def get_joysticks() -> list[Joystick]:
    return []


class ControllerManager(EventDispatcher):  # type: ignore[misc]
    event_types = ["on_connect", "on_disconnect"]  # noqa: RUF012

    def get_controllers(self) -> list[Controller]:
        return []
