"""pyglet.window: what arcade's Window inherits. Its keys and mouse buttons are pyglet's own."""

from typing import Any, NamedTuple

from quarters.core.settings import DESKTOP
from quarters.libraries.borrowed import borrowed, children_of
from quarters.libraries.current import session
from quarters.libraries.properties import derived

EventDispatcher: Any = borrowed("pyglet.event").EventDispatcher
DISPLAY = DESKTOP if session.settings.edition > 1 else (1920, 1080)
_SIZING = ("up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left")
# pyglet's names of the system's cursors, and ours.
_CURSORS = {
    "crosshair": "crosshair", "hand": "pointer", "help": "default", "no": "not-allowed",
    "text": "text", "wait": "wait", "wait_arrow": "wait", "size": "move",
    **{f"size_{way}": "move" for way in (*_SIZING, "up_down", "left_right")},
}  # fmt: skip

__getattr__ = children_of("pyglet.window")


class Screen(NamedTuple):
    x: int = 0
    y: int = 0
    width: int = DISPLAY[0]
    height: int = DISPLAY[1]


class Display:
    def get_default_screen(self) -> Screen:
        return Screen()

    def get_screens(self) -> list[Screen]:
        return [Screen()]


class BaseWindow(EventDispatcher):  # type: ignore[misc]
    event_types = [  # noqa: RUF012
        f"on_{name}"
        for name in (
            "key_press", "key_release", "text", "text_motion", "text_motion_select", "mouse_motion",
            "mouse_drag", "mouse_press", "mouse_release", "mouse_scroll", "mouse_enter",
            "mouse_leave", "close", "expose", "resize", "scale", "move", "activate", "deactivate",
            "show", "hide", "file_drop", "draw", "refresh",
        )
    ]  # fmt: skip
    WINDOW_STYLE_DEFAULT = CURSOR_DEFAULT = None
    WINDOW_STYLE_DIALOG, WINDOW_STYLE_TOOL, WINDOW_STYLE_BORDERLESS = "dialog", "tool", "borderless"
    WINDOW_STYLE_OVERLAY, WINDOW_STYLE_TRANSPARENT = "overlay", "transparent"
    has_exit = vsync = False
    visible = invalid = True
    scale = 1.0
    dpi, style = 96, WINDOW_STYLE_DEFAULT
    _location = (0, 0)
    _cursor, _shows_cursor = "default", True
    _clipboard = ""
    caption = derived(lambda self: session.chrome.title)
    screen = derived(lambda self: Screen())
    display = derived(lambda self: Display())

    def set_caption(self, caption: str) -> None:
        session.decorate(title=str(caption))

    def get_system_mouse_cursor(self, name: str | None) -> str:
        return _CURSORS.get(name or "", "default")

    def set_mouse_cursor(self, cursor: str | None = None) -> None:
        self._cursor = cursor or "default"
        self.set_mouse_visible(self._shows_cursor)

    def set_mouse_visible(self, visible: bool = True) -> None:
        self._shows_cursor = visible
        session.decorate(cursor=self._cursor if visible else "none")

    def set_exclusive_mouse(self, exclusive: bool = True) -> None:
        self.set_mouse_visible(not exclusive)

    def get_clipboard_text(self) -> str:
        """The run's own, so that it repeats."""
        return self._clipboard

    def set_clipboard_text(self, text: str) -> None:
        self._clipboard = text

    def get_pixel_ratio(self) -> float:
        return 1.0

    def get_location(self) -> tuple[int, int]:
        return self._location

    def set_location(self, x: int, y: int) -> None:
        self._location = (x, y)

    def _left_to_the_host(self, *args: object, **kwargs: object) -> None:
        """The host places and decorates the window, and a page has none."""

    center_window = set_icon = set_vsync = set_visible = activate = switch_to = _left_to_the_host
    maximize = minimize = set_exclusive_keyboard = set_mouse_position = _left_to_the_host
    set_minimum_size = set_maximum_size = set_min_size = set_max_size = _left_to_the_host
    set_mouse_platform_visible = _left_to_the_host


for _name in _CURSORS:
    setattr(BaseWindow, f"CURSOR_{_name.upper()}", _name)


class Window(BaseWindow):
    def __init__(self, *args: object, **kwargs: object) -> None:
        raise NotImplementedError(
            "Quarters cannot run pyglet's own windows. Use arcade.Window, pygame or turtle."
        )
