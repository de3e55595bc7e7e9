"""arcade's functions for the window that is open."""

from typing import Any

from quarters.libraries.arcade.colours import RGB
from quarters.libraries.arcade.windows.loop import application, get_window
from quarters.libraries.arcade.windows.view import View
from quarters.libraries.arcade.windows.window import Window
from quarters.libraries.borrowed import borrowed
from quarters.libraries.current import session
from quarters.libraries.pyglet import clock
from quarters.libraries.pyglet.window import DISPLAY, Screen


def open_window(
    width: int,
    height: int,
    window_title: str | None = None,
    resizable: bool = False,
    *args: object,
    **options: Any,
) -> Window:
    return Window(width, height, window_title, resizable=resizable, **options)


def close_window() -> None:
    if application.window:
        application.window.close()


def run(view: View | None = None) -> None:
    Window.run(get_window(), view)


def exit() -> None:
    application.is_running = False


def pause(seconds: float) -> None:
    session.sleep(seconds)


def set_background_color(color: RGB) -> None:
    get_window().background_color = color


def start_render(pixelated: bool = False, blend: bool = True) -> None:
    Window.clear(get_window())


def finish_render() -> None:
    get_window().flip()


def set_viewport(left: float, right: float, bottom: float, top: float) -> None:
    Window.set_viewport(get_window(), left, right, bottom, top)


def get_viewport() -> tuple[float, float, float, float]:
    return get_window()._ctx.projection_2d


def get_projection() -> Any:
    return get_window()._ctx.projection_matrix


def create_orthogonal_projection(
    left: float, right: float, bottom: float, top: float, near: float = 1, far: float = -1
) -> Any:
    return borrowed("pyglet.math").Mat4.orthogonal_projection(left, right, bottom, top, near, far)


def get_display_size(screen_id: int = 0) -> tuple[int, int]:
    return DISPLAY


def get_screens() -> list[Screen]:
    return [Screen()]


def get_scaling_factor(window: Window | None = None) -> float:
    return 1.0


def schedule(function_pointer: clock.Scheduled, interval: float) -> None:
    clock.schedule_interval(function_pointer, interval)


def schedule_once(function_pointer: clock.Scheduled, delay: float) -> None:
    clock.schedule_once(function_pointer, delay)


def unschedule(function_pointer: clock.Scheduled) -> None:
    clock.unschedule(function_pointer)
