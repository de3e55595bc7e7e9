"""The measures in a TrueType or OpenType file, so that every host agrees on a text's size."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from quarters.core import fonts
from quarters.core.emoji import signs_in

_NAMING = (1, 4, 16)  # the name table's family, whole name and typographic family


class Typeface(NamedTuple):
    """The measures of a program's own font. All lengths are fractions of the em."""

    ascent: float
    descent: float
    line: float
    advances: dict[str, float]

    def width(self, text: str) -> float:
        """What the font lacks is set in the bundled sans."""
        own, spare = self.advances, fonts.advances("sans")
        signs = signs_in(fonts.printable(text))
        return sum([own.get(sign, spare.get(sign, 1000) / 1000) for sign in signs])


def read_typeface(data: bytes) -> Typeface | None:
    """None if the file is no font. Of a collection, the first font counts."""
    try:
        return _read(data)
    except (struct.error, KeyError, IndexError, ValueError, ZeroDivisionError):
        return None


def names_in(data: bytes) -> list[str]:
    """Those by which a program may ask for the font."""
    names = []
    with suppress(struct.error, KeyError):
        table = _tables(data)[b"name"]
        count, strings = struct.unpack_from(">HH", data, table + 2)
        for at in range(table + 6, table + 6 + 12 * count, 12):
            platform, _, _, kind, length, offset = struct.unpack_from(">6H", data, at)
            if kind in _NAMING:
                start, encoding = (
                    table + strings + offset,
                    "latin-1" if platform == 1 else "utf-16-be",
                )
                names.append(data[start : start + length].decode(encoding, "replace"))
    return names


def _tables(data: bytes) -> dict[bytes, int]:
    start = struct.unpack_from(">I", data, 12)[0] if data.startswith(b"ttcf") else 0
    entries = range(start + 12, start + 12 + 16 * struct.unpack_from(">H", data, start + 4)[0], 16)
    return {data[at : at + 4]: struct.unpack_from(">I", data, at + 8)[0] for at in entries}


def _read(data: bytes) -> Typeface:
    def numbers(layout: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(">" + layout, data, at)

    tables = _tables(data)
    (em,) = numbers("H", tables[b"head"] + 18)
    up, down, gap = numbers("hhh", tables[b"hhea"] + 4)
    if not (up or down):
        up, down, gap = numbers("hhh", tables[b"OS/2"] + 68)
    widths = numbers(f"{2 * numbers('H', tables[b'hhea'] + 34)[0]}H", tables[b"hmtx"])[::2]
    advances = {
        chr(code): widths[min(glyph, len(widths) - 1)] / em
        for code, glyph in _glyphs(data, tables[b"cmap"])
        if glyph
    }
    return Typeface(up / em, abs(down) / em, (up + abs(down) + gap) / em, advances)


def _glyphs(data: bytes, cmap: int) -> Iterator[tuple[int, int]]:
    """Each character and its glyph, from the table for Unicode's basic plane (format 4)."""
    for entry in range(struct.unpack_from(">H", data, cmap + 2)[0]):
        platform, encoding, offset = struct.unpack_from(">HHI", data, cmap + 4 + 8 * entry)
        kind, _, _, doubled = struct.unpack_from(">4H", data, cmap + offset)
        if kind != 4 or (platform and (platform, encoding) != (3, 1)):
            continue
        ends = cmap + offset + 14
        places = [ends, *(ends + 2 + column * doubled for column in (1, 2, 3))]
        columns = [struct.unpack_from(f">{doubled // 2}H", data, at) for at in places]
        reached = -1
        for row, (last, first, shift, jump) in enumerate(zip(*columns, strict=True)):
            for code in range(max(first, reached + 1), min(last, 0xFFFE) + 1):
                if not jump:
                    yield code, (code + shift) & 0xFFFF
                    continue
                at = places[3] + 2 * row + jump + 2 * (code - first)
                glyph = int.from_bytes(data[at : at + 2], "big")
                yield code, glyph and (glyph + shift) & 0xFFFF
            reached = max(reached, last)
        return
