"""Whether outlines cross, and the outline of several shapes together."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

Ring = Sequence[Sequence[float]]
Edge = tuple[float, float, float, float]
Shapes = Sequence[Sequence[Ring]]  # each is its rim, followed by its holes
BESIDE = 1e-4  # pixels from an edge, where a point tells on which side the shapes lie


def edges_cross(first: Ring, second: Ring) -> bool:
    """Touching counts, but lying along one another does not."""
    theirs = _edges_near(second, first)
    for x1, y1, x2, y2 in _edges_near(first, second) if theirs else ():
        across, down = x2 - x1, y2 - y1
        for x3, y3, x4, y4 in theirs:
            dx, dy = x4 - x3, y4 - y3
            if (
                (turn := across * dy - dx * down)
                and 0 <= (across * (y1 - y3) - down * (x1 - x3)) / turn <= 1
                and 0 <= (dx * (y1 - y3) - dy * (x1 - x3)) / turn <= 1
            ):
                return True
    return False


def union(groups: Sequence[Shapes]) -> list[list[list[list[float]]]]:
    """The rims and holes of what they cover together, as the rings of one shape."""
    areas = [
        [edge for shape in shapes for ring in shape for edge in _edges(ring)] for shapes in groups
    ]
    edges = [edge for area in areas for edge in area]
    onward: dict[tuple[float, float], list[tuple[float, float]]] = {}
    for x1, y1, x2, y2 in (piece for edge in edges for piece in _cut(edge, edges)):
        x, y, length = (x1 + x2) / 2, (y1 + y2) / 2, math.hypot(x2 - x1, y2 - y1)
        dx, dy = (y1 - y2) * BESIDE / length, (x2 - x1) * BESIDE / length
        right, left = (
            any(_covers(area, x + side * dx, y + side * dy) for area in areas) for side in (1, -1)
        )
        if right != left:
            ends = (round(x1, 6), round(y1, 6)), (round(x2, 6), round(y2, 6))
            start, end = ends if right else ends[::-1]
            if end not in onward.setdefault(start, []):
                onward[start].append(end)
    rings = []
    for start, ends_left in onward.items():
        while ends_left:
            ring = [start]
            while onward.get(ring[-1]):
                ring.append(onward[ring[-1]].pop())
            rings.append([list(point) for point in ring])
    return [rings] if rings else []


def _edges(ring: Ring) -> list[Edge]:
    return [(x1, y1, x2, y2) for (x1, y1), (x2, y2) in pairwise([*ring, *ring[:1]])]


def _edges_near(ring: Ring, other: Ring) -> list[Edge]:
    """Only those that reach the box around the other can meet it."""
    if not other:
        return []
    xs, ys = zip(*other, strict=True)
    left, right = min(xs) - BESIDE, max(xs) + BESIDE
    top, bottom = min(ys) - BESIDE, max(ys) + BESIDE
    return [
        (x1, y1, x2, y2)
        for (x1, y1), (x2, y2) in pairwise([*ring, *ring[:1]])
        if (x1 >= left or x2 >= left)
        and (x1 <= right or x2 <= right)
        and (y1 >= top or y2 >= top)
        and (y1 <= bottom or y2 <= bottom)
    ]


def _cut(edge: Edge, others: Sequence[Edge]) -> Iterator[Edge]:
    """Its pieces between the places where the others meet it."""
    x1, y1, x2, y2 = edge
    across, down = x2 - x1, y2 - y1
    shares = {0.0, 1.0}
    for x3, y3, x4, y4 in others:
        dx, dy = x4 - x3, y4 - y3
        turn = across * dy - dx * down
        if turn and -1e-9 <= (across * (y1 - y3) - down * (x1 - x3)) / turn <= 1 + 1e-9:
            shares.add(min(max((dx * (y1 - y3) - dy * (x1 - x3)) / turn, 0), 1))
    for start, end in pairwise(sorted(shares)):
        if (end - start) * math.hypot(across, down) > 1e-7:
            yield x1 + across * start, y1 + down * start, x1 + across * end, y1 + down * end


def _covers(area: Sequence[Edge], x: float, y: float) -> bool:
    to_the_right = [
        x < x1 + (x2 - x1) * (y - y1) / (y2 - y1) for x1, y1, x2, y2 in area if (y1 > y) != (y2 > y)
    ]
    return sum(to_the_right) % 2 == 1
