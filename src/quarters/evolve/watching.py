"""The window of an environment whose render mode is "human"."""

from typing import Any

from quarters.hosts.window.display import require_display

import pygame  # isort: skip  (after the host, which prepares SDL)


class Watcher:
    """Shows an environment's pictures in a window, at the game's own pace."""

    def __init__(self, pace: int) -> None:
        require_display()
        self._pace = pace
        self._clock = pygame.time.Clock()
        self._window: pygame.Window | None = None

    def show(self, picture: Any) -> None:
        self._window = self._window or pygame.Window("Quarters", picture.size)
        pygame.event.clear()  # or the desktop would take the window for hung
        pixels = pygame.image.frombytes(picture.convert("RGB").tobytes(), picture.size, "RGB")
        self._window.get_surface().blit(pixels, (0, 0))
        self._window.flip()
        self._clock.tick(self._pace)

    def close(self) -> None:
        if self._window:
            self._window.destroy()
