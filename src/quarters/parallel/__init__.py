"""Spreads work over processes or a Dask cluster, behind one `concurrent.futures` executor."""

from quarters.parallel.executor import WorkerExecutor, open_executor
from quarters.parallel.process import JobTimeoutError, WorkerLostError

__all__ = ["JobTimeoutError", "WorkerExecutor", "WorkerLostError", "open_executor"]
