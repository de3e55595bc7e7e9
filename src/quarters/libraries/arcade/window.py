"""arcade's window, its views, and the loop that calls them."""

from collections.abc import Callable
from typing import Any

from quarters.core.clock import REFRESH, SECOND, ticks
from quarters.core.events import Event
from quarters.core.loop import run_loop
from quarters.core.picture import Surface
from quarters.core.timers import Timer, Timers
from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.arcade.input import call_for
from quarters.libraries.arcade.types import LBWH, RGB, colour_of
from quarters.libraries.current import session

DEFAULT_WIDTH, DEFAULT_HEIGHT = (800, 600) if IS_2 else (1280, 720)
Scheduled = Callable[[float], object]


class _Handlers:
    """What a window and a view may override. Each does nothing until then."""

    def on_draw(self) -> Any: ...
    def on_update(self, delta_time: float) -> Any: ...
    def on_key_press(self, symbol: int, modifiers: int) -> Any: ...
    def on_key_release(self, symbol: int, modifiers: int) -> Any: ...
    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> Any: ...
    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> Any: ...
    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> Any: ...
    def on_mouse_scroll(self, x: int, y: int, scroll_x: int, scroll_y: int) -> Any: ...
    def on_resize(self, width: int, height: int) -> Any: ...

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> Any:
        return self.on_mouse_motion(x, y, dx, dy)


class Window(_Handlers):
    def __init__(
        self,
        width: int = DEFAULT_WIDTH,
        height: int = DEFAULT_HEIGHT,
        title: str | None = "Arcade Window",
        fullscreen: bool = False,
        resizable: bool = False,
        update_rate: float | None = 1 / 60,
        *options: object,
        **more_options: object,
    ) -> None:
        """The other options are about the desktop or OpenGL, which are the host's affair."""
        self.background_color: RGB = (0, 0, 0, 255)
        self._current_view: View | None = None
        self._period = ticks(update_rate) if update_rate else REFRESH
        self._surface = session.picture.open_screen(int(width), int(height))
        self.set_caption(title or "")
        _application.window = self

    width = property(
        lambda self: self._surface.width, lambda self, n: self.set_size(n, self.height)
    )
    height = property(
        lambda self: self._surface.height, lambda self, n: self.set_size(self.width, n)
    )
    current_view = property(lambda self: self._current_view)
    if not IS_2:  # a program for arcade 2 may use these names for its own values
        size = property(lambda self: self.get_size())
        center_x = property(lambda self: self.width / 2)
        center_y = property(lambda self: self.height / 2)
        rect = property(lambda self: LBWH(0, 0, self.width, self.height))

    def get_size(self) -> tuple[int, int]:
        return self._surface.width, self._surface.height

    def set_size(self, width: int, height: int) -> None:
        self._surface = session.picture.open_screen(int(width), int(height))
        if _application.is_running:
            self._dispatch("on_resize", width, height)

    def set_caption(self, caption: str) -> None:
        session.decorate(title=str(caption))

    def set_update_rate(self, rate: float) -> None:
        self._period = max(1, ticks(rate))

    def clear(self, color: RGB | None = None) -> None:
        self._surface.fill(colour_of(color or self.background_color) | 255)

    def show_view(self, new_view: "View") -> None:
        if not isinstance(new_view, View):
            raise TypeError(f"show_view needs an arcade.View, not {new_view!r}.")
        self.hide_view()
        self._current_view, new_view.window = new_view, self
        if IS_2:
            new_view.on_show()
        new_view.on_show_view()

    def hide_view(self) -> None:
        if self._current_view:
            self._current_view.on_hide_view()
            self._current_view = None

    def event(self, handler: Callable[..., Any]) -> Callable[..., Any]:
        setattr(self, handler.__name__, handler)
        return handler

    def run(self, view: "View | None" = None) -> None:
        run(view)

    def on_close(self) -> None:
        self.close()

    def close(self) -> None:
        if _application.window is self:
            _application.window = None

    def _dispatch(self, name: str, *arguments: object) -> None:
        """The view comes first, and keeps the event to itself by returning True."""
        for listener in (self._current_view, self):
            handler = getattr(listener, name, None)
            if handler and handler(*arguments) is True:
                return


