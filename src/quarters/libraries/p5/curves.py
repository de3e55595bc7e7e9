"""Points on Bézier curves, Catmull-Rom splines and ellipses."""

import math
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any

MOST_CORNERS = 200


class _Place(tuple[float, ...]):
    """Early releases of the package gave a point with named parts, and later ones a tuple."""

    x, y, z = (property(itemgetter(at)) for at in range(3))


def _weighted(weights: Sequence[float], *controls: Any) -> Any:
    """Each control is a number, or else a point."""
    if isinstance(controls[0], Iterable):
        return _Place(_weighted(weights, *axis) for axis in zip(*controls, strict=False))
    return sum(weight * each for weight, each in zip(weights, controls, strict=True))


def bezier_point(start: Any, control_1: Any, control_2: Any, stop: Any, parameter: float) -> Any:
    t, u = parameter, 1 - parameter
    weights = u**3, 3 * t * u * u, 3 * t * t * u, t**3
    return _weighted(weights, start, control_1, control_2, stop)


def bezier_tangent(start: Any, control_1: Any, control_2: Any, stop: Any, parameter: float) -> Any:
    t, u = parameter, 1 - parameter
    weights = -3 * u * u, 3 * u * (u - 2 * t), 3 * t * (2 * u - t), 3 * t * t
    return _weighted(weights, start, control_1, control_2, stop)


def quadratic_point(start: Any, control: Any, stop: Any, parameter: float) -> Any:
    t, u = parameter, 1 - parameter
    return _weighted((u * u, 2 * t * u, t * t), start, control, stop)


def _as_bezier(before: Any, start: Any, stop: Any, after: Any, slack: float = 1) -> list[Any]:
    pull = slack / 6
    leaving = _weighted((1, pull, -pull), start, stop, before)
    return [start, leaving, _weighted((1, pull, -pull), stop, start, after), stop]


def curve_point(point_1: Any, point_2: Any, point_3: Any, point_4: Any, parameter: float) -> Any:
    start, leaving, arriving, stop = _as_bezier(point_1, point_2, point_3, point_4)
    return bezier_point(start, leaving, arriving, stop, parameter)


def curve_tangent(point_1: Any, point_2: Any, point_3: Any, point_4: Any, parameter: float) -> Any:
    start, leaving, arriving, stop = _as_bezier(point_1, point_2, point_3, point_4)
    return bezier_tangent(start, leaving, arriving, stop, parameter)


def along_bezier(controls: Sequence[float], steps: int) -> list[float]:
    """x, y of each step's end."""
    x1, y1, x2, y2, x3, y3, x4, y4 = controls
    points: list[float] = []
    for step in range(1, steps + 1):
        t = step / steps
        u = 1 - t
        a, b, c, d = u * u * u, 3 * t * u * u, 3 * t * t * u, t * t * t
        points += a * x1 + b * x2 + c * x3 + d * x4, a * y1 + b * y2 + c * y3 + d * y4
    return points


def spline_as_bezier(controls: Sequence[float], tightness: float) -> list[float]:
    before, start, stop, after = (controls[at : at + 2] for at in (0, 2, 4, 6))
    points = _as_bezier(before, start, stop, after, 1 - tightness)
    return [number for point in points for number in point]


def along_ellipse(
    x: float, y: float, rx: float, ry: float, start: float, stop: float, zoom: float
) -> list[float]:
    """With both ends, and with so many corners that none shows at this zoom."""
    wanted = (12 + 6 * math.sqrt(max(abs(rx), abs(ry)) * zoom)) * (stop - start) / math.tau
    steps = math.ceil(wanted) if 0 < wanted < MOST_CORNERS else 1 if wanted <= 0 else MOST_CORNERS
    points: list[float] = []
    for step in range(steps + 1):
        angle = start + (stop - start) * step / steps
        points += x + rx * math.cos(angle), y + ry * math.sin(angle)
    return points
