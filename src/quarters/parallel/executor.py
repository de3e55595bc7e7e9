"""The executor behind --workers and --cluster."""

import os
import pickle
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, TypeVar

from quarters.parallel.process import Children

Result = TypeVar("Result")


class WorkerExecutor(Executor):
    """Calls importable functions in other processes. Leaving `with` by an exception kills them."""

    def __init__(
        self,
        carrier: Executor,
        run: Callable[[bytes, float | None], Any],
        close: Callable[[], None],
        size: int,
        limit: float | None,
    ) -> None:
        self._carrier = carrier
        self._run = run
        self._close = close
        self._limit = limit
        self.size = size  # how many jobs run at once

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        return self._carrier.submit(self._run, pickle.dumps((fn, args, kwargs)), self._limit)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        try:
            self._carrier.shutdown(wait and not cancel_futures)
        finally:
            self._close()

    def __exit__(self, kind: object, *error: object) -> None:
        self.shutdown(wait=kind is None)


def open_executor(
    workers: int | None = None, cluster: str | None = None, limit: float | None = None
) -> WorkerExecutor:
    """Local processes, by default one a core, or the Dask scheduler at an address.

    A job whose process dies is run again, so it must be safe to repeat. If that does not help,
    its future raises WorkerLostError; after `limit` seconds of one job, JobTimeoutError.
    """
    if cluster is not None:
        from quarters.parallel.cluster import connect, run_on_worker

        client = connect(cluster)
        size = sum(client.nthreads().values())
        carrier = client.get_executor(pure=False)
        return WorkerExecutor(carrier, run_on_worker, client.close, size, limit)
    size = workers or _cores()
    children = Children()
    return WorkerExecutor(ThreadPoolExecutor(size), children.run, children.close, size, limit)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
