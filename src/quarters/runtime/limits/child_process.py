"""Holds a whole child process to `Limits`. `quarters check` grades each submission in one.

The parent calls `supervise` and then `kill_with_children`. The child calls `limit_own_process`.
"""

import os
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

from quarters.core.messages import Message
from quarters.runtime.limits.allowance import Limits

LOOK_EVERY = 0.02
TIME_TO_START = 60
# In this time, the process itself stops a Python loop and names its line.
TIME_TO_STOP = 2
LARGEST_FILE = 200_000_000


def supervise(process: psutil.Popen, limits: Limits, phase_files: Iterable[Path]) -> Message:
    """Waits until the process ends or breaks a limit, and says why its work may be unfinished.

    The process creates each of the files as it begins a phase, and each phase gets the full time.
    """
    deadline = time.monotonic() + TIME_TO_START
    phases = list(phase_files)
    while (status := process.poll()) is None:
        if phases and phases[0].exists():
            phases.pop(0)
            deadline = time.monotonic() + limits.seconds + TIME_TO_STOP
        if time.monotonic() > deadline:
            return limits.time_was_up()
        with suppress(psutil.Error):
            if process.memory_info().rss > limits.megabytes * 1_000_000:
                return limits.out_of_memory()
        time.sleep(LOOK_EVERY)
    return Message("The program ended its whole process, with status {n}.", n=status)


def kill_with_children(process: psutil.Popen) -> None:
    with suppress(psutil.Error):
        for each in (*process.children(recursive=True), process):
            with suppress(psutil.Error):
                each.kill()
    if sys.platform != "win32":  # orphans are no longer its children
        with suppress(OSError):
            os.killpg(process.pid, 9)
    process.wait()


def limit_own_process(limits: Limits) -> None:
    """The supervisor looks only now and then, and memory can go faster than that."""
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_DATA, 2 * limits.megabytes * 1_000_000),
            (resource.RLIMIT_FSIZE, LARGEST_FILE),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))
