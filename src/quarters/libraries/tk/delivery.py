"""Hands an event to a widget's handlers, and calls the program's functions."""

import sys
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from quarters.core.clock import MILLISECOND
from quarters.core.session import places_from
from quarters.libraries.current import report, session
from quarters.libraries.tk.bindings import DOUBLE, SEEN, TRIPLE, Bindings, Event, EventType, Pattern
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.values import Closed

history: deque[Pattern] = deque(maxlen=12)  # of keys and clicks, for bindings such as <a><b>
clipboard: list[str] = []
registered: dict[str, Callable[..., Any]] = {}  # the functions that programs refer to by name


def call(handler: Callable[..., Any], *arguments: object) -> Any:
    """As on Tk, a game that is played goes on after an error in one of its handlers."""
    try:
        return handler(*arguments)
    except Closed:
        return None  # the loop ends by itself
    except Exception as error:
        if isinstance(error, SystemExit | MemoryError) or not session.settings.survives_handlers:
            raise
        own = desktop.roots and getattr(desktop.roots[0].public, "report_callback_exception", None)
        own(type(error), error, error.__traceback__) if own else report(error)
        return None


def command(given: Any, *arguments: object) -> Any:
    """Runs the value of an option such as `command`, which may be empty or a function's name."""
    if isinstance(given, tuple | list):
        given, arguments = given[0], (*given[1:], *arguments)
    if callable(given):
        return call(given, *arguments)
    if given == "":
        return ""
    from quarters.libraries.tk.interpreter import evaluate

    return call(evaluate, given, *arguments)


def suspect(symptom: str, *facts: object) -> None:
    """Those of tkinter/mistakes.py, which a program for turtle alone does not have."""
    if "tkinter" in session.libraries_used:
        session.suspect(symptom, *facts)


def programs_line() -> int:
    ours = suspect.__code__.co_filename.partition("libraries")[0]
    return next((at for file, at in places_from(sys._getframe()) if not file.startswith(ours)), 0)


def note_missing_handler(how: str) -> None:
    """The program has handed None over, which is what most functions give when they are called."""
    suspect("handler_was_called", how, programs_line())


def event_for(peer: Peer, kind: str, state: int = 0, **fields: Any) -> Event:
    known = EventType["VirtualEvent" if kind[0] == "<" else kind]
    now = session.clock.now // MILLISECOND
    return Event(
        **{"type": known, "widget": peer.public, "state": state & SEEN, "time": now, **fields}
    )


def run_handlers(
    bindings: Bindings, kind: str, event: Event, details: Sequence[str] = (), state: int = 0
) -> bool:
    """Whether one of them said "break"."""
    handlers = bindings.matching(kind, details, state, history)
    results = (call(handler, event) for handler in handlers)
    return any(isinstance(result, str) and result == "break" for result in results)


def deliver(
    peer: Peer, kind: str, details: Sequence[str] = (), state: int = 0, /, **fields: Any
) -> bool:
    """`details` are the names of the key or the button, best first. True if a handler ended it."""
    event = event_for(peer, kind, state, **fields)
    for inner in peer._inner_bindings(kind, event):
        if run_handlers(inner, kind, event, details, state):
            break
    for bindings in peer._tags():
        if not peer.exists and kind != "Destroy":
            return True
        if bindings is None:
            call(peer._behave, kind, event, 1 + bool(state & DOUBLE) + bool(state & TRIPLE))
        elif run_handlers(bindings, kind, event, details, state):
            return True
    return False
