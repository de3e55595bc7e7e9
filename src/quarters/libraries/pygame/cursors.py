"""pygame.cursors: pygame-ce's own."""

from quarters.libraries.pygame.borrowed import run_borrowed

run_borrowed("cursors", globals())
