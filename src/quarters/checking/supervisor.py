"""Grades one submission in another process, and ends that if it breaks a limit."""

import os
import pickle
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

from quarters.checking.results import GradingTask, Marking, Result
from quarters.runtime.limits.child_process import kill_with_children, supervise

# A grader whose programs have all run in sandboxes is as good as new, and saves the next start.
_idle: dict[Marking, psutil.Popen] = {}


def grade(task: GradingTask) -> list[Result]:
    """The process leaves a file for each step, so what it had done outlives it."""
    marking = task.marking
    with tempfile.TemporaryDirectory(prefix="quarters-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "task").write_bytes(pickle.dumps(task))
        process = _grader_for(marking)
        try:
            with suppress(OSError):  # it has died, which `supervise` reports
                process.stdin.write(pickle.dumps(folder))
            phases, done = [folder / "checking", folder / "filming"], folder / "done"
            why = supervise(process, marking.limits, marking.allowed, phases, done)
            if done.exists() and not marking.is_trusted:
                _idle[marking] = process
        finally:
            if marking not in _idle:
                _end(process)
        missing = Result(None, why.text(marking.language))
        paths = (folder / f"result{number}" for number in range(len(marking.exercise.checks("en"))))
        return [pickle.loads(path.read_bytes()) if path.exists() else missing for path in paths]


def _grader_for(marking: Marking) -> psutil.Popen:
    while _idle:
        earlier, process = _idle.popitem()
        if earlier == marking and process.poll() is None:
            return process
        _end(process)
    return psutil.Popen(
        [sys.executable, "-P", "-m", "quarters.checking.grader"],
        env={**os.environ, "PYTHONHASHSEED": "0"},
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _end(process: psutil.Popen) -> None:
    kill_with_children(process)
    process.stdin.close()
