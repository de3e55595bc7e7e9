"""simplegui's frame and timers, and the loop that runs them after the program's last line."""

from collections.abc import Callable
from typing import Any

from quarters.core import timers
from quarters.core.clock import ticks
from quarters.core.events import LEFT_BUTTON, Event
from quarters.core.fonts import text_width
from quarters.core.loop import run_loop
from quarters.libraries.current import session
from quarters.libraries.simplegui import checks
from quarters.libraries.simplegui.canvas import Canvas, font_of
from quarters.libraries.simplegui.controls import Control, Panel, TextAreaControl
from quarters.libraries.simplegui.keys import KEY_CODES

Handler = Callable[[Any], object]


class Frame:
    def __init__(self, title: str, width: float, height: float) -> None:
        session.decorate(title=title, controls=())
        self._canvas = Canvas(session.picture.open_screen(int(width), int(height)))
        self._panel = Panel()
        self._background = "black"
        self._handlers: dict[str, Handler] = {}
        self._is_started = False
        self._is_dragging = False

    def start(self) -> None:
        self._is_started = True

    def stop(self) -> None:
        if _application.frame is self:
            _application.frame = None

    def set_canvas_background(self, color: str) -> None:
        self._background = checks.text(color, "the color")

    def set_draw_handler(self, handler: Handler) -> None:
        self._handlers["draw"] = checks.handler(handler)

    def set_keydown_handler(self, handler: Handler) -> None:
        self._handlers["key down"] = checks.handler(handler)

    def set_keyup_handler(self, handler: Handler) -> None:
        self._handlers["key up"] = checks.handler(handler)

    def set_mouseclick_handler(self, handler: Handler) -> None:
        self._handlers["click"] = checks.handler(handler)

    def set_mousedrag_handler(self, handler: Handler) -> None:
        self._handlers["drag"] = checks.handler(handler)

    def add_label(self, text: str, width: int | None = None) -> Control:
        return self._add(Control(self._panel, "label", checks.text(text, "the text")))

    def add_button(
        self, text: str, handler: Callable[[], object], width: int | None = None
    ) -> Control:
        caption = checks.text(text, "the text")
        return self._add(Control(self._panel, "button", caption, checks.handler(handler)))

    def add_input(self, text: str, handler: Handler, width: int) -> Control:
        caption = checks.text(text, "the text")
        return self._add(TextAreaControl(self._panel, "entry", caption, checks.handler(handler)))

    def get_canvas_textwidth(self, text: str, size: float, face: str = "serif") -> int:
        return int(text_width(checks.text(text, "the text"), font_of(size, face)))

    def _add(self, control: Control) -> Control:
        self._panel.add(control)
        return control

    def _call(self, name: str, argument: object) -> None:
        if name in self._handlers:
            self._handlers[name](argument)

    def _handle(self, event: Event) -> None:
        if event.kind in ("key down", "key up"):
            self._call(event.kind, KEY_CODES.get(event.key, 0))
        elif event.kind in ("button", "entry"):
            self._panel.handle(event)
        elif event.kind == "mouse move" and self._is_dragging:
            self._call("drag", (event.x, event.y))
        elif event.kind in ("mouse down", "mouse up") and event.number == LEFT_BUTTON:
            was_dragging, self._is_dragging = self._is_dragging, event.kind == "mouse down"
            if was_dragging and not self._is_dragging:
                self._call("click", (event.x, event.y))

    def _draw(self) -> None:
        if self._is_started:
            self._canvas._paint_background(self._background)
            self._call("draw", self._canvas)


class Timer:
    def __init__(self, interval: float, handler: Callable[[], object]) -> None:
        self._interval = interval
        self._handler = handler
        self._timer: timers.Timer | None = None

    def start(self) -> None:
        if self._timer is None:
            period = ticks(self._interval / 1000)
            self._timer = _application.timers.add(session.clock.now + period, self._handler, period)

    def stop(self) -> None:
        if self._timer:
            self._timer.active = False
            self._timer = None

    def is_running(self) -> bool:
        return self._timer is not None

    def get_interval(self) -> float:
        return self._interval


class _Application:
    def __init__(self) -> None:
        self.frame: Frame | None = None
        self.timers = timers.Timers()

    def is_alive(self) -> bool:
        return self.frame is not None or self.timers.next_due() is not None

    def is_animated(self) -> bool:
        return self.frame is not None and self.frame._is_started and "draw" in self.frame._handlers

    def handle(self, event: Event) -> None:
        if event.kind == "quit":
            session.quit()
        if self.frame:
            self.frame._handle(event)

    def draw_frame(self) -> None:
        if self.frame:
            self.frame._draw()


_application = _Application()
session.after_main.append(lambda: run_loop(session, _application))


def create_frame(
    title: str, canvas_width: float, canvas_height: float, control_width: float = 200
) -> Frame:
    if min(checks.number(size, "each size") for size in (canvas_width, canvas_height)) < 0:
        raise ValueError("the canvas's sizes must not be negative")
    _application.frame = Frame(checks.text(title, "the title"), canvas_width, canvas_height)
    return _application.frame


def create_timer(interval: float, timer_handler: Callable[[], object]) -> Timer:
    checks.positive(interval, "the interval")
    return Timer(interval, checks.handler(timer_handler))
