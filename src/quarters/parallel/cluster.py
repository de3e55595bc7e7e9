"""Connects to a Dask cluster, whose workers run each job in a child process of ours."""

import logging
from importlib.metadata import version
from typing import Any

from quarters.core.messages import InputError, Message
from quarters.parallel.process import Children

PATIENCE = 20  # seconds, for the scheduler and then for its first worker

_children = Children()  # of the Dask worker that imports this; they end with it


def run_on_worker(job: bytes, limit: float | None) -> Any:
    return _children.run(job, limit)


def connect(address: str) -> Any:
    """A client of a scheduler whose workers all have this version of Quarters."""
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            Message('--cluster needs Dask. Install Quarters with its extra "cluster".')
        ) from None
    # Dask logs tracebacks for a lost scheduler. The jobs' futures fail too, and those are reported.
    for name in ("distributed", "distributed.client", "tornado.application"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    try:
        if not address.strip():  # Dask would start a cluster of its own
            raise ValueError("no address")
        client: Any = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(
            Message(
                'No Dask scheduler answers at "{address}": {reason}', address=address, reason=error
            )
        ) from error
    try:
        _check_workers(client, address)
    except BaseException:
        client.close()
        raise
    return client


def _check_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
    except TimeoutError:
        raise InputError(
            Message("The Dask scheduler at {address} has no workers.", address=address)
        ) from None
    ours = version("quarters")
    for worker, theirs in client.run(version, "quarters", on_error="return").items():
        if theirs != ours:
            raise InputError(
                Message(
                    "The Dask worker at {address} needs Quarters {version}, as on this machine.",
                    address=worker,
                    version=ours,
                )
            )
