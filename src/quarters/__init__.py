"""Quarters runs beginners' games unchanged: in a browser, in a window or headless."""

import importlib
import sys

from quarters.game import Game, ProgramError, start

__all__ = ["Game", "ProgramError", "start"]

if sys.modules.get("gymnasium"):
    importlib.import_module("quarters.gym")
