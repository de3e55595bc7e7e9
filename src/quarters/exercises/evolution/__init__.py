"""Calls the functions of genetic.py, because an algorithm cannot be judged by its picture."""

from typing import Any

from quarters import Game
from quarters.core.messages import Message

# Whoever hands in genetic.py alone, under any name, has made it the program.
_NAMES = "(globals() if 'next_generation' in globals() else vars(__import__('genetic')))"


class Algorithm:
    def __init__(self, game: Game) -> None:
        self._game = game
        game.step()

    def __getitem__(self, name: str) -> Any:
        return self._ask(name, "")

    def call(self, name: str, *arguments: object) -> Any:
        return self._ask(name, f"(*{arguments!r})")

    def _ask(self, name: str, call: str) -> Any:
        try:
            return self._game.eval(f"{_NAMES}[{name!r}]{call}")
        except Exception as error:
            what = f"{type(error).__name__}: {error}"
            trouble = Message("I could not use {name} in genetic.py: {what}", name=name, what=what)
            raise AssertionError(trouble) from error
