"""Checksums of what a program has done: never of our drawing commands, which stay free to change.

Saved recordings hold these, so a change to what they cover needs a new METHOD.
"""

import re
import zlib
from array import array
from collections.abc import Iterable
from itertools import islice
from types import FrameType
from typing import Any

from quarters.recordings.recording import Checkpoint
from quarters.recordings.variables import Variables
from quarters.runtime.run import Run

METHOD = 1
DEPTH = 4
MOST_ITEMS = 12  # of one list
MOST_NUMBERS = 400
LARGEST = 1e12

_NUMBERS = frozenset({int, float, bool})
_ADDRESS = re.compile(r"\b0x[0-9a-fA-F]{5,}")
_FRACTION = re.compile(r"-?\d+\.\d+(?:e-\d+)?|-?\de-\d+")


def rounded(number: float) -> float:
    """To hundredths, since hosts differ in the last bit. No round number lies on a step's edge."""
    return (number * 100 + 0.4182736) // 1 if -LARGEST < number < LARGEST else 0


class _Rounded(dict[float, float]):
    """A cache of rounded numbers, since most numbers are what they were a frame ago."""

    def __missing__(self, number: float) -> float:
        if len(self) > 10 * MOST_NUMBERS:
            self.clear()
        self[number] = result = rounded(number)
        return result


class Checker:
    """Makes a checkpoint of a run after each frame, by which a replay is compared with it."""

    def __init__(self, run: Run) -> None:
        self.variables = Variables(run)
        self._session = run.session
        self._printed: list[str] = []
        self._output = 0
        self._rounded = _Rounded().__getitem__

    def note_output(self, text: str) -> None:
        self._printed.append(text)
        if len(self._printed) > 10_000 and text.endswith("\n"):
            self.sum_output()

    def checkpoint(self, stack: list[FrameType]) -> Checkpoint:
        self.sum_output()
        numbers: list[float] = []
        seen: set[int] = set()
        for _, names in self.variables.scopes(stack):
            self._collect(names.values(), numbers, seen, DEPTH)
        return Checkpoint(
            self._output & 0xFFFF,
            self._session.chance.position() & 0xFFFF,
            zlib.crc32(array("d", map(self._rounded, numbers))) & 0xFFFF,
        )

    def sum_output(self) -> None:
        if not self._printed:
            return
        text = "".join(self._printed).replace(str(self._session.folder), "")
        text = _FRACTION.sub(lambda found: str(rounded(float(found[0]))), _ADDRESS.sub("", text))
        self._output = zlib.crc32(text.encode(errors="replace"), self._output)
        self._printed.clear()

    def _collect(
        self, values: Iterable[Any], numbers: list[float], seen: set[int], depth: int
    ) -> None:
        readers = self.variables.readers
        for value in values:
            kind = type(value)
            if kind in _NUMBERS:
                numbers.append(value)
            elif depth and (read := readers[kind]) and len(numbers) < MOST_NUMBERS:
                if kind is tuple and _NUMBERS.issuperset(map(type, first := value[:MOST_ITEMS])):
                    numbers += first
                    continue
                # Whether two equal tuples are one object is the interpreter's choice.
                if not issubclass(kind, (tuple, frozenset)):
                    if id(value) in seen:
                        continue
                    seen.add(id(value))
                try:
                    parts = read(value)
                except Exception:  # such as a sprite whose __init__ has not run
                    continue
                inner = parts.values() if isinstance(parts, dict) else islice(parts, MOST_ITEMS)
                self._collect(inner, numbers, seen, depth - 1)
