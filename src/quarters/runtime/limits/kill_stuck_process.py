"""Ends a process that is stuck in a loop inside C, and names the program's line.

No Python runs during such a loop, on any thread. faulthandler can still list the calls and end the
process, so its list goes to a second process, which makes a report of it.
"""

import faulthandler
import json
import re
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from quarters.core.messages import Message
from quarters.core.program_files.finding import is_a_copy, root_of_copy
from quarters.project.decoding import skim
from quarters.runtime.limits.watchdog import out_of_time

if TYPE_CHECKING:
    from quarters.core.session import Session
    from quarters.project.project import Project

GRACE = 1.0  # seconds after the timeout, in which the watchdog shows that Python still runs
TIME_TO_END = 5.0  # from then on


class StuckProcessKiller:
    """Enforces the timeout of a headless run where the `Watchdog` cannot interrupt it."""

    def __init__(self, project: "Project", seconds: float) -> None:
        self._project, self._seconds = project, seconds
        self._has_granted = False
        self._due = 0.0
        self._reporter = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl-C is not for it
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._reporter.stdin
        self._pipe = self._reporter.stdin

    def arm(self, session: "Session") -> None:
        project, settings = self._project, session.settings
        home = project.origin or session.folder
        facts = {
            "names": {str(home / name): name for name in project.files},
            "folder": str(session.folder),
            "encoding": settings.encoding,
            "language": settings.language,
            "seconds": self._seconds,
        }
        self._pipe.write(json.dumps(facts).encode() + b"\n")
        self._pipe.flush()
        self._end_in(self._seconds + GRACE)

    def grant_time_to_end(self) -> None:
        if not self._has_granted:
            self._has_granted = True
            self._end_in(max(TIME_TO_END, self._due - time.monotonic()))

    def close(self) -> None:
        faulthandler.cancel_dump_traceback_later()
        self._reporter.kill()
        with suppress(OSError), self._reporter:  # leaving closes the pipe, and waits
            pass

    def _end_in(self, seconds: float) -> None:
        seconds = min(seconds, threading.TIMEOUT_MAX)
        self._due = time.monotonic() + seconds
        faulthandler.dump_traceback_later(seconds, exit=True, file=self._pipe)


def _report(
    calls: str,
    names: dict[str, str],
    folder: str,
    encoding: str | None,
    language: str,
    seconds: float,
) -> str:
    what = out_of_time(seconds).text(language)
    # faulthandler writes only ASCII.
    known = {path.encode("ascii", "backslashreplace").decode(): names[path] for path in names}
    for path, line in re.findall(r'File "(.*)", line (\d+)', calls):
        if name := known.get(path):
            where = Message("{name}, line {line}: {what}", name=name, line=line, what=what)
            source = skim(Path(folder, name).read_bytes(), encoding).split("\n")
            code = "".join(source[int(line) - 1 : int(line)]).strip()
            return f"{where.text(language)}\n    {code}\n"
    return what + "\n"


def _await_end() -> None:
    first, _, calls = sys.stdin.buffer.read().decode(errors="replace").partition("\n")
    if calls:
        facts = json.loads(first)
        sys.stderr.reconfigure(encoding=None if sys.stderr.isatty() else "utf-8")  # type: ignore[union-attr]
        sys.stderr.write(_report(calls, **facts))
        if is_a_copy(folder := Path(facts["folder"])):
            shutil.rmtree(root_of_copy(folder), ignore_errors=True)


if __name__ == "__main__":
    _await_end()
