"""Quarters runs beginners' games unchanged: in a browser, in a window or headless."""

from quarters.game import Game, ProgramError, start

__all__ = ["Game", "ProgramError", "start"]
