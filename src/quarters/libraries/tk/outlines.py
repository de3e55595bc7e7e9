"""The geometry of a canvas's lines: splines, arrowheads, dashes, and what touches what."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from quarters.libraries.tk.values import Bounds, TclError, text_of, whole_of, words_of

Point = tuple[float, float]
_DASHES = {".": 2, ",": 4, "-": 6, "_": 8}  # in widths of the line


def paired(numbers: Sequence[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=False))


def smoothed(corners: list[Point], steps: int, is_raw: bool) -> list[Point]:
    """A parabola from the middle of each side to that of the next. Raw ones are Bézier curves."""
    points = [complex(*corner) for corner in corners]
    if len(points) < 3:
        return corners
    if is_raw:
        points += points[-1:] * (-(len(points) - 1) % 3)
        pieces = [points[at : at + 4] for at in range(0, len(points) - 1, 3)]
    else:
        is_closed = points[0] == points[-1]
        points = [points[-2], *points] if is_closed else points
        ends = [(one + other) / 2 for one, other in pairwise(points)]
        if not is_closed:
            ends[0], ends[-1] = points[0], points[-1]
        pieces = [
            [a, middle, b] for (a, b), middle in zip(pairwise(ends), points[1:], strict=False)
        ]
    curve = [_along(each, step / steps) for each in pieces for step in range(1, steps + 1)]
    return [(point.real, point.imag) for point in (pieces[0][0], *curve)]


def _along(controls: list[complex], share: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * share for a, b in pairwise(controls)]
    return controls[0]


def arrowhead(
    tip: Point, behind: Point, shape: Sequence[float], width: float
) -> tuple[list[Point], Point]:
    """Its corners, and where the line must end so as not to stick out of it."""
    neck, length, reach = shape[0], shape[1], shape[2] + width / 2 + 0.001  # as in Tk
    point = complex(*tip)
    way = (point - complex(*behind)) / (math.dist(tip, behind) or 1)
    corners = [
        point + way * each for each in (0, -length + reach * 1j, -neck, -length - reach * 1j)
    ]
    share = width / 2 / reach
    end = point - way * (share * length + (1 - share) * neck / 2)
    return [(each.real, each.imag) for each in corners], (end.real, end.imag)


def dashes_of(pattern: object, width: float) -> list[int]:
    """From lengths, or from a text such as "-."."""
    text, unit = text_of(pattern), max(1, round(width))
    if text[:1] not in _DASHES:
        lengths = [whole_of(each) for each in words_of(pattern)]
        if not all(0 < each < 256 for each in lengths):
            raise TclError(f'expected integer in the range 1..255 but got "{text}"')
        return lengths * (1 + len(lengths) % 2)
    lengths = []
    for sign in text:
        if sign in _DASHES:
            lengths += _DASHES[sign] * unit, 4 * unit
        else:
            lengths[-1] += unit + 1
    return lengths


def distance_to_line(corners: list[Point], x: float, y: float) -> float:
    def to_each() -> Iterator[float]:
        for (x1, y1), (x2, y2) in pairwise(corners):
            across, down = x2 - x1, y2 - y1
            share = ((x - x1) * across + (y - y1) * down) / (across * across + down * down or 1)
            share = min(max(share, 0), 1)
            yield math.hypot(x1 + share * across - x, y1 + share * down - y)

    return min(to_each(), default=math.inf)


def encloses(ring: list[Point], x: float, y: float) -> bool:
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise(ring)
    )
    return bool(crossings % 2)


def crosses(corners: list[Point], box: Bounds) -> bool:
    """Whether any part of the line lies in the box."""
    for start, end in pairwise(corners):
        first, last = 0.0, 1.0  # the shares of the way between which it is within both sides
        for axis in (0, 1):
            low, high, way = (
                box[axis] - start[axis],
                box[axis + 2] - start[axis],
                end[axis] - start[axis],
            )
            if way:
                first, last = (
                    max(first, min(low / way, high / way)),
                    min(last, max(low / way, high / way)),
                )
            elif not low <= 0 <= high:
                last = -1
        if first <= last:
            return True
    return False
