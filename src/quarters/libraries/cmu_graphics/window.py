"""The helper's window: it turns our events and the passing of time into those that `App` takes."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from quarters.core.clock import REFRESH, SECOND
from quarters.core.events import Event
from quarters.core.loop import run_loop
from quarters.core.messages import Message
from quarters.core.timers import Timers
from quarters.libraries.cmu_graphics.canvas import Canvas
from quarters.libraries.current import session

MOST_STEPS = 240  # a second
LONGEST_TAP = SECOND // 10
MOTION_EVERY = SECOND // 30
_MODIFIERS = {"shift": "shift", "ctrl": "control", "meta": "meta"}
_UNSEEN = ("shift", "alt", "meta", "lock")  # the last word of a key's name


class Window:
    def __init__(self) -> None:
        self.timers = Timers()
        self.canvas = Canvas()
        self.has_work: Callable[[], bool] = lambda: False  # for a step
        self.is_batching = False  # more events may follow before this frame is drawn
        self._on_event: Callable[[Any, Any], None]
        self._is_alive = self._is_stale = False
        self._interval = self._stepped_at = 0
        self._moved_at = -MOTION_EVERY
        self._motion: Event | None = None  # held back, since they come at most 30 times a second
        self._buttons: set[int] = set()
        self._keys: dict[str, str] = {}  # those that are down, with the name that they had then
        # A key counts as held for one step at least, or onKeyHold would miss a tap.
        self._fresh: set[str] = set()
        self._taps: list[Event] = []
        self._screens: list[str] = []

    # What the borrowed code calls

    def run(
        self,
        on_event: Callable[[Any, Any], None],
        width: int,
        height: int,
        is_resizable: bool,
        title: str,
        is_fullscreen: bool,
        has_pointer: bool,
        visible: bool,
    ) -> None:
        self._on_event, self._is_alive, self._stepped_at = on_event, True, session.clock.now
        self.open(width, height)
        session.decorate(title=str(title))
        self.show_pointer(has_pointer)
        self._send("redraw")
        run_loop(session, self)

    def open(self, width: int, height: int) -> None:
        screen = getattr(self.canvas, "screen", None)
        if not screen or (screen.width, screen.height) != (width, height):
            self.canvas.screen = session.picture.open_screen(width, height)
        self._is_stale = True

    def close(self) -> None:
        self._is_alive = False

    def change_screen(self, name: str) -> None:
        self._screens.append(name)

    def show_pointer(self, is_shown: bool) -> None:
        session.decorate(cursor="default" if is_shown else "none")

    def set_rate(self, steps: float) -> None:
        if steps > MOST_STEPS:
            notice = Message("Quarters makes at most {most} steps a second.", most=MOST_STEPS)
            session.say(notice)
        self._interval = round(SECOND / min(steps, MOST_STEPS)) if steps > 1e-9 else 0

    # What the event loop calls

    def is_alive(self) -> bool:
        return self._is_alive

    def is_animated(self) -> bool:
        return bool(
            self._motion or self._screens or self._taps or (self._interval and self.has_work())
        )

    def handle(self, event: Event) -> None:
        if event.kind == "quit":
            self.close()
        elif event.kind == "mouse move":
            self._motion = event
        elif event.kind in ("mouse down", "mouse up") and 1 <= event.number <= 3:
            self._send_motion()
            is_down, button = event.kind == "mouse down", event.number - 1
            (self._buttons.add if is_down else self._buttons.discard)(button)
            mouse = SimpleNamespace(x=event.x, y=event.y, button=button)
            self._send("mouse_press" if is_down else "mouse_release", mouse=mouse)
        elif event.kind == "key down":
            self._end_taps()
            self._send_key(event)
            self._fresh.add(event.key)
        elif event.kind == "key up":
            is_step_near = 0 < self._interval <= LONGEST_TAP and self.has_work()
            is_tap = event.key in self._fresh and is_step_near
            self._taps.append(event) if is_tap else self._send_key(event)

    def _end_taps(self) -> None:
        while self._taps:
            self._send_key(self._taps.pop(0))

    def draw_frame(self) -> None:
        now = session.clock.now
        if now - self._moved_at >= MOTION_EVERY:
            self._send_motion()
        # As in the original, steps that were missed while the program slept are not made up for.
        self._stepped_at = max(self._stepped_at, now - REFRESH - self._interval + 1)
        while self._is_alive and self._interval and self._stepped_at + self._interval <= now:
            self._stepped_at += self._interval
            has_work = self.has_work()
            self._send("step", changes=has_work)
            self._fresh.clear()
            self._end_taps()
            if session.clock.now - now > REFRESH:
                break
        if not self._interval:
            self._end_taps()
        # A thread or a timer of the program's may change shapes at any time.
        may_differ = session.threads.others or session.background_timers.next_due()
        if self._is_stale or may_differ or session.picture.hit_boxes is not None:
            self._send("redraw")
            self._is_stale = False

    def _send_key(self, event: Event) -> None:
        last_word = event.key.rpartition(" ")[2]
        if event.kind == "key down":
            is_sign = len(event.key) == len(event.text) == 1 and event.text.isprintable()
            name = event.text if is_sign else event.key.replace(" ", "")
            name = {"return": "enter", "ctrl": "control"}.get(last_word, name)
            self._keys[event.key] = name
        elif event.key in self._keys:
            name = self._keys.pop(event.key)
        else:
            return
        held = {key.rpartition(" ")[2] for key in self._keys}
        modifiers = [theirs for ours, theirs in _MODIFIERS.items() if ours in held]
        if last_word in _UNSEEN:
            self._send("modifiers_changed", modifiers=modifiers)
        else:
            kind = "key_press" if event.kind == "key down" else "key_release"
            self._send(kind, key=SimpleNamespace(key=name, modifiers=modifiers))

    def _send_motion(self) -> None:
        if event := self._motion:
            self._motion, self._moved_at = None, session.clock.now
            mouse = SimpleNamespace(x=event.x, y=event.y, buttons=sorted(self._buttons))
            self._send("mouse_drag" if self._buttons else "mouse_move", mouse=mouse)

    def _send(self, kind: str, changes: bool = True, **details: object) -> None:
        self._is_stale |= changes
        self.is_batching = kind in ("step", "mouse_move", "mouse_drag")
        self._on_event(SimpleNamespace(event_type=kind, **details), self)
        self.is_batching = False
        # A screen may hand on to another at once, and even to itself without end.
        screens, self._screens = self._screens, []
        for screen in screens:
            self._on_event(SimpleNamespace(event_type="set_active_screen", new_screen=screen), self)
            self._is_stale = True


window = Window()
