"""The part of `asyncio` that games use, on game time."""

from collections.abc import Coroutine
from typing import Any

from quarters.core.clock import ticks
from quarters.core.tasks import Task, Until
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from

__all__ = ["Task", "create_task", "ensure_future", "gather", "run", "sleep"]
__getattr__ = missing_from("asyncio")

run = session.tasks.run
create_task = ensure_future = session.tasks.start


async def sleep(delay: float, result: Any = None) -> Any:
    if delay > 0:
        session.rest()
        await Until(session.clock.now + max(1, ticks(delay)))
    else:
        await Until(session.now())
    return result


async def gather(*awaitables: Task | Coroutine[Any, Any, Any]) -> list[Any]:
    tasks = [each if isinstance(each, Task) else create_task(each) for each in awaitables]
    return [await task for task in tasks]
