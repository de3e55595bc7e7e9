"""From a primitive's vertices, placed on the screen, to calls that draw it."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from quarters.core.commands import channels, rgba
from quarters.core.picture import Surface
from quarters.libraries.opengl import constants as gl
from quarters.libraries.opengl.state import state

BLENDED_LINE_STEPS = 8


class Vertex(NamedTuple):
    x: float
    y: float
    depth: float
    colour: int
    place: tuple[float, float]  # in the texture


Shape = Sequence[Vertex]
Call = tuple[Any, ...]  # a method of Surface, and its arguments
Drawer = Callable[[Shape], Iterable[Call]]

# For each primitive: from the number of vertices to the vertices of each of its shapes.
PRIMITIVES: dict[int, Callable[[int], Iterable[Iterable[int]]]] = {
    gl.GL_POINTS: lambda n: ((at,) for at in range(n)),
    gl.GL_LINES: lambda n: ((at, at + 1) for at in range(0, n - 1, 2)),
    gl.GL_LINE_STRIP: lambda n: pairwise(range(n)),
    gl.GL_LINE_LOOP: lambda n: pairwise([*range(n), 0]) if n > 1 else [],
    gl.GL_TRIANGLES: lambda n: (range(at, at + 3) for at in range(0, n - 2, 3)),
    gl.GL_TRIANGLE_STRIP: lambda n: ((at + at % 2, at + 1 - at % 2, at + 2) for at in range(n - 2)),
    gl.GL_TRIANGLE_FAN: lambda n: ((0, at, at + 1) for at in range(1, n - 1)),
    gl.GL_QUADS: lambda n: (range(at, at + 4) for at in range(0, n - 3, 4)),
    gl.GL_QUAD_STRIP: lambda n: ((at, at + 1, at + 3, at + 2) for at in range(0, n - 3, 2)),
    gl.GL_POLYGON: lambda n: [range(n)] if n > 2 else [],
}
LEADING = {gl.GL_QUAD_STRIP: 2, gl.GL_POLYGON: 0}  # gives a flat shape its colour; else the last


def area(shape: Shape) -> float:
    """Twice the area; above 0 if the corners run anticlockwise."""
    return sum([b.x * a.y - a.x * b.y for a, b in pairwise([*shape, shape[0]])])


def joined(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Neighbours of one colour become one outline: soft edges would leave a seam between them."""
    outline: list[Vertex] = []
    for shape in shapes:
        size = area(shape)
        ring = list(shape if size > 0 else reversed(shape))
        if not _is_plain(shape):
            yield from filter(None, (outline, shape))
            outline = []
        elif outline and shape[0].colour == outline[0].colour and _join(outline, ring):
            continue
        elif size:
            yield from filter(None, [outline])
            outline = ring
    yield from filter(None, [outline])


def _join(outline: list[Vertex], ring: list[Vertex]) -> bool:
    edges = {(b[:3], a[:3]): at for at, (a, b) in enumerate(pairwise([*ring, ring[0]]))}
    for at in reversed(range(len(outline))):
        start = edges.get((outline[at - 1][:3], outline[at][:3]))
        if start is not None:
            added = (ring * 2)[start + 2 : start + len(ring)]
            if any(_is_inside(corner, outline) for corner in added):
                return False  # the overlap would become a hole
            outline[at:at] = added
            return True
    return False


def _is_inside(point: Vertex, outline: Shape) -> bool:
    is_inside = False
    for a, b in pairwise([*outline, outline[0]]):
        if abs(a.x - point.x) + abs(a.y - point.y) < 0.01:
            return False
        if (a.y > point.y) != (b.y > point.y):
            is_inside ^= point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y)
    return is_inside


def _is_plain(shape: Shape) -> bool:
    return len({corner.colour for corner in shape}) == 1


def point(shape: Shape) -> Iterator[Call]:
    size = state.point_size
    for x, y, _, colour, _ in shape:
        if gl.GL_POINT_SMOOTH in state.enabled:
            yield Surface.ellipse, x, y, size / 2, size / 2, colour
        else:
            yield Surface.rect, x - size / 2, y - size / 2, size, size, colour


def line(shape: Shape) -> Iterator[Call]:
    start, end = shape
    if gl.GL_LINE_STIPPLE in state.enabled:
        spans = _dashes(max(abs(end.x - start.x), abs(end.y - start.y)))
    else:
        steps = 1 if start.colour == end.colour else BLENDED_LINE_STEPS
        spans = [(step / steps, (step + 1) / steps) for step in range(steps)]
    for span in spans:
        a, b, middle = (between(start, end, share) for share in (*span, sum(span) / 2))
        yield Surface.path, (a.x, a.y, b.x, b.y), 0, middle.colour, state.line_width, 0


def _dashes(length: float) -> list[tuple[float, float]]:
    factor, pattern = state.stipple
    spans: list[tuple[float, float]] = []
    for bit in range(math.ceil(min(length, 10_000) / factor)):
        if pattern >> bit % 16 & 1:
            goes_on = bit and pattern >> (bit - 1) % 16 & 1
            start = spans.pop()[0] if goes_on else bit * factor / length
            spans.append((start, min(1, (bit + 1) * factor / length)))
    return spans


def between(a: Vertex, b: Vertex, share: float) -> Vertex:
    def mixed(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
        return [one + (other - one) * share for one, other in zip(ours, theirs, strict=True)]

    x, y, depth = mixed(a[:3], b[:3])
    same = a.colour == b.colour
    colour = a.colour if same else rgba(*mixed(channels(a.colour), channels(b.colour)))
    return Vertex(x, y, depth, colour, a.place)


def polygon(shape: Shape) -> Iterator[Call]:
    xs, ys = [corner.x for corner in shape], [corner.y for corner in shape]
    if not _is_plain(shape):
        for b, c in pairwise(shape[1:]):
            yield Surface.gradient, *[(each.x, each.y, each.colour) for each in (shape[0], b, c)]
    elif len(xs) == 4 and (_is_upright(xs, ys) or _is_upright(ys, xs)):
        yield Surface.rect, xs[0], ys[0], xs[2] - xs[0], ys[2] - ys[0], shape[0].colour
    else:
        yield Surface.path, [number for corner in shape for number in corner[:2]], shape[0].colour


def _is_upright(xs: list[float], ys: list[float]) -> bool:
    return ys[0] == ys[1] and xs[1] == xs[2] and ys[2] == ys[3] and xs[3] == xs[0]
