"""run(), which calls the program's setup(), draw() and handlers, and what steers it."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from quarters.core.clock import REFRESH, SECOND
from quarters.core.events import Event
from quarters.core.loop import run_loop
from quarters.core.timers import Timers
from quarters.libraries.current import program_modules, session
from quarters.libraries.p5 import dialects, variables
from quarters.libraries.p5.arguments import number_in, refuse_3d
from quarters.libraries.p5.dialects import dialect
from quarters.libraries.p5.drawing.canvas import screen
from quarters.libraries.p5.drawing.transforms import Ending
from quarters.libraries.p5.events import Happening, Reader, take_effect
from quarters.libraries.p5.images import PImage, copy_of
from quarters.libraries.p5.spelling import camel_case

Function = Callable[..., object]
MOST_DRAWS = 16  # in one frame, at a rate that is higher than the display's
_HANDLERS = (
    "key_pressed", "key_released", "key_typed", "mouse_pressed", "mouse_released", "mouse_clicked",
    "mouse_moved", "mouse_dragged", "mouse_wheel", "mouse_double_clicked", "double_clicked",
)  # fmt: skip
_OPTIONS: tuple[str, ...] = ("preload", "setup", "draw", "frame_rate", "mode", "renderer")
_CURSORS = {"ARROW": "default", "CROSS": "crosshair", "HAND": "pointer"}
_THREE_D = ("P3D", "WEBGL", "OPENGL")


class Sketch:
    """The `Application` of core/loop.py. Its public methods are the program's functions."""

    def __init__(self) -> None:
        self.timers = Timers()
        self._reader = Reader()
        self._functions: dict[str, Function] = {}
        self._queue: list[Happening] = []
        self._rate: float = 60
        self._owed = 0.0  # the part of a draw() that was left over from the last frame
        self._count = 0
        self._pause_at: int | None = None  # the count at which run() returns
        self._started_at = 0
        self._drawn_at = 0, 0  # where the mouse was at the last draw()
        self._has_run = self._is_over = False
        self._is_looping = self._must_draw = True
        self._saves: list[str] = []
        self._pixels: PImage | None = None

    def run(self, *functions: Any, **options: Any) -> None:
        """run(), or with any of frame_rate, sketch_setup, sketch_draw and renderer."""
        given = self._apply(functions, options)
        self._functions = _hooks(given)
        self._has_run, self._started_at = True, session.clock.now
        self._is_over, self._must_draw = False, True
        for name in ("preload", "settings", "setup"):
            if name in self._functions:
                self._functions[name]()
        screen._surface  # noqa: B018  (a sketch without size() has a canvas too)
        if dialect.returns_from_run:
            self._pause_at = self._count + 1
            run_loop(session, self, self._period)
            session.is_closed = self._is_over
            session.after_main.append(partial(self._go_on, given))
        else:
            self._go_on(given)

    def _go_on(self, given: dict[str, Function]) -> None:
        self._functions.update(_hooks(given))
        self._pause_at = None
        session.suspect("p5_never_called", dialect.family, tuple(self._functions), about="def ")
        run_loop(session, self, self._period)

    def _apply(self, values: tuple[Any, ...], options: dict[str, Any]) -> dict[str, Function]:
        """Heeds run()'s options, and gives the functions among them."""
        # Before 0.8, the package had no sketch_preload in front.
        has_preload = any(each is None or callable(each) for each in values[2:3])
        names = _OPTIONS[not has_preload :]
        if values and isinstance(values[0], int | float):
            names = ("frame_rate",)
        given = dict(zip(names, values, strict=False))
        for name, value in options.items():
            if name.removeprefix("sketch_") not in _OPTIONS:
                raise TypeError(f"run() got an unexpected keyword argument {name!r}")
            given[name.removeprefix("sketch_")] = value
        if str(mode := given.pop("mode", "P2D")).upper() in _THREE_D:
            refuse_3d(str(mode))
        if (renderer := given.pop("renderer", "vispy")) == "skia":
            adopt(dialects.SKIA)
        elif renderer != "vispy":
            raise NotImplementedError(f"Invalid Renderer {renderer}")
        self.frame_rate(given.pop("frame_rate", self._rate))
        return given

    def _period(self) -> int:
        is_slow = self._is_looping and self._count and self._rate < 60
        period = round(SECOND / self._rate) if is_slow else REFRESH
        if not dialect.is_vispy:  # a slow sketch still answers a click at once
            now = session.clock.now
            for due in range(now + REFRESH, now + min(period, 10 * SECOND) - REFRESH // 2, REFRESH):
                self.timers.add(due, self._look_for_input)
        return period

    def _look_for_input(self) -> None:
        for event in session.take_events():
            self.handle(event)
        if self._queue:
            self._answer(len(self._queue))
            session.picture.show()

    def is_alive(self) -> bool:
        return not self._is_over and self._count != self._pause_at

    def is_animated(self) -> bool:
        return "draw" in self._functions and (self._is_looping or self._must_draw)

    def handle(self, event: Event) -> None:
        is_escape = (event.kind, event.key) == ("key down", "escape")
        if event.kind == "quit" or (is_escape and dialect.family == "pypi"):
            self._is_over = True
        elif happening := self._reader.read(event):
            self._queue.append(happening)

    def draw_frame(self) -> None:
        # What is pressed and let go within one frame must still be down for one draw().
        pressed = [at for at, each in enumerate(self._queue) if "pressed" in each._handlers[0]]
        released = (at for at, each in enumerate(self._queue) if "released" in each._handlers[0])
        early = next((at for at in released if pressed and at > pressed[0]), len(self._queue))
        if dialect.is_vispy or not self._count:
            for happening in self._queue[:early]:
                take_effect(happening)
        else:
            self._answer(early)
        self._owed += min(max(self._rate / 60, 1), MOST_DRAWS) if dialect.family == "pypi" else 1
        while self._owed >= 1:
            self._owed -= 1
            if (self._is_looping or self._must_draw) and not self._is_over:
                self._draw()
        self._answer(len(self._queue))
        while self._saves:
            screen.save(self._saves.pop(0))

    def _draw(self) -> None:
        self._count += 1
        (x, y), values = self._drawn_at, variables.values
        variables.update(frame_count=self._count, pmouse_x=x, pmouse_y=y)
        self._drawn_at = values["mouse_x"], values["mouse_y"]
        screen._begin_frame()
        if draw := self._functions.get("draw"):
            draw()
        self._must_draw = False

    def _answer(self, count: int) -> None:
        happenings, self._queue = self._queue[:count], self._queue[count:]
        for happening in happenings:
            take_effect(happening)
            for handler in filter(None, map(self._functions.get, happening._handlers)):
                handler(*[happening] * _takes_a_value(handler))

    # The program's functions

    def size(self, width: float, height: float, mode: str = "P2D") -> None:
        if str(mode).upper() in _THREE_D:
            refuse_3d(str(mode).upper())
        size = int(number_in(width, "size")), int(number_in(height, "size"))
        opened = screen._opened
        if not (opened and dialect.family == "pypi" and (opened.width, opened.height) == size):
            screen._open(*size)
        variables.update(width=size[0], height=size[1])

    def frame_rate(self, fps: float) -> None:
        if not number_in(fps, "frame_rate") > 0:
            raise ValueError(f"The frame rate must be larger than 0, not {fps}.")
        self._rate = fps
        if dialect.family == "pypi":
            variables.update(frame_rate=float(fps))

    def loop(self) -> None:
        self._is_looping = True

    def no_loop(self) -> None:
        self._is_looping = False
        self._must_draw |= dialect.is_vispy

    def redraw(self) -> None:
        self._must_draw = True

    def is_looping(self) -> bool:
        return self._is_looping

    def exit(self, status: object = None) -> None:
        if not self._has_run:
            raise SystemExit(status)
        self._is_over = True

    def millis(self) -> int:
        return (session.now() - self._started_at) * 1000 // SECOND

    def title(self, new_title: str) -> None:
        session.decorate(title=str(new_title))

    def cursor(self, cursor_type: str = "ARROW") -> None:
        name = str(cursor_type)
        session.decorate(cursor=_CURSORS.get(name.upper(), name.lower()))

    def no_cursor(self) -> None:
        session.decorate(cursor="none")

    def save_frame(self, filename: str = "screen.png") -> None:
        """When the frame is finished. A row of # stands for its number."""
        self._saves.append(re.sub("#+", lambda row: f"{self._count:0{len(row[0])}}", str(filename)))

    def load_pixels(self) -> Ending:
        self._pixels = image = copy_of(screen._surface)
        variables.update(pixels=image if dialect.family == "pypi" else image.pixels)
        return Ending(self.update_pixels)

    def update_pixels(self) -> None:
        if self._pixels:
            screen._cover_with(self._pixels._source())


def _hooks(given: dict[str, Function]) -> dict[str, Function]:
    """The program's functions that the dialect calls."""
    main, found = vars(program_modules["__main__"]), {}
    for name in ("preload", *["settings"] * (dialect.family == "py5"), "setup", "draw", *_HANDLERS):
        spelt = camel_case(name) if dialect.family == "processing" else name
        function = given.get(name) or main.get(spelt)
        if callable(function) and function is not no_hook:
            found[name] = function
            # In Trinket, these two names go back to being the variables.
            if spelt in ("mousePressed", "keyPressed"):
                del main[spelt]
    return found


def no_hook() -> None:
    """What `from p5 import setup, draw` gives, until the sketch defines its own."""


@lru_cache(maxsize=64)
def _takes_a_value(handler: Function) -> bool:
    code = getattr(handler, "__code__", None)
    return bool(code and code.co_argcount > hasattr(handler, "__self__"))


def adopt(chosen: dialects.Dialect) -> None:
    dialects.adopt(chosen)
    screen._follow_dialect()
    variables.reset()


def _show_unfinished() -> None:
    """A sketch may draw without run(), or wait for input() in the middle of draw()."""
    if session.picture.pending and screen._opened and not sketch._count:
        session.picture.show()


sketch = Sketch()
session.on_rest.append(_show_unfinished)
session.after_main.append(
    lambda: None if sketch._has_run else session.suspect("p5_not_run", dialect.family, about="def ")
)
