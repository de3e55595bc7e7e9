"""The frames of an animated GIF. Hosts decode one picture a file, so each frame becomes a file."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from quarters.core.picture import Surface
from quarters.libraries.current import session

_EXTENSION, _IMAGE, _CONTROL = 0x21, 0x2C, 0xF9
_CLEAR, _RESTORE = 2, 3  # what becomes of a frame's area before the next one is drawn


class Frame(NamedTuple):
    surface: Surface
    milliseconds: int


class _Part(NamedTuple):
    file: bytes
    area: tuple[int, int, int, int]
    milliseconds: int
    disposal: int


def _after_palette(flags: int, at: int) -> int:
    return at + (3 << (flags & 7) + 1 if flags & 128 else 0)


def _after_blocks(data: bytes, at: int) -> int:
    while data[at]:
        at += data[at] + 1
    return at + 1


def _parts(data: bytes) -> Iterator[_Part]:
    at = header_end = _after_palette(data[10], 13)
    control = b""
    while data[at : at + 1] and data[at] in (_EXTENSION, _IMAGE):
        if data[at] == _EXTENSION:
            end = _after_blocks(data, at + 2)
            control = data[at:end] if data[at + 1] == _CONTROL else control
        else:
            end = _after_blocks(data, _after_palette(data[at + 9], at + 10) + 1)
            size, picture = data[at + 5 : at + 9], b",\0\0\0\0" + data[at + 5 : end]
            file = b"GIF89a" + size + data[10:header_end] + control + picture + b";"
            flags, delay = struct.unpack_from("<BH", control, 3) if control else (0, 0)
            yield _Part(
                file, struct.unpack_from("<4H", data, at + 1), 10 * delay or 100, flags >> 2 & 7
            )
            control = b""
        at = end


def _copy_of(surface: Surface) -> Surface:
    copy = session.picture.create(surface.width, surface.height)
    copy.paste(surface, 0, 0)
    return copy


def count_frames(data: bytes) -> int:
    return len(_checked_parts(data))


def _checked_parts(data: bytes) -> list[_Part]:
    try:
        return list(_parts(data)) if data.startswith(b"GIF") else []
    except (IndexError, struct.error):
        return []


def frames(data: bytes) -> Iterator[Frame]:
    """Up to the first that is damaged. A file that is no GIF has none."""
    behind = None
    for part in _checked_parts(data):
        if (facts := session.ask("image", part.file)) is None:
            return
        behind = behind or session.picture.create(*struct.unpack_from("<2H", data, 6))
        shown = _copy_of(behind)
        shown.paste(session.picture.load(part.file, *facts), *part.area[:2])
        yield Frame(shown, part.milliseconds)
        if part.disposal != _RESTORE:
            behind = _copy_of(shown)
        if part.disposal == _CLEAR:
            behind.rect(*part.area, 0, replace=True)
