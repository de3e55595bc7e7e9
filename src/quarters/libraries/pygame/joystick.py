"""pygame.joystick. A run's input is keys and a pointer, so it reports none."""

from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import Part, error

__getattr__ = missing_from("pygame.joystick")

_part = Part()
init, quit, get_init = _part.init, _part.quit, _part.get_init


def get_count() -> int:
    return 0


class Joystick:
    def __init__(self, id: int) -> None:
        raise error("Invalid joystick device number: Quarters has no joysticks. Use the keys.")


JoystickType = Joystick
