"""More cores and machines, behind one `concurrent.futures` executor."""

from quarters.workers.executor import WorkerExecutor, open_executor
from quarters.workers.process import JobTimeoutError, WorkerLostError

__all__ = ["JobTimeoutError", "WorkerExecutor", "WorkerLostError", "open_executor"]
