"""simplegui's frame and timers, and the loop that runs them after the program's last line."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from quarters.core import timers
from quarters.core.clock import REFRESH, SECOND, ticks
from quarters.core.events import LEFT_BUTTON, Event
from quarters.core.fonts import text_width
from quarters.core.loop import run_loop
from quarters.core.messages import Message
from quarters.libraries.assets import read_pixels
from quarters.libraries.current import session
from quarters.libraries.key_codes import KEY_CODES
from quarters.libraries.png import png_of
from quarters.libraries.simplegui import checks
from quarters.libraries.simplegui.canvas import Canvas, font_of
from quarters.libraries.simplegui.controls import Control, Panel, TextAreaControl
from quarters.libraries.simplegui.desk import desk
from quarters.libraries.simplegui.media import Image

Handler = Callable[[Any], object]


class Frame:
    _print_stats_cache = False  # programs for SimpleGUICS2Pygame read this

    def __init__(self, title: str, width: float, height: float) -> None:
        session.decorate(title=title, controls=())
        self._size = desk.canvas_size = int(width), int(height)
        self._canvas = Canvas(desk.arrange())
        self._backdrop: Image | None = None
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
        return self._add(Control(self._panel, "label", checks.caption(text)))

    def add_button(
        self, text: str, handler: Callable[[], object], width: int | None = None
    ) -> Control:
        caption = checks.caption(text)
        return self._add(Control(self._panel, "button", caption, checks.handler(handler)))

    def add_input(self, text: str, handler: Handler, width: int) -> Control:
        caption = checks.caption(text)
        return self._add(TextAreaControl(self._panel, "entry", caption, checks.handler(handler)))

    def get_canvas_textwidth(self, text: str, size: float, face: str = "serif") -> int:
        return int(text_width(checks.caption(text), font_of(size, face)))

    def get_canvas_image(self) -> None:
        self.download_canvas_image()

    def download_canvas_image(self, filename: str = "canvas.png") -> None:
        pixels = read_pixels(self._canvas._surface, 0, 0, *self._size)
        Path(checks.text(filename, "the name")).write_bytes(png_of(pixels, *self._size))
        session.say(Message("The picture was saved as {name}.", name=filename))

    # SimpleGUICS2Pygame's additions, which its own games call

    def _set_canvas_background_image(self, image: Image) -> None:
        self._backdrop = image

    def _get_fps_average(self) -> float:
        return SECOND / REFRESH

    def _cursor_in_canvas(self) -> bool:
        return True

    @staticmethod
    def _set_cursor_visible(visible: bool = True) -> None:
        session.decorate(cursor="default" if visible else "none")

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
        elif event.x >= self._size[0] or event.y >= self._size[1]:
            self._is_dragging = False
        elif event.kind == "mouse move" and self._is_dragging:
            self._call("drag", (event.x, event.y))
        elif event.kind in ("mouse down", "mouse up") and event.number == LEFT_BUTTON:
            was_dragging, self._is_dragging = self._is_dragging, event.kind == "mouse down"
            if was_dragging and not self._is_dragging:
                self._call("click", (event.x, event.y))

    def _draw(self) -> None:
        if self._is_started:
            surface = self._canvas._surface = desk.screen
            if desk.plots:
                surface.clip(0, 0, *self._size)
            surface.rect(0, 0, *self._size, self._canvas._colour("fill", self._background))
            if self._backdrop and (picture := self._backdrop._surface):
                surface.paste(picture, 0, 0)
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
        _application.catch_up_with_a_port()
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
        self.is_a_port = False
        self._has_run = self._ends_with_frame = False

    def run(self) -> None:
        self._has_run = True
        run_loop(session, self)

    def catch_up_with_a_port(self) -> None:
        """There `start` returns when the window closes, so what is stopped after it waits too."""
        if self.is_a_port and not self._has_run and self.frame and self.frame._is_started:
            self._ends_with_frame = True
            self.run()
            self._ends_with_frame = False

    def is_alive(self) -> bool:
        if self._ends_with_frame:
            return self.frame is not None
        return bool(self.frame or desk.plots) or self.timers.next_due() is not None

    def is_animated(self) -> bool:
        return self.frame is not None and self.frame._is_started and "draw" in self.frame._handlers

    def review(self) -> None:
        frame = self.frame
        if self._has_run and frame and not frame._is_started and "draw" in frame._handlers:
            session.suspect("frame_not_started")

    def handle(self, event: Event) -> None:
        if event.kind == "quit":
            session.quit()
        if self.frame:
            self.frame._handle(event)

    def draw_frame(self) -> None:
        if self.frame:
            self.frame._draw()


_application = _Application()
session.after_main.append(_application.run)
session.on_review.append(_application.review)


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
