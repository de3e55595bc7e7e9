"""Seeded chance, and draws that a test has fixed in advance."""

import random
import zlib
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any

FUNCTIONS = tuple(name for name in random.__all__ if name.islower())


class Chance:
    """The source of a run's random numbers. Our `random` module gets its seeds from here."""

    def __init__(self, seed: int, draws: Mapping[str, Sequence[object]]) -> None:
        for name in draws:
            if name not in FUNCTIONS:
                raise ValueError(f'draws names "{name}", but random has no such function.')
        self.seed = seed
        self._draws = {name: deque(values) for name, values in draws.items()}
        self._seeds = random.Random(f"seeds {seed}")
        self.shared: random.Random | None = None  # the one behind `random`'s functions

    def fresh_seed(self) -> int:
        """What stands in for the system's entropy, as in `random.seed()` without a value."""
        return self._seeds.getrandbits(64)

    def stream(self, name: str) -> random.Random:
        """Draws of one module's own, which leave all others as they are."""
        return random.Random(f"{name} {self.seed}")

    def position(self) -> int:
        """A number that changes with each draw."""
        if self.shared is None:
            return 0
        words = self.shared.getstate()[1]
        return zlib.crc32(f"{words[1]} {words[-1]}".encode())

    def rig(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        """The function, returning the fixed draws first."""
        fixed = self._draws.get(name)
        if not fixed:
            return function

        def rigged(*args: Any, **kwargs: Any) -> Any:
            return fixed.popleft() if fixed else function(*args, **kwargs)

        return rigged
