"""`_thread`, which is Python 2's `thread`."""

import _thread
from collections.abc import Callable
from typing import Any

from quarters.libraries.standard import stand_in_for
from quarters.libraries.standard.threading import Thread


def start_new_thread(function: Callable[..., object], args: Any, kwargs: Any = None) -> int | None:
    thread = Thread(target=function, args=args, kwargs=kwargs, daemon=True)
    thread.start()
    return thread.ident


start_new = start_new_thread
stand_in_for(_thread, globals())
