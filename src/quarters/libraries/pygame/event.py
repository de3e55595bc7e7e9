"""pygame.event."""

from collections import deque
from typing import Any

from quarters.core import events
from quarters.core.clock import MILLISECOND
from quarters.core.timers import Timers
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.keycodes import code_of, modifiers_of

__getattr__ = missing_from("pygame.event")

MOST_QUEUED = 65535  # as in SDL
timers = Timers()


class Event:
    def __init__(self, type: int, attributes: dict[str, Any] | None = None, /, **more: Any) -> None:
        self.type = type
        vars(self).update(attributes or {}, **more)

    @property
    def dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "type"}

    def __bool__(self) -> bool:
        return self.type != VALUES["NOEVENT"]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<Event({self.type} {self.dict})>"


EventType = Event
_queue: deque[Event] = deque(maxlen=MOST_QUEUED)


def _translate(event: events.Event, pointer: tuple[int, int]) -> list[Event]:
    place = (event.x, event.y)
    match event.kind:
        case "quit":
            return [Event(VALUES["QUIT"])]
        case "key down" | "key up":
            kind = VALUES["KEYDOWN" if event.kind == "key down" else "KEYUP"]
            held = modifiers_of(session.input.held())
            return [Event(kind, key=code_of(event.key), unicode=event.text, mod=held)]
        case "mouse down" | "mouse up":
            kind = VALUES["MOUSEBUTTONDOWN" if event.kind == "mouse down" else "MOUSEBUTTONUP"]
            return [Event(kind, pos=place, button=event.number)]
        case "mouse move":
            moved = (event.x - pointer[0], event.y - pointer[1])
            buttons = tuple(int(button in session.input.buttons) for button in (1, 2, 3))
            return [Event(VALUES["MOUSEMOTION"], pos=place, rel=moved, buttons=buttons)]
        case "wheel":
            return [Event(VALUES["MOUSEWHEEL"], x=0, y=event.number, flipped=False)]
    return []


def pump() -> None:
    pointer = session.input.pointer
    for event in session.poll():
        _queue.extend(_translate(event, pointer))
        if event.kind.startswith("mouse"):
            pointer = (event.x, event.y)
    timers.fire_due(session.clock.now)


def _is_among(event: Event, types: Any) -> bool:
    return bool(event.type == types if isinstance(types, int) else event.type in types)


def get(eventtype: Any = None, pump: bool = True, exclude: Any = ()) -> list[Event]:
    if pump:
        _pump()
    taken: list[Event] = []
    for _ in range(len(_queue)):
        event = _queue.popleft()
        wanted = eventtype is None or _is_among(event, eventtype)
        (taken if wanted and not _is_among(event, exclude or ()) else _queue).append(event)
    return taken


_pump = pump


def poll() -> Event:
    pump()
    return _queue.popleft() if _queue else Event(VALUES["NOEVENT"])


def wait(timeout: int = 0) -> Event:
    """The picture stands while the program waits, so frames go on."""
    deadline = session.clock.now + timeout * MILLISECOND
    while not (event := poll()) and not (timeout and session.clock.now >= deadline):
        session.end_frame(idle=not timeout and timers.next_due() is None)
    return event


def peek(eventtype: Any = None, pump: bool = True) -> bool:
    if pump:
        _pump()
    return any(eventtype is None or _is_among(event, eventtype) for event in _queue)


def clear(eventtype: Any = None, pump: bool = True) -> None:
    get(eventtype, pump)


def post(event: Event) -> bool:
    if not isinstance(event, Event):
        raise TypeError("argument must be an Event object")
    _queue.append(event)
    return True
