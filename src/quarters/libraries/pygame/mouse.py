"""pygame.mouse."""

from quarters.libraries.current import session
from quarters.libraries.missing import missing_from

__getattr__ = missing_from("pygame.mouse")


def get_pos() -> tuple[int, int]:
    session.now()
    return session.input.pointer


def get_pressed(num_buttons: int = 3) -> tuple[bool, ...]:
    session.now()
    return tuple(button in session.input.buttons for button in range(1, num_buttons + 1))
