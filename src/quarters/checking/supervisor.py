"""Grades one submission in a process of its own, and ends that if it breaks a limit."""

import os
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from quarters.checking.results import GradingTask, Result
from quarters.runtime.limits.child_process import kill_with_children, supervise


def grade(task: GradingTask) -> list[Result]:
    """The process leaves a file for each step, so what it had done outlives it."""
    marking = task.marking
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
            why = supervise(
                process, marking.limits, marking.allowed, [folder / "checking", folder / "filming"]
            )
        finally:
            kill_with_children(process)
        missing = Result(None, why.text(marking.language))
        paths = (folder / f"result{number}" for number in range(len(marking.exercise.checks("en"))))
        return [pickle.loads(path.read_bytes()) if path.exists() else missing for path in paths]
