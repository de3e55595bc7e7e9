"""What a suite is."""

import sys
from collections.abc import Callable, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from suites import player


@dataclass(frozen=True)
class Suite:
    name: str
    library: str  # the section of docs/compatibility.md that reports on it
    title: str
    find: Callable[[], Mapping[str, Path]]  # its programs by name
    sample: tuple[str, ...] = ()  # these run on every change
    page_sample: tuple[str, ...] = ()  # and these in Chromium
    settings: Mapping[str, object] = field(default_factory=dict)  # of quarters.core.settings
    importable: Path | None = None  # a folder of packages that count as installed
    oracle: Path | None = None  # a folder with the real library, if Python has no other
    prelude: str = ""  # Python that runs before a program on the real library
    share: float = 1.0  # of its programs must pass

    @contextmanager
    def installed(self):
        before = sys.path[:]
        sys.path += [str(self.importable)] if self.importable else []
        try:
            yield
        finally:
            sys.path[:] = before

    def play(self, name, **options):
        with self.installed():
            return player.play(self.find()[name], **self.settings, **options)


def programs_in(folder, *, but=(), holding=""):
    """The folder's Python files by their stems."""
    assert folder.is_dir(), f"{folder} is missing. scripts/check.py installs it."
    return {
        path.stem: path
        for path in sorted(folder.glob("[!_]*.py"))
        if path.stem not in but and holding.encode() in path.read_bytes()
    }
