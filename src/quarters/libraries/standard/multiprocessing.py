"""The part of `multiprocessing` that games use. A process is a thread that can be ended."""

from typing import Any

from quarters.libraries.current import import_module, session
from quarters.libraries.missing import missing_from

__all__ = ["Event", "Lock", "Process", "Queue", "cpu_count", "freeze_support"]
__getattr__ = missing_from("multiprocessing")
_threading: Any = import_module("threading")
Event, Lock, Queue = _threading.Event, _threading.Lock, import_module("queue").Queue


class Process(_threading.Thread):  # type: ignore[misc]
    def terminate(self) -> None:
        for thread in session.threads.others:
            if thread.ident == self.ident:
                session.threads.cancel(thread)

    kill = terminate


def cpu_count() -> int:
    return 2


def freeze_support() -> None:
    """Only a program that was packed into an .exe needs it."""
