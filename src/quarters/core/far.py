"""Clips shapes that reach far outside the picture, which would take very long to paint."""

from collections.abc import Sequence

FAR = 30_000

Points = Sequence[tuple[float, float]]


def pulled_in(points: Points, closed: bool) -> Points:
    """A path that stays within FAR of the origin, and is the same there."""
    for _ in "xy":  # each turn swaps the axes
        cut: list[tuple[float, float]] = []
        for at, (x, y) in enumerate(points):
            a, b = points[at - 1] if at or closed else (x, y)
            for edge in (-FAR, FAR) if a < x else (FAR, -FAR):
                if min(a, x) < edge < max(a, x):
                    cut.append((b + (y - b) * (edge - a) / (x - a), edge))
            cut.append((y, min(max(x, -FAR), FAR)))
        points = cut
    return points
