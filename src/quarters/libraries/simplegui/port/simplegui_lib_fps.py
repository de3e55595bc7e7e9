"""The port's display of frames a second."""

from quarters.core.clock import REFRESH, SECOND
from quarters.libraries.simplegui.canvas import Canvas


class FPS:
    """In game time, no frame is ever late."""

    def __init__(
        self, x: float = 10, y: float = 10, font_color: str = "Red", font_size: float = 40
    ) -> None:
        self._style = (x, y + 0.75 * font_size), font_size, font_color
        self._is_started = False

    def draw_fct(self, canvas: Canvas) -> None:
        if self._is_started:
            canvas.draw_text(str(SECOND // REFRESH), *self._style)

    def is_started(self) -> bool:
        return self._is_started

    def start(self) -> None:
        self._is_started = True

    def stop(self) -> None:
        self._is_started = False
