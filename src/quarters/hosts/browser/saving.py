"""Tells the page about the files that a program writes, at once: Stop gives no warning."""

import os
import sys
import time
from pathlib import Path
from typing import Any

from quarters.hosts.browser.link import Link

LOOK_EVERY = 0.5  # seconds, for a file that stays open


class WrittenFiles:
    def __init__(self, link: Link, folder: Path) -> None:
        self._link = link
        self._folder = folder
        self._known = self._look()
        self._look_at: float | None = None  # None until something is opened for writing
        sys.addaudithook(self._notice)  # a hook cannot be removed, but a worker serves one run

    def report(self, at_once: bool = False) -> None:
        if self._look_at is None or not (at_once or time.monotonic() >= self._look_at):
            return
        self._look_at = time.monotonic() + LOOK_EVERY
        before, self._known = self._known, self._look()
        changed = [name for name, data in self._known.items() if before.get(name) != data]
        if changed:
            self._link.post("files", [self._known[name] for name in changed], names=changed)

    def _notice(self, event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR):
            self._look_at = 0

    def _look(self) -> dict[str, bytes]:
        paths = (path for path in self._folder.rglob("*") if path.is_file())
        return {path.relative_to(self._folder).as_posix(): path.read_bytes() for path in paths}
