"""The one window of a run, and the loop that gives it input, time and frames."""

import gc
from typing import TYPE_CHECKING

from quarters.core.clock import SECOND
from quarters.core.error_facts import Problem, with_facts
from quarters.core.events import Event
from quarters.core.loop import run_loop
from quarters.libraries.arcade.windows import symptoms
from quarters.libraries.arcade.windows.input import Call, calls_for
from quarters.libraries.current import session
from quarters.libraries.pyglet.clock import timers

if TYPE_CHECKING:
    from quarters.libraries.arcade.windows.window import Window


class _Application:
    def __init__(self) -> None:
        self.window: Window | None = None
        self.timers = timers
        self.is_running = self.has_run = False
        self.has_left_a_view = False
        self.early_events: list[Call] | None = []  # None once events are dispatched
        self._updated_at = 0
        self._pointer: tuple[int, int] | None = None

    def run(self) -> None:
        window = get_window()
        self.is_running, self._updated_at = True, session.clock.now
        window.dispatch_pending_events()
        self.has_run = True
        symptoms.review(window)
        window.dispatch_event("on_resize", *window._screen_size())
        window.dispatch_event("on_activate")
        run_loop(session, self, lambda: get_window()._frame_period())

    def is_alive(self) -> bool:
        return self.is_running and self.window is not None

    def is_animated(self) -> bool:
        return self.window is not None and self.window._has_handlers()

    def handle(self, event: Event) -> None:
        if self.window is None:
            return
        height, before = self.window._screen_size()[1], self._pointer
        if event.kind.startswith("mouse"):
            self._pointer = (event.x, event.y)
            self.window._mouse_x, self.window._mouse_y = event.x, height - event.y
            if before is None:
                self.window.dispatch_event("on_mouse_enter", event.x, height - event.y)
        for call in calls_for(event, session.input, before or (event.x, event.y), height):
            if self.window:
                self.window.dispatch_event(*call)

    def draw_frame(self) -> None:
        window = get_window()
        # Whole periods, so that reading the clock never shows in a sprite's movement.
        period, frame = window._update_period, window._frame_period()
        due = int((session.clock.now - self._updated_at) / period + 0.01)
        self._updated_at += due * period
        # After a sleep in a handler, one long step makes up for it.
        for periods in [1] * due if (due - 1) * period < frame else [due]:
            if self.window is window:
                window._dispatch_updates(periods * period / SECOND)
        if self.window:
            self.window.dispatch_event("on_draw")
        if self.has_left_a_view:
            # Handlers are held weakly. The buttons of a view that is gone must go at a set time.
            self.has_left_a_view = False
            gc.collect()


application = _Application()
session.on_review.append(lambda: symptoms.review(application.window))
session.after_main.append(lambda: symptoms.review_end(application.window, application.has_run))


def get_window() -> "Window":
    if application.window is None:
        raise with_facts(
            RuntimeError("No window is active. It has not been created yet, or it was closed."),
            Problem.NO_ARCADE_WINDOW,
        )
    return application.window


def set_window(window: "Window | None") -> None:
    application.window = window
