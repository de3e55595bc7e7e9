"""What a window and a view may override."""

from typing import Any

from quarters.libraries.arcade.dialect import IS_2


class Handlers:
    """Each does nothing until it is overridden."""

    key: int | None = None

    def on_draw(self) -> Any: ...
    def on_update(self, delta_time: float) -> Any: ...
    def on_fixed_update(self, delta_time: float) -> Any: ...
    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> Any: ...
    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> Any: ...
    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> Any: ...
    def on_mouse_scroll(self, x: int, y: int, scroll_x: int, scroll_y: int) -> Any: ...
    def on_mouse_enter(self, x: int, y: int) -> Any: ...
    def on_mouse_leave(self, x: int, y: int) -> Any: ...
    def on_resize(self, width: int, height: int) -> Any: ...

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> Any:
        self.on_mouse_motion(x, y, dx, dy)

    def on_key_press(self, symbol: int, modifiers: int) -> Any:
        if IS_2:
            self.key = symbol

    def on_key_release(self, symbol: int, modifiers: int) -> Any:
        if IS_2:
            self.key = None

    if IS_2:

        def update(self, delta_time: float) -> Any: ...
