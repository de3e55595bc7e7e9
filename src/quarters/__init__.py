"""Quarters runs beginners' games unchanged: in a browser, in a window or headless."""

import importlib
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from quarters.drivers.game import Game, ProgramError, start

__all__ = ["Game", "ProgramError", "start"]


def __getattr__(name: str) -> Any:
    """The command line starts sooner without these."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module("quarters.drivers.game"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]


if sys.modules.get("gymnasium"):
    importlib.import_module("quarters.gym")
