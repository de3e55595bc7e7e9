"""A Dask scheduler and its workers, started as the manual says, with every listener on loopback."""

import json
import sys
from contextlib import ExitStack, closing

from rig import eventually
from rig.command import Command

DASK = (sys.executable, "-m", "dask")
# Dask serves HTTP even without a dashboard, and by default to the whole network.
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class Cluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        card = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", 0, "--scheduler-file", card)
        self._await(lambda: card.exists() and card.read_text().endswith("}"), self.scheduler)
        self.address = json.loads(card.read_text())["address"]

    def add_worker(self):
        worker = self._start("worker", self.address, "--nthreads", 1, "--no-nanny")
        self._await(lambda: "Registered to" in worker.messages(), worker)
        return worker

    def _start(self, *words):
        place = {"cwd": self._folder, "DASK_TEMPORARY_DIRECTORY": str(self._folder)}
        return self.enter_context(closing(Command(*words, *LOOPBACK, command=DASK, **place)))

    def _await(self, condition, command):
        try:
            eventually(condition, describe=command.messages)
        except BaseException:
            self.close()
            raise
