"""PIL.ImageDraw's shapes. As in Pillow, they have hard edges and replace what was there."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NoReturn

from quarters.libraries.pillow import lacking
from quarters.libraries.pillow.Image import Image, pixel_of

Point = tuple[float, float]
Span = tuple[int, float, float]  # a row, and the ends of what is inked in it


def __getattr__(name: str) -> NoReturn:
    raise AttributeError(lacking(f"ImageDraw.{name}"))


def _points(xy: Sequence[Any]) -> list[Point]:
    if isinstance(xy[0], int | float):
        xy = list(zip(xy[::2], xy[1::2], strict=True))
    return [(int(x), int(y)) for x, y in xy]


def _rounded(corners: Sequence[Point], across: float, down: float, inset: int) -> Iterator[Span]:
    """A box whose corners are quarters of an ellipse with these radii."""
    (left, top), (right, bottom) = corners
    if right < left or bottom < top:
        raise ValueError("A box's second corner must lie right of its first, and below it.")
    left, top, right, bottom = left + inset, top + inset, right - inset, bottom - inset
    across = min(across - inset, (right - left + 1) / 2)
    down = min(down - inset, (bottom - top + 1) / 2)
    for row in range(int(top), int(bottom) + 1):
        beyond = down - min(row - top, bottom - row) - 0.5
        cut = across * (1 - math.sqrt(1 - (beyond / down) ** 2)) if min(beyond, across) > 0 else 0
        yield row, left + cut, right - cut


def _inside(points: Sequence[Point]) -> Iterator[Span]:
    edges = list(pairwise([*points, points[0]]))
    for row in range(math.ceil(min(y for _, y in points)), int(max(y for _, y in points)) + 1):
        crossings = sorted(
            x1 + (row - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in edges
            if (y1 <= row) != (y2 <= row)
        )
        yield from ((row, *ends) for ends in zip(crossings[::2], crossings[1::2], strict=True))


def _along(start: Point, end: Point, width: int) -> Iterator[Span]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(int(dx)), abs(int(dy)), 1)
    for share in (step / steps for step in range(steps + 1)):
        yield math.floor(y + dy * share + 0.5), x + dx * share, x + dx * share
    if width > 1 and start != end:
        half = (width - 0.5) / 2 / math.hypot(dx, dy)
        ends = ((start, 1), (end, 1), (end, -1), (start, -1))
        yield from _inside([(a - side * half * dy, b + side * half * dx) for (a, b), side in ends])


class ImageDraw:
    def __init__(self, im: Image, mode: str | None = None) -> None:
        if mode not in (None, im.mode):
            raise NotImplementedError(lacking("drawing in another mode than the image's"))
        self._image = im

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(lacking(f"ImageDraw.{name}"))

    def _ink(self, spans: Iterable[Span], color: Any) -> None:
        image = self._image
        pixel = pixel_of(image.mode, "white" if color is None else color)
        for row, left, right in spans:
            first, last = max(math.floor(left + 0.5), 0), min(right + 0.5, image.width - 0.5) // 1
            if 0 <= row < image.height and first <= last:
                start, count = 4 * (row * image.width + first), int(last) - first + 1
                image._pixels[start : start + 4 * count] = pixel * count

    def _box(self, xy: Any, radii: Point, fill: Any, outline: Any, width: int) -> None:
        whole = list(_rounded(_points(xy), *radii, 0))
        if fill is not None:
            self._ink(whole, fill)
        if width and (outline is not None or fill is None):
            holes = {row: ends for row, *ends in _rounded(_points(xy), *radii, width)}
            for row, left, right in whole:
                start, end = holes.get(row, (right + 1, right))
                self._ink([(row, left, start - 1), (row, end + 1, right)], outline)

    def rectangle(self, xy: Any, fill: Any = None, outline: Any = None, width: int = 1) -> None:
        self._box(xy, (0, 0), fill, outline, width)

    def rounded_rectangle(
        self, xy: Any, radius: float = 0, fill: Any = None, outline: Any = None, width: int = 1
    ) -> None:
        (left, top), (right, bottom) = _points(xy)
        radius = min(radius, (right - left) / 2, (bottom - top) / 2) + 0.5
        self._box(xy, (radius, radius), fill, outline, width)

    def ellipse(self, xy: Any, fill: Any = None, outline: Any = None, width: int = 1) -> None:
        self._box(xy, (math.inf, math.inf), fill, outline, width)

    def circle(
        self, xy: Point, radius: float, fill: Any = None, outline: Any = None, width: int = 1
    ) -> None:
        x, y = xy
        self.ellipse((x - radius, y - radius, x + radius, y + radius), fill, outline, width)

    def point(self, xy: Any, fill: Any = None) -> None:
        self._ink([(int(y), x, x) for x, y in _points(xy)], fill)

    def line(self, xy: Any, fill: Any = None, width: int = 1, joint: str | None = None) -> None:
        for start, end in pairwise(_points(xy)):
            self._ink(_along(start, end, width), fill)

    def polygon(self, xy: Any, fill: Any = None, outline: Any = None, width: int = 1) -> None:
        points = _points(xy)
        if fill is not None:
            self._ink(_inside(points), fill)
        ink = (fill, 1) if outline is None else (outline, width)
        self.line([*points, points[0]], *ink)


Draw = ImageDraw
