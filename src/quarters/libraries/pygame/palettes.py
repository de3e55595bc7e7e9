"""Surfaces of 8 bits. The painter holds their colours, from which the indexes are worked out."""

from collections.abc import Sequence

from quarters.core.built import table
from quarters.core.commands import channels
from quarters.libraries.pygame.sheet import Sheet


class Palette:
    """A surface's colours, and its pixels' indexes as they were last known."""

    def __init__(self, colours: Sequence[int] = ()) -> None:
        self.colours: list[int] = list(colours or table("pygame.palette")["colours"])
        self._chosen: dict[int, int] = {}  # by a colour, the index that stands for it
        self._indexes = self._shown = b""

    def copy(self) -> "Palette":
        made = Palette(self.colours)
        made._chosen, made._indexes, made._shown = dict(self._chosen), self._indexes, self._shown
        return made

    def colour_at(self, index: int) -> int:
        """Of equal colours, the one that was last drawn with is taken for the new pixels."""
        colour = self.colours[index % len(self.colours)]
        self._chosen[colour] = index % len(self.colours)
        return colour

    def index_of(self, colour: int) -> int:
        colour |= 255
        if colour not in self._chosen:
            wanted = channels(colour)
            distances = [
                sum((one - other) ** 2 for one, other in zip(channels(each), wanted, strict=True))
                for each in self.colours
            ]
            self._chosen[colour] = distances.index(min(distances))
        return self._chosen[colour]

    def change(self, first: int, colours: Sequence[int]) -> None:
        self.colours[first : first + len(colours)] = colours[: len(self.colours) - first]
        self._chosen.clear()

    def indexes_in(self, sheet: Sheet, box: tuple[int, int, int, int]) -> bytes:
        rgba = sheet.read(*box)
        if rgba != self._shown:
            now = memoryview(rgba).cast("I")
            found = {
                word: self.index_of(int.from_bytes(word.to_bytes(4, "little"))) for word in set(now)
            }
            if len(rgba) == len(self._shown):
                pixels = zip(self._indexes, memoryview(self._shown).cast("I"), now, strict=True)
                self._indexes = bytes(at if old == new else found[new] for at, old, new in pixels)
            else:
                self._indexes = bytes(map(found.__getitem__, now))
            self._shown = rgba
        return self._indexes

    def adopt(self, indexes: bytes, alphas: bytes = b"") -> bytes:
        """The RGBA for these, which are the surface's from now on."""
        rgba = bytearray(b"\xff" * (4 * len(indexes)))
        for at in range(3):
            levels = bytes(channels(each)[at] for each in self.colours).ljust(256, b"\0")
            rgba[at::4] = indexes.translate(levels)
        if alphas:
            rgba[3::4] = alphas
        self._indexes, self._shown = indexes, bytes(rgba)
        return self._shown


def palette_in(file: bytes) -> Palette | None:
    """That of a PNG or a GIF, if it has one."""
    levels = b""
    if file.startswith(b"GIF") and file[10] & 128:
        levels = file[13 : 13 + (6 << (file[10] & 7))]
    elif file[1:4] == b"PNG" and file[25] == 3:
        at = file.find(b"PLTE")
        levels = file[at + 4 : at + 4 + int.from_bytes(file[at - 4 : at])]
    colours = [int.from_bytes(levels[at : at + 3]) << 8 | 255 for at in range(0, len(levels), 3)]
    return Palette(colours) if colours else None
