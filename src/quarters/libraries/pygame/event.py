"""pygame.event."""

from itertools import count
from typing import Any

from quarters.core.clock import MILLISECOND
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import error, require_video
from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.events import OPENING, queue
from quarters.libraries.pygame.events import Event as Event
from quarters.libraries.pygame.events import event_name as event_name
from quarters.libraries.reach import no_effect

__getattr__ = missing_from("pygame.event")

EventType = Event
_custom_types = count(VALUES["USEREVENT"] + 1)
_is_grabbed = False
_OF_OPENING = {VALUES[name] for name in OPENING}


def pump() -> None:
    require_video()
    queue.pump()


def _types(types: Any) -> Any:
    """One type, several, or with None all."""
    if types is None:
        return range(VALUES["NUMEVENTS"])
    return (types,) if isinstance(types, int) else tuple(types)


def get(eventtype: Any = None, pump: bool = True, exclude: Any = None) -> list[Event]:
    if eventtype is not None and exclude is not None:
        raise error("Invalid combination of excluded and included event type")
    require_video()
    if pump:
        queue.pump()
    wanted, unwanted = _types(eventtype), _types(() if exclude is None else exclude)
    taken: list[Event] = []
    for _ in range(len(queue.waiting)):
        event = queue.waiting.popleft()
        is_taken = event.type in wanted and event.type not in unwanted
        (taken if is_taken else queue.waiting).append(event)
    return taken


def poll() -> Event:
    """Without the window's opening: a loop that polls once a frame would get its keys late."""
    while (event := _next()).type in _OF_OPENING:
        pass
    return event


def _next() -> Event:
    pump()
    return queue.waiting.popleft() if queue.waiting else Event(VALUES["NOEVENT"])


def wait(timeout: int = 0) -> Event:
    """The picture stands while the program waits, so frames go on."""
    deadline = session.clock.now + timeout * MILLISECOND
    while not (event := _next()) and not (timeout and session.clock.now >= deadline):
        session.end_frame(idle=not timeout and queue.timers.next_due() is None)
    return event


def peek(eventtype: Any = None, pump: bool = True) -> bool:
    require_video()
    if pump:
        queue.pump()
    wanted = _types(eventtype)
    return any(event.type in wanted for event in queue.waiting)


def clear(eventtype: Any = None, pump: bool = True) -> None:
    get(eventtype, pump)


def post(event: Event, /) -> bool:
    if not isinstance(event, Event):
        raise TypeError("argument must be an Event object")
    return queue.post(event)


def custom_type() -> int:
    return next(_custom_types)


def set_blocked(type: Any, /) -> None:
    queue.blocked.update(_types(type))
    get(type, pump=False)


def set_allowed(type: Any, /) -> None:
    queue.blocked.difference_update(_types(type))


def get_blocked(type: Any, /) -> bool:
    return not queue.blocked.isdisjoint(_types(type))


def set_grab(grab: bool, /) -> None:
    global _is_grabbed
    _is_grabbed = bool(grab)
    if grab:
        no_effect("pygame.event.set_grab")


def get_grab() -> bool:
    return _is_grabbed