class View(_Handlers):
    def __init__(self, window: Window | None = None, background_color: RGB | None = None) -> None:
        self.window = window or get_window()
        self.background_color = background_color

    if not IS_2:
        width = property(lambda self: self.window.width)
        height = property(lambda self: self.window.height)
        center_x = property(lambda self: self.window.center_x)
        center_y = property(lambda self: self.window.center_y)

    def clear(self, color: RGB | None = None) -> None:
        self.window.clear(color or self.background_color)

    def on_show(self) -> Any: ...
    def on_show_view(self) -> Any: ...
    def on_hide_view(self) -> Any: ...


class _Application:
    def __init__(self) -> None:
        self.window: Window | None = None
        self.timers = Timers()
        self.scheduled: list[tuple[Scheduled, Timer]] = []
        self.is_running = False
        self.updated_at = 0
        self._pointer = (0, 0)

    def is_alive(self) -> bool:
        return self.is_running and self.window is not None

    def is_animated(self) -> bool:
        window = self.window
        return type(window) is not Window or bool(window.current_view) or "on_draw" in vars(window)

    def handle(self, event: Event) -> None:
        if self.window:
            call = call_for(event, session.input, self._pointer, self.window.height)
            if event.kind.startswith("mouse"):
                self._pointer = (event.x, event.y)
            if call:
                self.window._dispatch(call[0], *call[1])

    def draw_frame(self) -> None:
        window = get_window()
        # Whole periods, so that reading the clock never shows in a sprite's movement.
        periods = max(1, round((session.clock.now - self.updated_at) / window._period))
        self.updated_at = session.clock.now
        for name in ("update", "on_update") if IS_2 else ("on_update",):
            window._dispatch(name, periods * window._period / SECOND)
        if self.window:
            self.window._dispatch("on_draw")


_application = _Application()


def get_window() -> Window:
    if _application.window is None:
        raise RuntimeError("No window is active. It has not been created yet, or it was closed.")
    return _application.window


def screen() -> Surface:
    return get_window()._surface


def open_window(width: int, height: int, window_title: str | None = None, **options: Any) -> Window:
    return Window(width, height, window_title, **options)


def close_window() -> None:
    if _application.window:
        _application.window.close()


def exit() -> None:
    _application.is_running = False


def run(view: View | None = None) -> None:
    window = get_window()
    if view:
        window.show_view(view)
    _application.is_running, _application.updated_at = True, session.clock.now
    window._dispatch("on_resize", window.width, window.height)
    run_loop(session, _application, lambda: get_window()._period)


def set_background_color(color: RGB) -> None:
    get_window().background_color = color


def start_render() -> None:
    get_window().clear()


def finish_render() -> None:
    """Within the loop, the frame ends by itself."""
    if not _application.is_running:
        session.end_frame()


def _schedule(function: Scheduled, seconds: float, repeat: bool) -> None:
    period = ticks(seconds) if seconds > 0 else REFRESH
    timer = _application.timers.add(
        session.clock.now + period, lambda: function(period / SECOND), period if repeat else None
    )
    active = [entry for entry in _application.scheduled if entry[1].active]
    _application.scheduled = [*active, (function, timer)]


def schedule(function_pointer: Scheduled, interval: float) -> None:
    _schedule(function_pointer, interval, repeat=True)


def schedule_once(function_pointer: Scheduled, delay: float) -> None:
    _schedule(function_pointer, delay, repeat=False)


def unschedule(function_pointer: Scheduled) -> None:
    for function, timer in _application.scheduled:
        if function == function_pointer:
            timer.active = False
