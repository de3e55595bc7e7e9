"""Tk's event loop: its frames, its timers, and the way of each event to its handlers."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from quarters.core import events
from quarters.core.clock import MILLISECOND, REFRESH, ticks
from quarters.core.loop import run_loop
from quarters.core.threads import Thread
from quarters.core.timers import Timer, Timers
from quarters.libraries.current import report, session
from quarters.libraries.key_codes import KEY_CODES
from quarters.libraries.tkinter.bindings import Bindings, Event, symbols_of
from quarters.libraries.tkinter.values import TclError

if TYPE_CHECKING:
    from quarters.libraries.tkinter.canvas import Canvas
    from quarters.libraries.tkinter.controls import Control
    from quarters.libraries.tkinter.widgets import Tk, Widget

# Without animation delays, drawing would take no time at all and never show a frame.
UPDATE_COST = MILLISECOND // 10
DOUBLE_CLICK = 500 * MILLISECOND
_MODIFIERS = {"shift": "Shift", "ctrl": "Control", "alt": "Alt", "meta": "Meta"}
_STATE = {"Shift": 1, "Control": 4, "Alt": 8, "B1": 256, "B2": 512, "B3": 1024}
_KINDS = {
    "key down": "KeyPress", "key repeat": "KeyPress", "key up": "KeyRelease",
    "mouse down": "ButtonPress", "mouse up": "ButtonRelease", "mouse move": "Motion",
    "wheel": "MouseWheel",
}  # fmt: skip


class Closed(TclError, SystemExit):
    """A program that draws on after closing its window is over, unless it catches this."""


class Application:
    def __init__(self) -> None:
        self.timers = Timers()
        self.roots: list[Tk] = []
        self.canvas: Canvas | None = None
        self.controls: list[Control] = []
        self.focus: Widget | None = None
        self.bindings = Bindings()  # of all widgets
        self.asked_to_update = False
        self.is_quitting = False
        self._waiting: deque[events.Event] = deque()
        self._held: set[str] = set()
        self._symbols: dict[str, list[str]] = {}  # a key comes up under the name that it went down
        self._last_click = (events.Event("quit"), 0)
        self._afters: dict[str, Timer] = {}
        self._after_count = 0
        self._show_is_owed = False
        self._is_set_up = False
        self._looping: Thread | None = None
        self.has_been_asked = False

    def call(self, handler: Callable[..., object], *arguments: object) -> object:
        """As on Tk, a game that is played goes on after an error in one of its handlers."""
        try:
            return handler(*arguments)
        except Exception as error:
            if (
                isinstance(error, SystemExit | MemoryError)
                or not session.settings.survives_handlers
            ):
                raise
            own = self.roots and getattr(self.roots[0], "report_callback_exception", None)
            own(type(error), error, error.__traceback__) if own else report(error)
            return None

    # Timers

    def after(
        self, milliseconds: float, action: Callable[..., object] | None, *args: Any
    ) -> str | None:
        delay = ticks(float(milliseconds) / 1000)
        if action is None:
            if delay > 0:
                session.sleep_until(session.clock.now + delay)
            return None
        self._after_count += 1
        name = f"after#{self._after_count}"

        def fire() -> None:
            del self._afters[name]
            self.call(action, *args)

        self._afters[name] = self.timers.add(session.clock.now + max(delay, MILLISECOND), fire)
        return name

    def cancel(self, name: str) -> None:
        if timer := self._afters.pop(name, None):
            timer.active = False

    def cancel_all(self) -> None:
        for name in list(self._afters):
            self.cancel(name)

    # Input

    def handle(self, event: events.Event) -> None:
        """A handler may animate, and so take in newer events. The older ones still come first."""
        self._waiting.append(event)
        self._work_off()

    def _work_off(self) -> None:
        while self._waiting and self.roots:
            event = self._waiting.popleft()
            if event.kind == "quit":
                self.call(self.roots[0]._on_close)
            elif event.kind in ("button", "entry"):
                for at, control in enumerate(self.controls[:]):
                    self.call(control._handle, event, at)
            else:
                self._dispatch(event)

    def _dispatch(self, event: events.Event) -> None:
        kind = _KINDS[event.kind]
        is_key = kind.startswith("Key")
        x, y = session.input.pointer if is_key else (event.x, event.y)
        state = sum(bit for name, bit in _STATE.items() if name in self._held)
        now = session.clock.now // MILLISECOND
        seen = Event(kind, x, y, x, y, char=event.text, state=state, time=now)
        held, details = self._held.copy(), []
        if is_key:
            if event.kind == "key down" or event.key not in self._symbols:
                self._symbols[event.key] = symbols_of(event.key, event.text, "Shift" in held)
            details = self._symbols[event.key]
            seen.keysym, seen.keycode = details[0], KEY_CODES.get(event.key, 0)
            self._hold(_MODIFIERS.get(event.key.partition(" ")[2], ""), kind == "KeyPress")
        elif kind == "MouseWheel":
            seen.delta = 120 * event.number
        elif kind != "Motion":
            seen.num, details = event.number, [str(event.number)]
            self._hold(f"B{event.number}", kind == "ButtonPress")
            if kind == "ButtonPress" and self._is_second_click(event):
                held.add("Double")
        seen.widget = widget = (self.focus if is_key else self.canvas) or self.roots[0]
        try:
            for bindings in (*widget._bindings_for(seen), self.bindings):
                handlers = bindings.matching(kind, details, held)
                if "break" in [self.call(handler, seen) for handler in handlers]:
                    break
        except LookupError as error:
            if is_key:
                raise
            report(error)  # a click beside the board, which Tk lets a game survive

    def _hold(self, modifier: str, is_down: bool) -> None:
        (self._held.add if is_down else self._held.discard)(modifier)

    def _is_second_click(self, event: events.Event) -> bool:
        (last, then), self._last_click = self._last_click, (event, session.clock.now)
        is_near = abs(last.x - event.x) + abs(last.y - event.y) < 8
        return last.number == event.number and is_near and session.clock.now - then < DOUBLE_CLICK

    def show_controls(self) -> None:
        session.decorate(controls=tuple(control._shown() for control in self.controls))

    # Frames

    def update(self) -> None:
        """Tk's own. Where turtle's update() makes the frames, this only takes in input."""
        if self.has_been_asked:
            self._show_is_owed = True
            session.now()
            self._catch_up()
        else:
            self.refresh()

    def update_picture(self) -> None:
        self._show_is_owed = True

    def refresh(self) -> None:
        """The program's first update() ends the set-up, and each later one a frame. The updates
        that turtle.py makes as it animates end a frame once a display's refresh has passed."""
        asked, self.asked_to_update = self.asked_to_update, False
        self.has_been_asked |= asked
        if self._is_aside():
            session.sleep_until(session.clock.now + (session.frame_cost if asked else UPDATE_COST))
            return
        if not asked:
            session.spend(UPDATE_COST)
            if session.clock.now - session.frame_ended_at < REFRESH:
                self._show_is_owed = True
                return
        self.draw_frame()
        if asked and not self._is_set_up:
            self._is_set_up = True
            session.picture.show()
        else:
            session.end_frame()
        self._catch_up()

    def _is_aside(self) -> bool:
        """While the main loop runs, no other thread makes frames or calls handlers."""
        return self._looping not in (None, session.threads.current)

    def _catch_up(self) -> None:
        if self._is_aside():
            return
        self._waiting += session.take_events()
        self._work_off()
        self.timers.fire_due(session.clock.now)

    def draw_frame(self) -> None:
        self._show_is_owed = False
        if self.canvas:
            self.canvas._draw()

    def is_alive(self) -> bool:
        return not self.is_quitting and any(root._is_wanted() for root in self.roots)

    def is_animated(self) -> bool:
        return False

    def mainloop(self, n: int = 0) -> None:
        self._is_set_up, self.is_quitting = True, False
        earlier, self._looping = self._looping, session.threads.current
        try:
            run_loop(session, self)
        finally:
            self._looping = earlier

    def show_if_owed(self) -> None:
        if self._show_is_owed and self.canvas:
            self.draw_frame()
            session.picture.show()

    def outlive_program(self) -> None:
        widgets = [*self.roots, *filter(None, [self.canvas])]
        has_handlers = self.bindings or any(widget._has_handlers() for widget in widgets)
        is_due = self.timers.next_due() or session.background_timers.next_due()
        is_drawn_on = self.canvas and session.threads.is_any_due
        if not self.is_quitting and (has_handlers or self.controls or is_due or is_drawn_on):
            self.mainloop()
        self.update_picture()


application = Application()
session.on_rest.append(application.show_if_owed)
session.after_main.append(application.outlive_program)
