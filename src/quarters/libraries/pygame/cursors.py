"""pygame.cursors: pygame-ce's own."""

from quarters.libraries.pygame import mouse
from quarters.libraries.pygame.borrowed import run_borrowed

_ours = {name: getattr(mouse, name) for name in ("get_cursor", "set_cursor")}
run_borrowed("cursors", globals())
vars(mouse).update(_ours)  # it has put in two that call pygame-ce's C
