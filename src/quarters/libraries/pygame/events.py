"""pygame's events, their queue, and how the player's input becomes them."""

from collections import deque
from typing import Any

from quarters.core import events
from quarters.core.clock import MILLISECOND
from quarters.core.timers import Timer, Timers
from quarters.libraries.current import session
from quarters.libraries.pygame.base import on_quit, video
from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.keycodes import code_of, modifiers_of, scancode_of

MOST_QUEUED = 65535  # as in SDL
# What a new window brings.
OPENING: dict[str, dict[str, int]] = {
    "ACTIVEEVENT": {"gain": 1, "state": 2},
    "WINDOWSHOWN": {}, "WINDOWFOCUSGAINED": {}, "VIDEOEXPOSE": {}, "WINDOWEXPOSED": {},
}  # fmt: skip
_WORDS = (
    "Active Event Key Down Up Mouse Motion Button Wheel Joy Axis Ball Hat Device Added Removed "
    "Quit Video Resize Expose Text Input Editing Window Shown Hidden Exposed Moved Resized Size "
    "Changed Minimized Maximized Restored Enter Leave Focus Gained Lost Close Finger Drop File No"
)
_TYPES = (
    "NOEVENT", "QUIT", "ACTIVEEVENT", "KEYDOWN", "KEYUP", "MOUSE", "JOY", "VIDEO", "TEXT", "WINDOW",
    "FINGER", "DROPFILE",
)  # fmt: skip


def event_name(type: int, /) -> str:
    if VALUES["USEREVENT"] <= type < VALUES["NUMEVENTS"]:
        return "UserEvent"
    for name, value in VALUES.items():
        if value == type and name.startswith(_TYPES) and "_" not in name:
            for word in sorted(_WORDS.split(), key=len, reverse=True):
                name = name.replace(word.upper(), word)
            return name
    return "Unknown"


class Event:
    __slots__ = ("__dict__", "type")

    def __init__(self, type: int, attributes: Any = None, /, **more: Any) -> None:
        if not 0 <= type < VALUES["NUMEVENTS"]:
            raise ValueError("event type out of range")
        self.type = type
        if attributes is not None:
            self.__dict__ = attributes
        self.__dict__.update(more)

    @property
    def dict(self) -> dict[str, Any]:
        return self.__dict__

    def __bool__(self) -> bool:
        return self.type != VALUES["NOEVENT"]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.type, self.dict) == (other.type, other.dict)

    def __repr__(self) -> str:
        return f"<Event({self.type}-{event_name(self.type)} {self.dict})>"


class Queue:
    def __init__(self) -> None:
        self.waiting: deque[Event] = deque(maxlen=MOST_QUEUED)
        self.timers = Timers()
        self.blocked: set[int] = set()
        self.repeat = (0, 0)  # the delay and the interval, in milliseconds
        self.takes_text = True
        self.latest: list[events.Event] = []  # what the last pump brought
        self.moved = (0, 0)  # since `mouse.get_rel`
        self._pointer: tuple[int, int] | None = None
        self._repeating: tuple[str, Timer] | None = None

    def reset(self) -> None:
        self.waiting.clear()
        self.repeat = (0, 0)
        if self._repeating:
            self._repeating[1].active = False

    def post(self, event: Event) -> bool:
        if event.type not in self.blocked:
            self.waiting.append(event)
        return event.type not in self.blocked

    def add(self, kind: str, /, **attributes: Any) -> None:
        self.post(Event(VALUES[kind], attributes, window=None))

    def pump(self) -> None:
        self.latest = list(session.poll())
        for event in self.latest:
            if event.kind.startswith("key"):
                self._key(event)
            elif event.kind.startswith(("mouse", "wheel")):
                self._mouse(event)
            elif event.kind == "quit":
                self.post(Event(VALUES["QUIT"]))
        self.timers.fire_due(session.clock.now)

    def _key(self, event: events.Event) -> None:
        code = code_of(event.key)

        def tell(kind: str) -> None:
            held = modifiers_of(session.input.held())
            self.add(kind, unicode=event.text, key=code, mod=held, scancode=scancode_of(code))

        if event.kind != "key repeat":
            if self._repeating and (event.kind == "key down" or self._repeating[0] == event.key):
                self._repeating[1].active = False
            tell("KEYDOWN" if event.kind == "key down" else "KEYUP")
        if event.kind == "key down" and self.repeat[0]:
            delay, interval = (each * MILLISECOND for each in self.repeat)
            timer = self.timers.add(session.clock.now + delay, lambda: tell("KEYDOWN"), interval)
            self._repeating = event.key, timer
        if event.kind != "key up" and self.takes_text and event.text and event.text.isprintable():
            self.add("TEXTINPUT", text=event.text)

    def _mouse(self, event: events.Event) -> None:
        place, steps = (event.x, event.y), event.number
        if event.kind == "mouse move":
            (x, y), self._pointer = self._pointer or place, place
            moved = event.x - x, event.y - y
            self.moved = self.moved[0] + moved[0], self.moved[1] + moved[1]
            buttons = tuple(int(button in session.input.buttons) for button in (1, 2, 3))
            self.add("MOUSEMOTION", pos=place, rel=moved, buttons=buttons, touch=False)
        elif event.kind != "wheel":
            kind = "MOUSEBUTTONDOWN" if event.kind == "mouse down" else "MOUSEBUTTONUP"
            self.add(kind, pos=place, button=event.number, clicks=1, touch=False)
        elif steps:
            # As in pygame 1, the wheel is also the buttons 4 and 5.
            for kind in ("MOUSEBUTTONDOWN", "MOUSEBUTTONUP"):
                self.add(kind, pos=place, button=4 if steps > 0 else 5, clicks=1, touch=False)
            precise = {"precise_x": 0.0, "precise_y": float(steps)}
            self.add("MOUSEWHEEL", flipped=False, x=0, y=steps, **precise, touch=False)


queue = Queue()
video.on_quit.append(queue.reset)
on_quit.append(queue.blocked.clear)
