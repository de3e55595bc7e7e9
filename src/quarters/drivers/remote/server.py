"""The checks' side of a Python that serves games, and the limits that it holds them to."""

import json
import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, NoReturn, Protocol

from quarters.core.messages import InputError, Message
from quarters.drivers.game import ProgramError
from quarters.drivers.remote.values import decode_error
from quarters.project.installed import is_installed
from quarters.project.project import Project
from quarters.runtime.limits.allowance import WORK_A_SECOND, Limits


class LostError(ProgramError):
    """The program's Python is gone. Unless the program itself broke it, nothing can be judged."""

    def __init__(self, reason: str, is_programs_fault: bool = False) -> None:
        super().__init__(reason)
        self.is_programs_fault = is_programs_fault


class Channel(Protocol):
    """The way to a Python that holds one program: the sandbox, or a second worker of the page."""

    def exchange(self, game: int, request: bytes) -> bytes:
        """The reply. It raises `LostError`, and starts a new Python for the next game."""

    def release(self, game: int) -> None:
        """Nothing more will be asked about this game."""

    def picture(self, size: tuple[int, int], rgba: bytes) -> Any:
        """What `Game.screenshot` gives here."""


class GameServer:
    """Sends requests to the program's Python, and counts the work that it does for them.

    Without limits, only each game's own timeout ends it.
    """

    def __init__(
        self, channel: Channel, project: Project, language: str, limits: Limits | None = None
    ) -> None:
        self.channel, self.project, self.language = channel, project, language
        self.limits = limits or Limits(seconds=math.inf)
        self.numbers = count()
        self.missing_modules: set[str] = set()
        self._why_lost = ""
        self.renew()

    def renew(self) -> None:
        """Allows the full amount of work again."""
        self._work_left = self.limits.seconds * WORK_A_SECOND

    def why_spent(self) -> str:
        """Empty while a further check can begin."""
        is_spent = self._work_left <= 0
        return self._why_lost or self.limits.time_was_up().text(self.language) * is_spent

    def request(self, game: int, kind: str, **details: object) -> dict[str, Any]:
        """The reply. Nothing in it is to be trusted, so read it within `reading`."""
        limits = {**vars(self.limits), "work": self._work_left}
        request = {"kind": kind, "game": game, "limits": limits, **details}
        try:
            data = self.channel.exchange(game, json.dumps(request).encode())
        except LostError as error:
            self._why_lost = "" if error.is_programs_fault else str(error)
            raise
        with self.reading():
            reply: dict[str, Any] = json.loads(data)
            self._work_left -= max(0, int(reply["work"]))
            sys.stderr.write(printable(reply["said"]))
            if str(reply.get("missing")).isidentifier() and "missing" in reply:
                self.missing_modules.add(reply["missing"])
        return reply

    def raise_error_in(self, reply: dict[str, Any]) -> NoReturn:
        with self.reading():
            how, text, original = reply["error"]
            text, error = str(text), decode_error(original)
        if how == "input":
            raise InputError(Message.verbatim(text))
        if how == "program" or not isinstance(error, Exception):
            raise ProgramError(text) from error
        raise error

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError) as error:
            raise LostError(garbled().text(self.language)) from error


def package_advice(modules: set[str]) -> list[Message]:
    """For the modules that a program missed in the sandbox, and would find outside it."""
    return [
        Message(
            "The program needs {name}, which the sandbox lacks. If you trust it, give --trusted.",
            name=name,
        )
        for name in sorted(modules)
        if name.isidentifier() and is_installed(name)
    ]


def garbled() -> Message:
    return Message("The program's Python has sent something that makes no sense.")


def printable(text: str, kept: str = "\n\t") -> str:
    """A program's text must not steer the terminal."""
    return "".join(sign if sign.isprintable() or sign in kept else " " for sign in str(text))
