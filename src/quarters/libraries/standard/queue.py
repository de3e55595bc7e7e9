"""`queue`, which waits in game time."""

import queue as _queue
from typing import Any

from quarters.libraries.standard import stand_in_for
from quarters.libraries.standard.inline_thread import wait_for


class Queue(_queue.Queue[Any]):
    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        wait_for(self.qsize, timeout if block else 0)
        return super().get(block=False)

    def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:
        wait_for(lambda: not self.full(), timeout if block else 0)
        super().put(item, block=False)

    def join(self) -> None:
        wait_for(lambda: not self.unfinished_tasks, None)


class LifoQueue(Queue, _queue.LifoQueue[Any]): ...


class PriorityQueue(Queue, _queue.PriorityQueue[Any]): ...


class SimpleQueue(Queue): ...


stand_in_for(_queue, globals())
