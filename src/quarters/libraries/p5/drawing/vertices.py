"""Curves, and shapes that are given corner by corner."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from quarters.libraries.p5.arguments import mode_of, numbers_in, places_in, wrong_count
from quarters.libraries.p5.curves import along_bezier, spline_as_bezier
from quarters.libraries.p5.dialects import dialect
from quarters.libraries.p5.drawing.pen import Points
from quarters.libraries.p5.drawing.primitives import Primitives
from quarters.libraries.p5.drawing.transforms import Ending

MOST_STEPS = 60  # of one curve
# For each kind of shape that has parts: the first part's corners, and how far on the next begins.
_PARTS = {
    "POINTS": ((0,), 1),
    "LINES": ((0, 1), 2),
    "TRIANGLES": ((0, 1, 2), 3),
    "TRIANGLE_STRIP": ((0, 1, 2), 1),
    "TRIANGLE_FAN": ((0, 1, 2), 1),
    "QUADS": ((0, 1, 2, 3), 4),
    "QUAD_STRIP": ((0, 1, 3, 2), 2),
}
KINDS = ("TESS", "POLYGON", "LINE_STRIP", "LINE_LOOP", *_PARTS)


class Vertex(NamedTuple):
    numbers: Points  # x, y, after those of a Bézier curve's one or two controls
    fill: int = 0
    stroke: int = 0


@dataclass
class _Draft:
    kind: str = "TESS"
    outlines: list[list[Vertex]] = field(default_factory=lambda: [[]])  # the others are holes
    is_in_hole: bool = False
    is_spline: bool = False


class Vertices(Primitives):
    def __init__(self) -> None:
        super().__init__()
        self._draft = _Draft()
        self._tightness: float = 0
        self._steps = {"bezier": 20, "curve": 20}  # only vispy heeds these

    def bezier_detail(self, detail: int) -> None:
        self._steps["bezier"] = max(1, int(detail))

    def curve_detail(self, detail: int) -> None:
        self._steps["curve"] = max(1, int(detail))

    def curve_tightness(self, amount: float) -> None:
        self._tightness = float(amount)

    def _along(self, controls: Points, kind: str) -> list[float]:
        if dialect.is_vispy:
            return along_bezier(controls, self._steps[kind])
        length = sum(
            math.dist(controls[at : at + 2], controls[at + 2 : at + 4]) for at in (0, 2, 4)
        )
        steps = 3 + 1.5 * math.sqrt(length * self._zoom())
        return along_bezier(controls, int(steps) if steps < MOST_STEPS else MOST_STEPS)

    def bezier(self, *points: Any) -> None:
        self._curve(places_in(points, "bezier", 4), "bezier")

    def curve(self, *points: Any) -> None:
        self._curve(spline_as_bezier(places_in(points, "curve", 4), self._tightness), "curve")

    def _curve(self, controls: Points, kind: str) -> None:
        points = [*controls[:2], *self._along(controls, kind)]
        if dialect.family != "pypi":
            self._area(points)
        self._line(points)

    def begin_shape(self, kind: str | None = None) -> Ending:
        self._draft = _Draft(mode_of(kind or "TESS", "begin_shape", KINDS))
        return Ending(self.end_shape)

    def begin_closed_shape(self, kind: str | None = None) -> Ending:
        self.begin_shape(kind)
        return Ending(lambda: self.end_shape("CLOSE"))

    def begin_contour(self) -> Ending:
        self._draft.outlines.append([])
        self._draft.is_in_hole = True
        return Ending(self.end_contour)

    def end_contour(self) -> None:
        self._draft.is_in_hole = False

    def _add(self, numbers: Points) -> None:
        outline = self._draft.outlines[-self._draft.is_in_hole]
        if len(numbers) > 2 and not outline:
            raise ValueError("A curve needs a vertex() before it, at which it starts.")
        outline.append(Vertex(numbers, self._style.fill, self._style.stroke))

    def vertex(self, *place: Any) -> None:
        numbers = numbers_in(place, "vertex")
        if not 2 <= len(numbers) <= 5:
            wrong_count("vertex", "x, y")
        self._add(numbers[:2])

    def curve_vertex(self, *place: Any) -> None:
        self._add(places_in(place, "curve_vertex", 1))
        self._draft.is_spline = True

    def bezier_vertex(self, *points: Any) -> None:
        self._add(places_in(points, "bezier_vertex", 3))

    def quadratic_vertex(self, *points: Any) -> None:
        self._add(places_in(points, "quadratic_vertex", 2))

    def end_shape(self, mode: str = "") -> None:
        is_closed = bool(mode) and mode_of(mode, "end_shape", ("CLOSE", "OPEN")) == "CLOSE"
        draft, self._draft = self._draft, _Draft()
        self._shape(draft.kind, draft.outlines, is_closed, draft.is_spline)

    def _shape(
        self, kind: str, outlines: Sequence[list[Vertex]], is_closed: bool, is_spline: bool = False
    ) -> None:
        if kind in _PARTS:
            self._parts(kind, outlines[0])
            return
        outline, *holes = (self._flattened(each, is_spline) for each in outlines)
        if kind != "LINE_STRIP":
            self._area(outline, [each for each in holes if each])
        self._line(
            outline, is_closed or kind == "LINE_LOOP" or bool(holes and not dialect.is_vispy)
        )
        for hole in holes:
            self._line(hole, is_closed=True)

    def _flattened(self, vertices: list[Vertex], is_spline: bool) -> list[float]:
        if is_spline:
            through = [number for vertex in vertices for number in vertex.numbers[-2:]]
            points = through[2:4] if len(vertices) > 3 else []
            for at in range(0, len(through) - 6, 2):
                points += self._along(
                    spline_as_bezier(through[at : at + 8], self._tightness), "curve"
                )
            return points
        points = []
        for numbers, _, _ in vertices:
            if len(numbers) == 4:  # a quadratic curve is a cubic one with these controls
                ends = *points[-2:], *numbers[2:]
                pulled = [(end + 2 * numbers[at % 2]) / 3 for at, end in enumerate(ends)]
                numbers = *pulled, *numbers[2:]
            points += (
                numbers if len(numbers) == 2 else self._along([*points[-2:], *numbers], "curve")
            )
        return points

    def _parts(self, kind: str, vertices: list[Vertex]) -> None:
        style = self._style
        inks = style.fill, style.stroke
        for part in _parts_of(kind, vertices):
            if not dialect.is_vispy:  # each part has the colours of its last corner
                style.fill, style.stroke = inks[0] and part[-1].fill, inks[1] and part[-1].stroke
            points = [number for vertex in part for number in vertex.numbers[-2:]]
            if len(part) == 1:
                self.point(*points)
            else:
                (self._line if len(part) == 2 else self._polygon)(points)
        style.fill, style.stroke = inks


def _parts_of(kind: str, vertices: list[Vertex]) -> Iterator[list[Vertex]]:
    corners, stride = _PARTS[kind]
    for start in range(0, len(vertices) - len(corners) + 1, stride):
        part = [vertices[start + at] for at in corners]
        yield [vertices[0], *part[1:]] if kind == "TRIANGLE_FAN" else part
