"""Random numbers and Perlin noise.

The package draws from Python's `random`. p5.js has generators of its own, so there a program's
`random.seed()` leaves these alone.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

from quarters.libraries.current import import_module, session
from quarters.libraries.p5.dialects import dialect

LAST = 4095  # the last place in the table of noise
ROW, LAYER = 16, 256  # how far apart neighbours in y and in z are within it
HALF_DEGREES = 360  # the package looks its cosines up


def shared() -> Any:
    return import_module("random")


def _congruential(seed: float) -> Callable[[], float]:
    """The generator of p5.js, with the constants of Numerical Recipes."""
    state = int(seed) % 2**32

    def draw() -> float:
        nonlocal state
        state = (1664525 * state + 1013904223) % 2**32
        return state / 2**32

    return draw


class Random:
    """p5's random(). `from p5 import *` puts it in the place of the module, so it has its names."""

    def __init__(self) -> None:
        self._draw = session.chance.stream("p5").random

    def __call__(self, low: Any = 1, high: float | None = None) -> Any:
        if isinstance(low, Sequence):
            return low[int(self._draw() * len(low))]
        low, high = (0, low) if high is None else sorted((low, high))
        return low + self._draw() * (high - low)

    def __getattr__(self, name: str) -> Any:
        return getattr(shared(), name)


random = Random()


def random_seed(seed: Any) -> None:
    if dialect.family == "pypi":
        shared().seed(seed)
    else:
        random._draw = _congruential(seed)


def random_uniform(high: float = 1, low: float = 0) -> float:
    return float(shared().uniform(low, high))


def random_gaussian(mean: float = 0, std_dev: float = 1) -> float:
    if dialect.family == "pypi":
        return float(shared().gauss(mean, std_dev))
    radius = math.sqrt(-2 * math.log(1 - random()))
    return mean + std_dev * radius * math.cos(random(math.tau))


class Noise:
    def __init__(self) -> None:
        self._table: list[float] = []
        self._draw = session.chance.stream("p5 noise").random
        self._octaves, self._falloff = 4, 0.5

    def noise_seed(self, seed: Any) -> None:
        self._table = []
        if dialect.family == "pypi":
            shared().seed(seed)
        else:
            self._draw = _congruential(seed)

    def noise_detail(self, octaves: int = 4, falloff: float = 0.5) -> None:
        self._octaves = int(octaves) if octaves > 0 else self._octaves
        self._falloff = min(max(falloff, 0), 1)

    def noise(self, x: float, y: float = 0, z: float = 0) -> float:
        is_pypi = dialect.family == "pypi"
        if not self._table:
            draw = shared().random if is_pypi else self._draw
            self._table = [draw() for _ in range(LAST + 1)]
        table, cos, pi = self._table, math.cos, math.pi
        x, y, z = abs(x), abs(y), abs(z)
        # The package wraps around one place early, except at two of a cell's eight corners.
        wrap = LAST if is_pypi else LAST + 1
        total, weight = 0.0, 0.5
        for _ in range(self._octaves):
            u, v, w = x % 1, y % 1, z % 1
            if is_pypi:
                u, v, w = (int(each * HALF_DEGREES) / HALF_DEGREES for each in (u, v, w))
            u, v, w = 0.5 - cos(u * pi) / 2, 0.5 - cos(v * pi) / 2, 0.5 - cos(w * pi) / 2
            at = int(x) + ROW * int(y) + LAYER * int(z)
            a, b = table[at % wrap], table[(at + ROW) % wrap]
            a += u * (table[(at + 1) % wrap] - a)
            b += u * (table[(at + ROW + 1) & LAST] - b)
            value = a + v * (b - a)
            if w:
                at += LAYER
                a, b = table[at & LAST], table[(at + ROW) % wrap]
                a += u * (table[(at + 1) % wrap] - a)
                b += u * (table[(at + ROW + 1) % wrap] - b)
                value += w * (a + v * (b - a) - value)
            total += weight * value
            x, y, z, weight = 2 * x, 2 * y, 2 * z, weight * self._falloff
        return total


perlin = Noise()
