"""Tells the page about the files that a program writes, at once: Stop gives no warning."""

import json
import os
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from quarters.hosts.browser.link import Link

LOOK_EVERY = 0.5  # seconds, for a file that stays open


class WrittenFiles:
    def __init__(
        self, link: Link, folder: Path, files: Mapping[str, bytes], is_live: Callable[[], bool]
    ) -> None:
        """What a replay writes was kept when it was first played, and may be outdated by now."""
        import quarters_worker  # a snapshot of Python must hold nothing of a worker's

        self._is_live = is_live
        self._link = link
        self._folder = folder
        self._known = dict(files)
        self._touched: set[Path] = set()
        self._look_at = 0.0
        self._news: Callable[[], str | None] = quarters_worker.noteTouched()

    def report(self, at_once: bool = False) -> None:
        if news := self._news():
            self._notice(json.loads(news))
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

    def _notice(self, names: list[str]) -> None:
        for name in names:
            path = Path(os.path.abspath(name))
            if path.is_relative_to(self._folder):
                self._touched.add(path)
                self._look_at = 0
