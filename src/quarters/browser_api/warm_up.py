"""Small programs that do what most do at their start, so that a snapshot holds it all compiled."""

import base64
from collections.abc import Sequence

from quarters.core.library_table import WARM_UPS
from quarters.core.settings import Settings
from quarters.hosts.headless import HeadlessHost
from quarters.project.project import Project
from quarters.project.touch_keys import touch_keys
from quarters.recordings.recorder import Recorder
from quarters.recordings.variables import Variables
from quarters.recordings.watching import values_of

USUAL = """
import collections.abc, contextlib, dataclasses, math, os, pathlib, random, sys, time, typing
@dataclasses.dataclass
class Thing:
    x: float = 0
things = [Thing(random.random())]
pathlib.Path(__file__).read_text()
"""
PROGRAMS = {
    "python2": "print 1 / 2",
    **WARM_UPS,
}
_FILES = {
    "game.toml": b'[touch]\nleft = ["up"]',
    "a.png": b"",  # the viewer does not look
    "a.wav": base64.b64decode("UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQIAAACAgA=="),
}
_warmed_up: set[str] = set()


class _NoViewer:
    def image(self, data: bytes) -> tuple[int, int, bool]:
        return 1, 1, True

    def __getattr__(self, name: str) -> object:
        return lambda *details: None


def warm_up(needs: Sequence[str], again: bool = False) -> None:
    for need in needs:
        # A part that cannot be fetched now is for the real run to report.
        if (again or need not in _warmed_up) and not report_on(need):
            _warmed_up.add(need)


def report_on(need: str) -> str:
    """Plays its program as the page would. Empty unless that fails."""
    source = PROGRAMS[need] if need == "python2" else USUAL + PROGRAMS[need]
    project = Project("main.py", {"main.py": source.encode(), **_FILES})
    host = HeadlessHost(_NoViewer(), lambda stream, text: None)  # type: ignore[arg-type]
    try:
        run = Recorder("browser").load(project, Settings(last_frame=2), host)
    except ImportError as error:
        return str(error)
    touch_keys(project.files)
    outcome = run.play()
    values_of(Variables(run), [])
    return outcome.report
