"""The window itself: its size, and where the picture and the panel lie in it."""

import os
from contextlib import suppress

import pygame

from quarters.core.messages import InputError, Message
from quarters.hosts.painter.layer import Layer
from quarters.hosts.window import panel

NO_PICTURE = (400, 300)
MOST_OF_DESKTOP = 0.92
_CURSORS = {
    "text": pygame.SYSTEM_CURSOR_IBEAM,
    "wait": pygame.SYSTEM_CURSOR_WAIT,
    "pointer": pygame.SYSTEM_CURSOR_HAND,
    "crosshair": pygame.SYSTEM_CURSOR_CROSSHAIR,
    "move": pygame.SYSTEM_CURSOR_SIZEALL,
    "not-allowed": pygame.SYSTEM_CURSOR_NO,
}


def require_display() -> None:
    try:
        pygame.display.init()
        # Without a display, SDL falls back on a driver that shows nothing.
        works = "SDL_VIDEODRIVER" in os.environ or pygame.display.get_driver() not in (
            "offscreen",
            "dummy",
        )
    except pygame.error:
        works = False
    if not works:
        raise InputError(
            Message(
                "There is no display to open a window on. "
                "Add --browser to play in a browser, or --headless to run without a picture."
            )
        )


def set_cursor(name: str) -> None:
    if pygame.mouse.get_visible() != (name != "none"):
        pygame.mouse.set_visible(name != "none")
    cursor = pygame.Cursor(_CURSORS.get(name, pygame.SYSTEM_CURSOR_ARROW))
    with suppress(pygame.error):  # some drivers have no cursors
        if pygame.mouse.get_cursor() != cursor:
            pygame.mouse.set_cursor(cursor)


class Display:
    """Opens and sizes the window, and converts between its pixels and the program's."""

    def __init__(self) -> None:
        self.window: pygame.Window | None = None
        self._picture = NO_PICTURE
        self._panel_width = self._height = 0

    def fit(self, picture: tuple[int, int], panel_height: int) -> None:
        """Open the window, or give it the size for a new picture and all of the controls."""
        height = max(picture[1], panel_height)
        if panel_height and picture == self._picture:
            height = max(height, self._height)  # or a label that changes would shake the window
        wanted = picture, panel.WIDTH if panel_height else 0, height
        if self.window and wanted == (self._picture, self._panel_width, self._height):
            return
        self._picture, self._panel_width, self._height = wanted
        width, height = self._content
        desktop = pygame.display.get_desktop_sizes()[0]
        shrink = min(1, MOST_OF_DESKTOP * min(desktop[0] / width, desktop[1] / height))
        size = max(1, round(width * shrink)), max(1, round(height * shrink))
        if self.window:
            self.window.size = size
        else:
            self.window = pygame.Window("Quarters", size, resizable=True, allow_high_dpi=True)
            pygame.key.stop_text_input()
            pygame.key.set_repeat(400, 33)

    @property
    def _content(self) -> tuple[int, int]:
        return self._picture[0] + self._panel_width, self._height

    def _placement(self) -> tuple[float, int, int]:
        """The scale and the top left corner of the content, in the window's real pixels."""
        assert self.window
        (width, height), (across, down) = self._content, self.window.get_surface().get_size()
        scale = min(across / width, down / height)
        return scale, int((across - width * scale) / 2), int((down - height * scale) / 2)

    @property
    def scale(self) -> float:
        return self._placement()[0]

    def locate(self, place: tuple[int, int]) -> tuple[int, int]:
        """From the mouse's place to the picture's pixels. The panel lies to the picture's right."""
        assert self.window
        density = self.window.get_surface().get_width() / self.window.size[0]
        scale, left, top = self._placement()
        return int((place[0] * density - left) // scale), int((place[1] * density - top) // scale)

    def in_window(self, box: tuple[int, int, int, int]) -> pygame.Rect:
        """From a box in the picture's pixels to the mouse's."""
        assert self.window
        density = self.window.get_surface().get_width() / self.window.size[0]
        scale, left, top = self._placement()
        x, y, right, bottom = (edge * scale / density for edge in box)
        return pygame.Rect(x + left / density, y + top / density, right - x + 1, bottom - y)

    def show(self, picture: Layer | None, controls: panel.Panel, title: str) -> None:
        assert self.window
        if self.window.title != title:
            self.window.title = title
        surface = self.window.get_surface()
        scale, left, top = self._placement()
        size = max(1, round(self._picture[0] * scale)), max(1, round(self._picture[1] * scale))
        if picture is None or size != surface.get_size():
            surface.fill("black")
        if picture:
            pixels = picture.pixels
            if pixels.get_size() != size:
                crisp = scale.is_integer() and not picture.smooth
                stretch = pygame.transform.scale if crisp else pygame.transform.smoothscale
                pixels = stretch(pixels, size)
            surface.blit(pixels, (left, top))
        if self._panel_width:
            surface.blit(controls.picture(self._height, scale), (left + size[0], top))
        self.window.flip()

    def is_on_panel(self, x: int) -> bool:
        return bool(self._panel_width) and x >= self._picture[0]

    def on_panel(self, x: int, y: int) -> tuple[int, int]:
        return x - self._picture[0], y
