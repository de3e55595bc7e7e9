"""`atexit`, for the end of the program and not of Quarters."""

import atexit as _atexit
from collections.abc import Callable
from typing import Any

from quarters.libraries.current import report, session
from quarters.libraries.standard import stand_in_for

_calls: list[tuple[Callable[..., object], Any, Any]] = []


def register(func: Callable[..., object], /, *args: Any, **kwargs: Any) -> Callable[..., object]:
    if not callable(func):
        raise TypeError("the first argument must be callable")
    _calls.append((func, args, kwargs))
    return func


def unregister(func: Callable[..., object], /) -> None:
    _calls[:] = [each for each in _calls if each[0] != func]


def _run_exitfuncs() -> None:
    while _calls:
        function, arguments, keywords = _calls.pop()
        try:
            function(*arguments, **keywords)
        except SystemExit:
            pass
        except Exception as error:
            report(error)


session.at_exit.append(_run_exitfuncs)
stand_in_for(_atexit, globals())
