"""Tk's event loop: its frames, its timers, and what it does when the program is idle."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from quarters.core import events
from quarters.core.clock import MILLISECOND, REFRESH, ticks
from quarters.core.loop import run_loop
from quarters.core.threads import Thread
from quarters.core.timers import Timer, Timers
from quarters.libraries.current import session
from quarters.libraries.tk import controls
from quarters.libraries.tk.bindings import bound_kinds
from quarters.libraries.tk.delivery import call, deliver
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.routing import router

# Without animation delays, drawing would take no time at all and never show a frame.
UPDATE_COST = MILLISECOND // 10
MOST_ROUNDS = 20  # of layout in one go. Handlers that resize each other may never come to rest.
_OF_THE_PLAYER = {"KeyPress", "KeyRelease", "ButtonPress", "ButtonRelease", "Motion", "MouseWheel"}


class Application:
    def __init__(self) -> None:
        self.timers = Timers()
        self.asked_to_update = False  # by turtle's update()
        self.has_been_asked = False
        self.is_quitting = False
        self.afters: dict[str, Timer] = {}
        self.on_reply: list[Callable[[str], object]] = []  # of each open dialog
        self._idlers: list[str] = []
        self._waiting: deque[events.Event] = deque()
        self._after_count = 0
        self._show_is_owed = False
        self._is_set_up = False
        self._looping: Thread | None = None
        self._awaited: list[Callable[[], object]] = []  # what ends each loop that is running

    # Timers

    def after(self, milliseconds: float, action: Callable[..., object], *args: Any) -> str:
        self._after_count += 1
        name = f"after#{self._after_count}"

        def fire() -> None:
            del self.afters[name]
            call(action, *args)

        delay = max(ticks(milliseconds / 1000), MILLISECOND)
        self.afters[name] = self.timers.add(session.clock.now + delay, fire)
        return name

    def after_idle(self, action: Callable[..., object], *args: Any) -> str:
        name = self.after(0, action, *args)
        self._idlers = [*filter(self.afters.__contains__, self._idlers), name]
        return name

    def cancel(self, name: str) -> None:
        if timer := self.afters.pop(name, None):
            timer.active = False

    def cancel_all(self) -> None:
        for name in list(self.afters):
            self.cancel(name)

    # Input

    def handle(self, event: events.Event) -> None:
        self.handle_all([event])

    def handle_all(self, batch: Sequence[events.Event]) -> None:
        """A handler may animate or open a dialog. The older events still come first then."""
        self._waiting += batch
        self._work_off()

    def _work_off(self) -> None:
        while self._waiting and desktop.roots:
            self.settle()
            if self._waiting and desktop.roots:
                event = self._waiting.popleft()
                meaning = session.on_meaning and controls.meaning_of(event)
                try:
                    self.dispatch(event)
                finally:
                    if meaning and session.on_meaning:
                        session.on_meaning(event, meaning())

    def dispatch(self, event: events.Event) -> None:
        if event.kind == "quit":
            for window in [each for each in reversed(desktop.stacked) if each.is_dialog]:
                window._close()
            if desktop.roots:
                (desktop.main if desktop.main in desktop.windows else desktop.roots[0])._close()
        elif event.kind == "entry" and event.number < 0 and self.on_reply:
            self.on_reply[-1](event.text)
        elif event.kind in ("button", "entry", "fill"):
            controls.use(event, self.settle)
        else:
            router.route(event)

    # Frames

    def settle(self) -> None:
        """Lays the widgets out, and tells the program what that has changed."""
        for _ in range(MOST_ROUNDS):
            if not (layout.stale or layout.news or layout.when_idle or layout.has_moved):
                return
            layout.settle()
            desktop.look()
            for _ in range(len(layout.news)):
                if layout.news:  # a handler's update() may have sent the rest
                    peer, kind = layout.news.popleft()
                    place = {"x": peer.x, "y": peer.y, "width": peer.width, "height": peer.height}
                    deliver(peer, kind, **(place if kind in ("Configure", "Expose") else {}))
            actions, layout.when_idle = layout.when_idle, {}
            for action in actions:
                action()

    def update(self) -> None:
        """Tk's own. Where turtle's update() makes the frames, this only takes in input."""
        self.update_idle()
        if self.has_been_asked:
            session.now()
            self._catch_up()
        else:
            self.refresh()

    def update_idle(self) -> None:
        idlers, self._idlers = self._idlers, []
        for timer in filter(None, map(self.afters.get, idlers)):
            timer.active = False
            timer.action()
        self.settle()
        self.update_picture()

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
        self.handle_all(session.take_events())
        self.timers.fire_due(session.clock.now)

    def draw_frame(self) -> None:
        self._show_is_owed = False
        self.settle()
        desktop.draw()

    def show_if_owed(self) -> None:
        if self._show_is_owed:
            self._show_is_owed = False
            layout.settle()
            desktop.draw()
            if desktop.view:
                session.picture.show()

    # Loops

    def is_alive(self) -> bool:
        """A hidden window that is there for dialogs keeps no program alive."""
        is_wanted = any(each.status != "withdrawn" for each in desktop.windows)
        is_due = self.timers.next_due() is not None
        return bool(desktop.roots) and (is_wanted or is_due) and not self._awaited[-1]()

    def is_animated(self) -> bool:
        return False

    def mainloop(self, n: int = 0) -> None:
        self.is_quitting = False
        self._loop_until(lambda: self.is_quitting)
        self.is_quitting &= not self._awaited  # quit() ends only the innermost loop

    def wait_until(self, is_done: Callable[[], object]) -> None:
        if self._is_aside():
            while desktop.roots and not is_done():
                session.sleep_until(session.clock.now + REFRESH)
        else:
            self._loop_until(is_done)
            session.is_closed = not desktop.roots

    def _loop_until(self, is_done: Callable[[], object]) -> None:
        self._is_set_up = True
        earlier, self._looping = self._looping, session.threads.current
        self._awaited.append(is_done)
        try:
            self.settle()
            run_loop(
                session, self, on_events=self.handle_all if session.settings.edition > 2 else None
            )
        finally:
            self._looping = earlier
            self._awaited.pop()

    def outlive_program(self) -> None:
        """As in IDLE, a window in which something can still happen needs no mainloop()."""
        has_controls = any(each._takes_focus() or each._caption() for each in desktop.each_widget())
        is_due = self.timers.next_due() or session.background_timers.next_due()
        is_drawn_on = session.threads.is_any_due and any(w.children for w in desktop.windows)
        has_handlers = not bound_kinds.isdisjoint(_OF_THE_PLAYER)
        if not self.is_quitting and (has_handlers or has_controls or is_due or is_drawn_on):
            self.mainloop()
        self.update_picture()


application = Application()
session.on_rest.append(application.show_if_owed)
session.after_main.append(application.outlive_program)
session.painted_controls = controls.listed
