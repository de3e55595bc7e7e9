"""pyglet.window: what arcade's Window inherits. Its keys and mouse buttons are pyglet's own."""

from typing import Any, NamedTuple

from quarters.libraries.borrowed import borrowed, children_of
from quarters.libraries.current import session
from quarters.libraries.properties import derived

EventDispatcher: Any = borrowed("pyglet.event").EventDispatcher
DISPLAY = (1920, 1080)  # on every host, so that a run is the same on each

__getattr__ = children_of("pyglet.window")


class Screen(NamedTuple):
    x: int = 0
    y: int = 0
    width: int = DISPLAY[0]
    height: int = DISPLAY[1]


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
    CURSOR_CROSSHAIR, CURSOR_HAND, CURSOR_TEXT, CURSOR_WAIT = "crosshair", "hand", "text", "wait"
    has_exit = vsync = False
    visible = invalid = True
    scale = 1.0
    _location = (0, 0)
    caption = derived(lambda self: session.chrome.title)
    screen = derived(lambda self: Screen())

    def set_caption(self, caption: str) -> None:
        session.decorate(title=str(caption))

    def get_pixel_ratio(self) -> float:
        return 1.0

    def get_location(self) -> tuple[int, int]:
        return self._location

    def set_location(self, x: int, y: int) -> None:
        self._location = (x, y)

    def _left_to_the_host(self, *args: object, **kwargs: object) -> None:
        """The host places and decorates the window, and a page has none."""

    center_window = set_icon = set_vsync = set_visible = activate = switch_to = _left_to_the_host
    maximize = minimize = set_exclusive_keyboard = set_exclusive_mouse = _left_to_the_host
    set_minimum_size = set_maximum_size = set_min_size = set_max_size = _left_to_the_host
    set_mouse_cursor = get_system_mouse_cursor = set_mouse_position = _left_to_the_host
    set_mouse_visible = set_mouse_platform_visible = _left_to_the_host


class Window(BaseWindow):
    def __init__(self, *args: object, **kwargs: object) -> None:
        raise NotImplementedError(
            "Quarters cannot run pyglet's own windows. Use arcade.Window, pygame or turtle."
        )
