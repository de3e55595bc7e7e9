"""Runs jobs in child processes, which can be killed and replaced.

A run changes the working folder and the streams of its whole process, and may hang inside C. So
each job has a child to itself, whether a thread of ours hands it over or a thread of Dask's.
"""

import faulthandler
import os
import pickle
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from typing import Any

ATTEMPTS = 3  # a job that has lost this many processes is taken to be their killer
ORPHAN_GRACE = 5  # seconds beyond the limit, after which a child ends itself
# -P keeps a learner's random.py in the working folder from hiding Python's own.
_CHILD = ("-P", "-c", "from quarters.parallel.process import serve; serve()")


class WorkerLostError(RuntimeError):
    """Every process that was given this job has died."""


class JobTimeoutError(WorkerLostError):
    """The job took longer than the executor's limit, so its process was killed."""


class _Child:
    """One child process, which takes a job at a time through its pipes."""

    def __init__(self) -> None:
        # In a group of its own, it does not hear the terminal's Ctrl-C: that is for the parent.
        self._process = subprocess.Popen(
            [sys.executable, *_CHILD],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.is_late = False

    def exchange(self, job: bytes, limit: float | None) -> bytes | None:
        """The job's outcome, or None if the process has died."""
        assert self._process.stdin and self._process.stdout
        alarm = threading.Timer(limit or 0, self._give_up)
        alarm.daemon = True
        try:
            if limit:
                alarm.start()
            pickle.dump((job, limit), self._process.stdin)
            self._process.stdin.flush()
            outcome: bytes = pickle.load(self._process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            return None
        finally:
            alarm.cancel()
        return outcome

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:  # leaving closes the pipes, and waits
            pass

    def _give_up(self) -> None:
        self.is_late = True
        self.kill()


class Children:
    """The pool of child processes, on this machine or within a Dask worker.

    As many processes as there are threads with a job. They are started when first needed.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[_Child] = []
        self._busy: set[_Child] = set()
        self._is_closed = False

    def run(self, job: bytes, limit: float | None) -> Any:
        """Call a pickled (function, arguments, keywords), again if its process dies meanwhile."""
        for _ in range(ATTEMPTS):
            child = self._take()
            outcome = child.exchange(job, limit)
            self._put_back(child, is_sound=outcome is not None and not child.is_late)
            if outcome is not None:
                value, error = pickle.loads(outcome)
                if error:
                    raise error
                return value
            if child.is_late:
                raise JobTimeoutError(f"The job was still running after {limit:g} seconds.")
        raise WorkerLostError(f"The job's process died {ATTEMPTS} times.")

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for child in self._busy:
                child.kill()
            while self._idle:
                self._idle.pop().close()

    def _take(self) -> _Child:
        with self._lock:
            if self._is_closed:
                raise WorkerLostError("The executor has been shut down.")
            child = self._idle.pop() if self._idle else _Child()
            self._busy.add(child)
            return child

    def _put_back(self, child: _Child, is_sound: bool) -> None:
        with self._lock:
            self._busy.remove(child)
            if is_sound and not self._is_closed:
                self._idle.append(child)
            else:
                child.close()


def serve() -> None:
    """The child's life. It ends when the parent closes the pipe or dies."""
    jobs, outcomes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    with suppress(EOFError, OSError):
        while True:
            job, limit = pickle.load(jobs)
            if limit:
                faulthandler.dump_traceback_later(limit + ORPHAN_GRACE, file=nowhere, exit=True)
            outcome = _outcome_of(job)
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(outcome, outcomes)
            outcomes.flush()


def _outcome_of(job: bytes) -> bytes:
    try:
        function, arguments, keywords = pickle.loads(job)
        return pickle.dumps((function(*arguments, **keywords), None))
    except BaseException as error:
        trace = traceback.format_exc()
        error.add_note(f"In the worker:\n{trace}")
        with suppress(Exception):
            if isinstance(error, Exception):
                outcome = pickle.dumps((None, error))
                pickle.loads(outcome)  # not every exception that can be packed can be unpacked
                return outcome
        return pickle.dumps((None, RuntimeError(trace)))
