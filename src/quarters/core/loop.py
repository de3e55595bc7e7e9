"""The event loop of the libraries that call the program back, such as turtle and arcade."""

from collections.abc import Callable, Sequence
from typing import Protocol

from quarters.core.clock import REFRESH
from quarters.core.events import Event
from quarters.core.session import Session
from quarters.core.timers import Timers


class Application(Protocol):
    """What a library gives to `run_loop`, which then drives its timers, events and frames."""

    timers: Timers

    def is_alive(self) -> bool: ...

    def is_animated(self) -> bool:
        """Whether frames can change without input or a timer."""

    def handle(self, event: Event) -> None: ...

    def draw_frame(self) -> None: ...


def run_loop(
    session: Session,
    application: Application,
    period: Callable[[], int] = lambda: REFRESH,
    on_events: Callable[[Sequence[Event]], None] | None = None,
) -> None:
    """Run frames until the application ends. A timer that is due with a frame fires after it.

    `on_events` gets all of a frame's events at once, for a library whose handlers run loops too.
    """
    timers = application.timers
    frame_due = session.clock.now
    session.is_closed = False
    while application.is_alive():
        frame_due = max(frame_due + period(), session.clock.now)
        while (due := timers.next_due()) is not None and due < frame_due:
            session.sleep_until(due)
            timers.fire_next(not_before=session.clock.now)
            if not application.is_alive():
                break
        if not application.is_alive():
            break
        session.sleep_until(frame_due)
        events = session.take_events()
        if on_events:
            on_events(events)
        else:
            for event in events:
                application.handle(event)
        if application.is_alive():
            application.draw_frame()
            is_busy = (
                application.is_animated()
                or timers.next_due()
                or session.background_timers.next_due()
                or session.threads.is_any_due
            )
            session.end_frame(idle=not is_busy)
    session.is_closed = True
