"""The part of `multiprocessing` with which programs play a sound that they can stop."""

from quarters.libraries.missing import missing_from
from quarters.libraries.standard.threading import Thread

__all__ = ["Process", "freeze_support"]
__getattr__ = missing_from("multiprocessing")


class Process(Thread):
    def terminate(self) -> None:
        if self._aside:
            self._aside.silence()

    kill = terminate


def freeze_support() -> None:
    """Only a program that was packed into an .exe needs it."""
