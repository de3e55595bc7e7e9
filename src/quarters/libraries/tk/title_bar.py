"""The bar by which a further window is moved, rolled up or closed."""

from typing import TYPE_CHECKING

from quarters.libraries.tk.bindings import BUTTON_1, Event
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.lettering import face_of
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.pen import Pen

if TYPE_CHECKING:
    from quarters.libraries.tk.windows import Wm

HEIGHT = 26
ACTIVE, INACTIVE, INK = "#33415c", "#6b7486", "white"


class TitleBar(Peer):
    def __init__(self, window: "Wm") -> None:
        super().__init__(window)
        self.height, self.is_placed = HEIGHT, True
        self._held_at: tuple[int, int] | None = None

    def _paint(self, pen: Pen) -> None:
        face, middle = face_of("TkCaptionFont"), HEIGHT // 2
        pen.rect(self._area(), ACTIVE if self.window.is_active else INACTIVE)
        with pen.within((0, 0, self.width - 2 * HEIGHT, HEIGHT)):
            pen.text(self.window.caption, 8, middle - face.linespace // 2, face, INK)
        close, roll = self.width - middle, self.width - HEIGHT - middle
        for slope in (4, -4):
            pen.line([(close - 4, middle - slope), (close + 4, middle + slope)], INK, 1.5)
        if self.window.is_rolled_up:
            pen.ring((roll - 5, middle - 5, roll + 5, middle + 5), 1, INK)
        elif not self.window.is_dialog:
            pen.line([(roll - 4, middle + 4), (roll + 4, middle + 4)], INK, 1.5)

    def _on_press(self, event: Event, clicks: int) -> None:
        self._held_at = (event.x, event.y) if event.x < self.width - 2 * HEIGHT else None

    def _on_move(self, event: Event) -> None:
        if self._held_at and event.state & BUTTON_1:
            x, y = (
                max(0, min(at, end - 1))
                for at, end in zip((event.x_root, event.y_root), desktop.size, strict=True)
            )
            self.window.dragged_to = (
                x - self._held_at[0],
                max(0, y - self._held_at[1]) + self.window.trim,
            )
            layout.has_moved = True

    def _on_release(self, event: Event) -> None:
        if self._held_at or not self._is_under(event):
            return
        if event.x >= self.width - HEIGHT:
            self.window._close()
        elif not self.window.is_dialog:
            self.window.is_rolled_up, layout.has_moved = not self.window.is_rolled_up, True
            self._repaint()
