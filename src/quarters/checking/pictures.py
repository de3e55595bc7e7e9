"""Compares a program's picture with a model solution's. It is pure Python, to run in the page too.

The page and the desktop smooth edges differently, so pictures are compared in overlapping squares
of four pixels, each of which may be found one square further on.
"""

import base64
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Self

LEAST_DIFFERENCE = 16  # of 255, in one of red, green and blue
EDGE_SHARE = 0.4  # of the contrast around a square, which it may differ by beyond that
FORGIVEN = 2  # squares
MOST_SHOWN = 20_000
_STEP = 8  # colours are kept to a multiple of this, so that they pack well
_RED = b"\xff\0\0"


@dataclass(frozen=True)
class Picture:
    """A screenshot at half its width and height."""

    size: tuple[int, int]  # the screenshot's
    rgb: bytes

    @classmethod
    def of(cls, size: tuple[int, int], rgb: bytes) -> Self:
        width, height = size
        row, used = 3 * width, 6 * (width // 2)
        half = bytearray(3 * (width // 2) * (height // 2))
        upper, lower = (
            b"".join(rgb[y * row : y * row + used] for y in range(first, height // 2 * 2, 2))
            for first in (0, 1)
        )
        for at in range(3):
            corners = upper[at::6], upper[at + 3 :: 6], lower[at::6], lower[at + 3 :: 6]
            half[at::3] = _means(*corners)
        return cls(
            size, bytes(half).translate(bytes(level // _STEP * _STEP for level in range(256)))
        )

    @classmethod
    def unpacked(cls, text: str) -> Self:
        data = zlib.decompress(base64.b64decode(text))
        return cls(struct.unpack_from("<HH", data), data[4:])

    def packed(self) -> str:
        return base64.b64encode(
            zlib.compress(struct.pack("<HH", *self.size) + self.rgb, 9)
        ).decode()

    def differences(self, other: Self) -> list[int]:
        """The numbers of the dots at which it differs from one of the same size."""
        if self.rgb == other.rgb:
            return []
        found = list(islice(self._differing(self._squares(), other._squares()), MOST_SHOWN))
        return found if len({*found}) > FORGIVEN else []

    def beside(self, other: Self, dots: list[int]) -> bytes:
        """A PNG of both, and of these dots in red on a pale copy of the other."""
        marked = bytearray(other.rgb.translate(bytes(216 + level // 7 for level in range(256))))
        for dot in dots:
            marked[3 * dot : 3 * dot + 3] = _RED
        row, gap = self._row, b"\x80" * 12
        starts, pictures = range(0, len(marked), row), (self.rgb, other.rgb, marked)
        return _png([gap.join(each[at : at + row] for each in pictures) for at in starts])

    @property
    def _row(self) -> int:
        return 3 * (self.size[0] // 2)

    def _squares(self) -> bytes:
        rgb, row = self.rgb, self._row
        return _means(rgb, rgb[3:], rgb[row:], rgb[row + 3 :])

    def _differing(self, mine: bytes, theirs: bytes) -> Iterator[int]:
        around = [down + across for down in (-self._row, 0, self._row) for across in (-3, 0, 3)]

        def is_strange(level: int, others: bytes, at: int) -> bool:
            near = [others[at + step] for step in around if 0 <= at + step < len(others)]
            low, high = min(near), max(near)
            slack = LEAST_DIFFERENCE + EDGE_SHARE * (high - low)
            return not low - slack <= level <= high + slack

        for at, (one, other) in enumerate(zip(mine, theirs, strict=True)):
            is_suspect = abs(one - other) > LEAST_DIFFERENCE
            if is_suspect and (is_strange(one, theirs, at) or is_strange(other, mine, at)):
                yield at // 3


def _means(*levels: bytes) -> bytes:
    return bytes([(a + b + c + d) >> 2 for a, b, c, d in zip(*levels, strict=False)])


def _png(rows: list[bytes]) -> bytes:
    """Pyodide has no Pillow."""
    head = struct.pack(">LL5B", len(rows[0]) // 3, len(rows), 8, 2, 0, 0, 0)
    chunks = b"IHDR" + head, b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)), b"IEND"
    framed = ((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
