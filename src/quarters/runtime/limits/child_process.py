"""Holds a whole child process to `Limits`. `quarters check` grades submissions in one.

The parent calls `supervise` and then `kill_with_children`. The child calls `limit_own_process`.
"""

import math
import os
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

from quarters.core.messages import Message
from quarters.runtime.limits.allowance import Limits

LOOK_EVERY = 0.04
LOOKS_FOR_CHILDREN = 10  # finding them takes much longer than a look
TIME_TO_START = 120.0
# In this time, the process itself stops a Python loop and names its line.
TIME_TO_STOP = 2
LARGEST_FILE = 200_000_000


def real_time_for(seconds: float) -> float:
    """The last guard, against a program that waits for ever. No busy machine should reach it."""
    return 60 + 10 * seconds


def process_ended() -> Message:
    return Message("The program ended its whole process, or something else did.")


def supervise(
    process: psutil.Popen, limits: Limits, allowed: Limits, phase_files: Iterable[Path], done: Path
) -> Message:
    """Waits until the process is done, ends or takes too much. Why its work may be unfinished.

    It and its children together may take what is `allowed`. The reason names the `limits`.
    The process creates each of the files as it begins a phase, and each phase gets the full time.
    It creates `done` last.
    """
    phases = list(phase_files)
    family: list[psutil.Process] = []
    most_work, deadline = math.inf, time.monotonic() + real_time_for(TIME_TO_START)
    looks = 0
    while process.poll() is None and not done.exists():
        # On Windows, a virtual environment's python.exe only starts the real one.
        if (looks := looks + 1) % LOOKS_FOR_CHILDREN == 1:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
        work, memory = _taken_by(family)
        if looks == 1:
            most_work = work + TIME_TO_START
        if phases and phases[0].exists():
            phases.pop(0)
            most_work = work + allowed.seconds + TIME_TO_STOP
            deadline = time.monotonic() + real_time_for(allowed.seconds)
        if work > most_work or time.monotonic() > deadline:
            return limits.time_was_up()
        if memory > allowed.megabytes * 1_000_000:
            return limits.out_of_memory()
        time.sleep(LOOK_EVERY)
    return process_ended()


def _taken_by(family: Iterable[psutil.Process]) -> tuple[float, int]:
    """Processor seconds, and bytes of memory."""
    work, memory = 0.0, 0
    for each in family:
        with suppress(psutil.Error):
            work += sum(each.cpu_times()[:4])
            memory += each.memory_info().rss
    return work, memory


def kill_with_children(process: psutil.Popen) -> None:
    with suppress(psutil.Error):
        for each in (*process.children(recursive=True), process):
            with suppress(psutil.Error):
                each.kill()
    if sys.platform != "win32":  # orphans are no longer its children
        with suppress(OSError):
            os.killpg(process.pid, 9)
    process.wait()


def limit_own_process(limits: Limits, has_sandbox: bool) -> None:
    """The supervisor looks only now and then, and memory can go faster than that.

    A sandbox inherits these limits, and reserves much more memory than it uses.
    """
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_DATA, 2 * (limits.megabytes + 4000 * has_sandbox) * 1_000_000),
            (resource.RLIMIT_FSIZE, LARGEST_FILE),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))
