"""The window, as turtle.py's _Screen uses it."""

from collections.abc import Callable

from quarters.libraries.current import session
from quarters.libraries.turtle.canvas import Canvas

# turtle sizes its window by the desktop's, which must not differ between machines.
DESKTOP_WIDTH, DESKTOP_HEIGHT = 1600, 900


class Root:
    def setupcanvas(self, width: float, height: float, canvwidth: int, canvheight: int) -> None:
        self._canvas = Canvas(canvwidth, canvheight)

    def _getcanvas(self) -> Canvas:
        return self._canvas

    def set_geometry(self, width: float, height: float, startx: float, starty: float) -> None:
        self._canvas.resize(int(width), int(height))

    def ondestroy(self, destroy: Callable[[], None]) -> None:
        """Closing the window ends the whole run, so turtle.py has nothing to tidy up."""

    def win_width(self) -> int:
        return DESKTOP_WIDTH

    def win_height(self) -> int:
        return DESKTOP_HEIGHT

    def title(self, title: object) -> None:
        session.decorate(title=str(title))

    def destroy(self) -> None:
        self._canvas.destroy()
