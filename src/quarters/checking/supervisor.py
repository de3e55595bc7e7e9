"""Grades one submission in a process of its own, and ends that if it breaks a limit."""

import os
import pickle
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from quarters.checking.results import GradingTask, Result
from quarters.core.messages import Message

LOOK_EVERY = 0.02
TIME_TO_START = 60
# In this time, the process itself stops a Python loop and names its line.
TIME_TO_STOP = 2


def time_was_up(task: GradingTask) -> Message:
    return Message("The time was up after {seconds:g} seconds.", seconds=task.limits.seconds)


def out_of_memory(task: GradingTask) -> Message:
    return Message("The program took more than {n} MB of memory.", n=task.limits.megabytes)


def grade(task: GradingTask) -> list[Result]:
    """The process leaves a file for each step, so what it had done outlives it."""
    with tempfile.TemporaryDirectory(prefix="quarters-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "task").write_bytes(pickle.dumps(task))
        process = psutil.Popen(
            [sys.executable, "-P", "-m", "quarters.checking.grader", name],
            env={**os.environ, "TMPDIR": name, "PYTHONHASHSEED": "0"},
            cwd=name,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            why = _supervise(process, folder, task)
        finally:
            _kill(process)
        missing = Result(False, why.text(task.language))
        paths = (folder / f"result{number}" for number in range(len(task.exercise.checks("en"))))
        return [pickle.loads(path.read_bytes()) if path.exists() else missing for path in paths]


def _supervise(process: psutil.Popen, folder: Path, task: GradingTask) -> Message:
    """Why the checks that have no result have none."""
    deadline = time.monotonic() + TIME_TO_START
    phases = ["checking", "filming"]
    while (status := process.poll()) is None:
        if phases and (folder / phases[0]).exists():
            phases.pop(0)
            deadline = time.monotonic() + task.limits.seconds + TIME_TO_STOP
        if time.monotonic() > deadline:
            return time_was_up(task)
        with suppress(psutil.Error):
            if process.memory_info().rss > task.limits.megabytes * 1_000_000:
                return out_of_memory(task)
        time.sleep(LOOK_EVERY)
    return Message("The program ended its whole process, with status {n}.", n=status)


def _kill(process: psutil.Popen) -> None:
    """With all that it has started."""
    with suppress(psutil.Error):
        for each in (*process.children(recursive=True), process):
            with suppress(psutil.Error):
                each.kill()
    if sys.platform != "win32":  # orphans are no longer its children
        with suppress(OSError):
            os.killpg(process.pid, 9)
    process.wait()
