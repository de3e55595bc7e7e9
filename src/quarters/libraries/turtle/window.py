"""The window and the canvas that turtle.py makes for its screen."""

from collections.abc import Callable
from typing import Any

from quarters.libraries.tkinter.canvas import Canvas
from quarters.libraries.tkinter.widgets import Tk, Widget


class ScrolledCanvas(Canvas):
    """It fills its window, and shows the middle of its region. There are no scroll bars."""

    def __init__(
        self,
        master: Widget,
        width: float = 500,
        height: float = 350,
        canvwidth: int = 600,
        canvheight: int = 500,
    ) -> None:
        super().__init__(master, width=width, height=height, bg="white")
        self._canvas, self._rootwindow = self, self.winfo_toplevel()
        self.width, self.height = width, height
        self.reset(canvwidth, canvheight)

    def reset(self, canvwidth: Any = None, canvheight: Any = None, bg: str | None = None) -> None:
        width = self.canvwidth = canvwidth or vars(self).get("canvwidth", 0)
        height = self.canvheight = canvheight or vars(self).get("canvheight", 0)
        self.configure(bg=bg, scrollregion=(-width / 2, -height / 2, width / 2, height / 2))

    def _wanted_size(self) -> tuple[int, int]:
        options = {**self._options, **self.winfo_toplevel()._options}
        return int(options["width"]), int(options["height"])

    def _fit(self) -> None:
        super()._fit()
        for axis in (0, 1):
            self._scroll_to(axis, (sum(self._region(axis)) - self._size[axis]) / 2)


class Root(Tk):
    def setupcanvas(self, width: float, height: float, canvwidth: int, canvheight: int) -> None:
        self._canvas = ScrolledCanvas(self, width, height, canvwidth, canvheight)

    def _getcanvas(self) -> ScrolledCanvas:
        return self._canvas

    def set_geometry(self, width: float, height: float, startx: float, starty: float) -> None:
        self.geometry(f"{int(width)}x{int(height)}")

    def ondestroy(self, destroy: Callable[[], None]) -> None:
        self.protocol("WM_DELETE_WINDOW", destroy)

    win_width = Tk.winfo_screenwidth
    win_height = Tk.winfo_screenheight
