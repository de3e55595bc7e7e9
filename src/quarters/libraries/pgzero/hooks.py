"""What Pygame Zero's own modules call where borrow-code.py has altered them."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from quarters.core.program_files.finding import as_stored
from quarters.libraries.current import report, session
from quarters.libraries.pygame.events import queue


def rest(clock: Any) -> None:
    """A pass that draws nothing is a frame too, or a still picture could not be stepped."""
    is_busy = (
        clock.events
        or clock._each_tick
        or queue.timers.next_due()
        or session.background_timers.next_due()
        or session.threads.is_any_due
    )
    session.end_frame(idle=not is_busy)


def is_there(test: Callable[[Path], bool], path: str) -> bool:
    """As on Windows, where most of these programs are written: "ship" finds Ship.PNG."""
    found = as_stored(Path(path.replace("\\", "/")))
    return found is not None and test(found)


def report_error() -> None:
    """The clock goes on after an error in a function that it has called."""
    if error := sys.exception():
        report(error)


def note_spelling(found: str, meant: str) -> None:
    session.suspect("misspelt_hook", found, meant)


def note_lost_call(description: str) -> None:
    """The clock holds its functions weakly. That a dead object's method is dropped is meant."""
    if description.startswith(("<function", "functools.partial")):
        name = description.partition(" at 0x")[0].rpartition(".")[2].rpartition(" ")[2]
        session.suspect("lost_call", "partial" if description[0] == "f" else name)
