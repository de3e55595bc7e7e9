"""Tells the page about the files that a program writes, at once: Stop gives no warning."""

import os
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from quarters.hosts.browser.link import Link

LOOK_EVERY = 0.5  # seconds, for a file that stays open
_WRITES = os.O_WRONLY | os.O_RDWR
# The audit events that change a file, and how many of their first details are paths.
_CHANGES = {"open": 1, "os.remove": 1, "os.truncate": 1, "sqlite3.connect": 1, "os.rename": 2}


class WrittenFiles:
    def __init__(
        self, link: Link, folder: Path, files: Mapping[str, bytes], is_live: Callable[[], bool]
    ) -> None:
        """What a replay writes was kept when it was first played, and may be outdated by now."""
        self._is_live = is_live
        self._link = link
        self._folder = folder
        self._known = dict(files)
        self._touched: set[Path] = set()
        self._look_at = 0.0
        sys.addaudithook(self._notice)  # a hook cannot be removed, but a worker serves one run

    def report(self, at_once: bool = False) -> None:
        if not self._touched or not (at_once or time.monotonic() >= self._look_at):
            return
        self._look_at = time.monotonic() + LOOK_EVERY
        # A folder is among them when it was renamed.
        paths = {each for path in self._touched for each in (path, *path.rglob("*"))}
        now = {self._name(path): path.read_bytes() for path in paths if path.is_file()}
        changed = [name for name, data in now.items() if self._known.get(name) != data]
        missing = {self._name(path) for path in self._touched if not path.exists()}
        within = tuple(f"{name}/" for name in missing)
        gone = [name for name in self._known if name in missing or name.startswith(within)]
        for name in gone:
            del self._known[name]
        self._known.update(now)
        if (changed or gone) and self._is_live():
            self._link.post("files", [now[name] for name in changed], names=changed, gone=gone)

    def _name(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()

    def _notice(self, event: str, details: tuple[Any, ...]) -> None:
        if event not in _CHANGES or (event == "open" and not details[2] & _WRITES):
            return
        for name in details[: _CHANGES[event]]:
            if isinstance(name, str | bytes | os.PathLike):
                path = Path(os.path.abspath(os.fsdecode(name)))
                if path.is_relative_to(self._folder):
                    self._touched.add(path)
                    self._look_at = 0
