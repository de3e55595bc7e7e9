"""OpenGL's points, lines and triangles with a colour at each corner, as things to paint."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from quarters.core.commands import WHITE, channels, rgba
from quarters.libraries.arcade import gl
from quarters.libraries.arcade.painting.easel import OPEN, Easel
from quarters.libraries.arcade.textures.texture import Texture

Vertex = tuple[float, float, int]  # with its colour
Stroke = Callable[[Easel], None]

MOST_BANDS = 24  # of a line that shades from one colour to another
SHADES = 64  # along the side of the picture that a shaded rectangle is stretched from


def strokes_for(mode: int, vertices: Sequence[Vertex], line_width: float) -> Iterator[Stroke]:
    is_plain = len({vertex[2] for vertex in vertices}) == 1
    if mode == gl.POINTS:
        yield from (_rect(x, y, 1, 1, colour) for x, y, colour in vertices)
    elif mode == gl.LINES:
        for start, end in zip(vertices[::2], vertices[1::2], strict=False):
            yield from _line(start, end, line_width)
    elif mode in (gl.LINE_STRIP, gl.LINE_LOOP):
        vertices = [*vertices, *vertices[: mode == gl.LINE_LOOP]]
        if is_plain:
            yield _path(vertices, vertices[0][2], line_width)
        else:
            yield from (each for pair in pairwise(vertices) for each in _line(*pair, line_width))
    elif is_plain and mode == gl.TRIANGLE_FAN:
        yield _polygon(vertices)
    elif is_plain and mode == gl.TRIANGLE_STRIP and _never_folds(vertices):
        yield _polygon([*vertices[::2], *vertices[1::2][::-1]])
    else:
        yield from _joined(_triangles(mode, vertices))


def _triangles(mode: int, vertices: Sequence[Vertex]) -> list[Sequence[Vertex]]:
    if mode == gl.TRIANGLE_FAN:
        return [(vertices[0], *pair) for pair in pairwise(vertices[1:])]
    step = 3 if mode == gl.TRIANGLES else 1
    return [vertices[at : at + 3] for at in range(0, len(vertices) - 2, step)]


def _winding(a: Vertex, b: Vertex, c: Vertex) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _never_folds(strip: Sequence[Vertex]) -> bool:
    turns = [_winding(*strip[at : at + 3]) * (-1) ** at for at in range(len(strip) - 2)]
    return min(turns, default=0) >= 0 or max(turns) <= 0


def _joined(triangles: list[Sequence[Vertex]]) -> Iterator[Stroke]:
    """Two triangles with a common edge are painted as one, or their soft edges would show."""
    at = 0
    while at < len(triangles):
        first, second = triangles[at], triangles[min(at + 1, len(triangles) - 1)]
        common = [vertex for vertex in first if vertex in second]
        ends = [vertex for vertex in (*first, *second) if vertex not in common]
        at += 1
        sides = [_winding(common[0], common[1], end) for end in ends if len(common) == 2]
        if len(sides) == 2 and sides[0] * sides[1] < 0:
            corners = (ends[0], common[0], ends[1], common[1])
            is_plain = len({corner[2] for corner in corners}) == 1
            if is_plain or _is_upright_box(corners):
                yield _polygon(corners) if is_plain else _shaded_box(corners)
                at += 1
                continue
        yield _shaded_triangle(*first)


def _is_upright_box(corners: Sequence[Vertex]) -> bool:
    xs, ys, places = ({corner[part] for corner in corners} for part in (0, 1, slice(2)))
    return len(corners) == len(places) == 4 and len(xs) == len(ys) == 2


def _polygon(corners: Sequence[Vertex]) -> Stroke:
    if _is_upright_box(corners):
        (left, bottom, colour), (right, top, _) = min(corners), max(corners)
        return _rect((left + right) / 2, (bottom + top) / 2, right - left, top - bottom, colour)
    return _path(corners, corners[0][2], None)


def _rect(x: float, y: float, width: float, height: float, colour: int) -> Stroke:
    return lambda easel: easel.rect(x, y, width, height, colour)


def _path(points: Sequence[Vertex], colour: int, width: float | None) -> Stroke:
    return lambda easel: easel.path(points, colour, width, OPEN)


def _between(one: Vertex, other: Vertex, share: float) -> Vertex:
    pairs = zip((*one[:2], *channels(one[2])), (*other[:2], *channels(other[2])), strict=True)
    x, y, *parts = (a + (b - a) * share for a, b in pairs)
    return x, y, rgba(*map(round, parts))


def _bands(one: Vertex, other: Vertex) -> int:
    gap = max(abs(a - b) for a, b in zip(channels(one[2]), channels(other[2]), strict=True))
    return min(gap // 6 + 1, MOST_BANDS)


def _line(start: Vertex, end: Vertex, width: float) -> Iterator[Stroke]:
    count = _bands(start, end)
    for step in range(count):
        a, middle, b = (_between(start, end, (step + part) / count) for part in (0, 0.5, 1))
        yield _path((a, b), middle[2], width)


def _shaded_box(corners: Sequence[Vertex]) -> Stroke:
    bottom_left, top_left, bottom_right, top_right = sorted(corners)
    columns = SHADES if (top_left[2], bottom_left[2]) != (top_right[2], bottom_right[2]) else 2
    rows = SHADES if (top_left[2], top_right[2]) != (bottom_left[2], bottom_right[2]) else 2
    pixels = bytearray()
    for row in range(rows):
        left = _between(top_left, bottom_left, row / (rows - 1))
        right = _between(top_right, bottom_right, row / (rows - 1))
        for column in range(columns):
            pixels += _between(left, right, column / (columns - 1))[2].to_bytes(4)
    texture = Texture._of_pixels(bytes(pixels), columns, rows)
    x, y, _ = _between(bottom_left, top_right, 0.5)
    size = top_right[0] - bottom_left[0], top_right[1] - bottom_left[1]
    return lambda easel: texture._draw(easel, x, y, *size, 0, WHITE, 0)


def _shaded_triangle(*corners: Vertex) -> Stroke:
    if len({corner[2] for corner in corners}) == 1:
        return _polygon(corners)
    return lambda easel: easel.surface.gradient(
        *((*easel.place(x, y), colour) for x, y, colour in corners)
    )
