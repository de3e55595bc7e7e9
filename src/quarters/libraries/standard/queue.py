"""`queue`, which waits in game time."""

import queue as _queue
from typing import Any

from quarters.libraries.standard import stand_in_for
from quarters.libraries.standard.aside import wait_for


class Queue(_queue.Queue[Any]):
    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        wait_for(self.qsize, timeout if block else 0)
        return super().get(block=False)


stand_in_for(_queue, globals())
