"""The pixels behind a Surface. They live with the painter, and are read back only on demand."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from quarters.core import commands as op
from quarters.core import picture
from quarters.libraries.assets import read_pixels
from quarters.libraries.current import session

T = TypeVar("T")
TILE = 32  # single pixels are read by the square, because a question to the page takes time
MOST_DOTS = 64  # in one command
MOST_KEPT, MOST_KEPT_PIXELS = 4000, 8_000_000

pending = session.picture.pending
emit = pending.append


class Sheet:
    """A surface and its subsurfaces share one. So may any number of copies, while it is frozen."""

    __slots__ = (
        "__weakref__", "frozen", "has_alpha", "number", "target", "tiles", "version", "watched",
    )  # fmt: skip

    def __init__(self, target: picture.Surface, has_alpha: bool) -> None:
        self.target = target
        self.number = target.number
        self.has_alpha = has_alpha
        self.frozen = False  # whoever wants to draw must take a copy
        self.watched = False  # it is frozen, or something is kept that drawing would outdate
        self.version = 0
        self.tiles: dict[tuple[int, int], bytearray] = {}

    def freeze(self) -> "Sheet":
        self.frozen = self.watched = True
        return self

    def outdate(self) -> None:
        self.version += 1
        self.watched = False
        self.tiles.clear()

    def stamp(self) -> tuple[int, int]:
        """Names these pixels until they change."""
        self.watched = True
        return self.number, self.version

    def part(self, x: int, y: int, width: int, height: int, has_alpha: bool) -> "Sheet":
        made = blank(width, height, has_alpha)
        box = x, y, width, height
        if width and height:
            emit((op.BLIT, made.number, self.number, *box, 0, 0, op.NO_KEY, op.UNBLENDED, 0))
        made.target.opaque = self.target.opaque or not has_alpha
        made.target.take_texts(self.target, box, (0, 0, width, height))
        return made

    def read(self, x: int, y: int, width: int, height: int) -> bytes:
        return read_pixels(self.target, x, y, width, height) if width and height else b""

    def pixel(self, x: int, y: int) -> bytearray:
        left, top = x - x % TILE, y - y % TILE
        width = min(TILE, self.target.width - left)
        tile = self.tiles.get((left, top))
        if tile is None:
            height = min(TILE, self.target.height - top)
            tile = self.tiles[left, top] = bytearray(self.read(left, top, width, height))
            self.watched = True
        at = 4 * ((y - top) * width + x - left)
        return tile[at : at + 4]

    def dot(self, x: int, y: int, colour: int) -> None:
        """Set a pixel, and keep what has been read."""
        last: Any = pending[-1] if pending else (None,)
        if last[0] != op.DOTS or last[1] != self.number or len(last) > 3 * MOST_DOTS:
            last = [op.DOTS, self.number]  # a list, so that it can grow until the host takes it
            emit(last)
        last += x, y, colour
        if colour & 255 != 255:
            self.target.opaque = False
        if self.watched:
            self.version += 1
            left, top = x - x % TILE, y - y % TILE
            if tile := self.tiles.get((left, top)):
                at = 4 * ((y - top) * min(TILE, self.target.width - left) + x - left)
                tile[at : at + 4] = colour.to_bytes(4, "big")


def blank(width: int, height: int, has_alpha: bool) -> Sheet:
    target = session.picture.create(width, height, smooth=False, opaque=not has_alpha)
    return Sheet(target, has_alpha)


def from_rgba(rgba: bytes | bytearray, size: Sequence[int], has_alpha: bool) -> Sheet:
    width, height = size
    target = session.picture.from_pixels(bytes(rgba), width, height)
    sheet = Sheet(target, not target.opaque)
    return sheet if sheet.has_alpha == has_alpha else sheet.part(0, 0, width, height, has_alpha)


class Keeper:
    """Games render the same text and turn the same picture in every frame. What is asked for a
    second time is kept, until newer things push it out."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._pixels = 0

    def get(self, key: Hashable, pixels: int, make: Callable[[], T]) -> T:
        entry = self._kept.get(key)
        if entry and entry[0] is not None:
            self._kept.move_to_end(key)
            kept: T = entry[0]
            return kept
        made = make()
        if entry and pixels < MOST_KEPT_PIXELS // 2:
            self._kept[key] = made, pixels
            self._kept.move_to_end(key)
            self._pixels += pixels
        else:
            self._kept[key] = None, 0
        while len(self._kept) > MOST_KEPT or self._pixels > MOST_KEPT_PIXELS:
            self._pixels -= self._kept.popitem(last=False)[1][1]
        return made


kept = Keeper().get
