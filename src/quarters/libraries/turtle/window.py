"""The window and the canvas that turtle.py makes for its screen."""

from collections.abc import Callable
from typing import Any, ClassVar

from quarters.libraries.reach import no_effect
from quarters.libraries.tk.canvas import Canvas
from quarters.libraries.tk.layout import Size, layout
from quarters.libraries.tk.public import public_class
from quarters.libraries.tk.windows import Tk


class ScrolledCanvas(Canvas):
    """It shows the middle of its region, and has no border and no scroll bars."""

    module = "turtle"
    kind = "Canvas"

    def __init__(
        self,
        master: Any,
        width: float = 500,
        height: float = 350,
        canvwidth: int = 600,
        canvheight: int = 500,
    ) -> None:
        super().__init__(
            master, width=int(width), height=int(height), bg="white", highlightthickness=0
        )
        canvas = self.public
        canvas._canvas, canvas._rootwindow = canvas, self.window.public
        canvas.width, canvas.height = width, height
        self.reset(canvwidth, canvheight)

    def reset(self, canvwidth: Any = None, canvheight: Any = None, bg: str | None = None) -> None:
        canvas = self.public
        width = canvas.canvwidth = canvwidth or vars(canvas).get("canvwidth", 0)
        height = canvas.canvheight = canvheight or vars(canvas).get("canvheight", 0)
        self.configure(bg=bg, scrollregion=(-width / 2, -height / 2, width / 2, height / 2))

    def cget(self, key: str) -> Any:
        """turtle.py computes with its size."""
        return self.options[key] if key in ("width", "height") else super().cget(key)

    def winfo_width(self) -> int:
        layout.settle()
        return super().winfo_width()

    def winfo_height(self) -> int:
        layout.settle()
        return super().winfo_height()

    def _resized(self) -> None:
        for axis in (0, 1):
            _, shown, total = self._extent(axis)
            self._scroll_to(axis, (total - shown) / 2)


class Root(Tk):
    """Its size is that of the canvas. Widgets that a program adds make the window larger."""

    module = "turtle"
    kind = "Tk"
    aliases: ClassVar = {"win_width": "winfo_screenwidth", "win_height": "winfo_screenheight"}

    def setupcanvas(self, width: float, height: float, canvwidth: int, canvheight: int) -> None:
        canvas = public_class(ScrolledCanvas)(self.public, width, height, canvwidth, canvheight)
        canvas.pack(expand=1, fill="both")
        self.public._canvas, self.public._getcanvas = canvas, lambda: canvas

    def set_geometry(self, width: float, height: float, startx: float, starty: float) -> None:
        self._state_size((int(width), int(height)))

    def ondestroy(self, destroy: Callable[[], None]) -> None:
        self.protocol("WM_DELETE_WINDOW", destroy)

    def _state_size(self, size: Size | None) -> None:
        if size:
            self.public._canvas.configure(width=size[0], height=size[1])
            layout.settle()

    def _fills_desktop(self) -> bool:
        if super()._fills_desktop():
            no_effect("-fullscreen")
        return False
