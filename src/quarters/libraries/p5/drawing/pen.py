"""What a canvas draws with, and how an outline becomes a command."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from quarters.core.commands import BLACK, CLOSED, ROUND, WHITE
from quarters.core.picture import Surface
from quarters.libraries.p5.colours import ColourMode
from quarters.libraries.p5.dialects import BYTES, dialect
from quarters.libraries.p5.fonts import PFont

# a, b, c, d, e, f take (x, y) to (a x + c y + e, b x + d y + f).
Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
Points = Sequence[float]  # x, y, x, y, ...
THIN = 2  # pixels: the ends and corners of a thinner line cannot be told apart


def _first_colour_mode() -> ColourMode:
    hue = dialect.hue_ranges or BYTES
    return ColourMode("RGB", BYTES, hue, hue)


@dataclass
class Style:
    """All that push_style() keeps. A colour of 0 is none."""

    fill: int = WHITE
    stroke: int = BLACK
    has_own_fill: bool = False
    has_own_stroke: bool = False
    is_erasing: bool = False
    weight: float = 1
    cap: str = "ROUND"
    join: str = "MITER"
    tint: int = WHITE
    colour_mode: ColourMode = field(default_factory=_first_colour_mode)
    rect_mode: str = "CORNER"
    ellipse_mode: str = "CENTER"
    image_mode: str = "CORNER"
    font: PFont = field(default_factory=lambda: PFont("sans-serif"))
    text_size: float = field(default_factory=lambda: dialect.text_size)
    text_style: str = "NORMAL"
    text_wrap: str = "WORD"
    leading: float | None = None
    align_x: str = "LEFT"
    align_y: str = field(default_factory=lambda: dialect.text_anchor)


class Pen:
    """A surface, with the style and the transform that are in force on it."""

    def __init__(self) -> None:
        self._style = Style()
        self._matrix = IDENTITY
        self._blank = 0  # what clear() leaves
        self._is_smooth = True

    @property
    def _surface(self) -> Surface:
        raise NotImplementedError

    def _placed(self, points: Points) -> Points:
        if self._matrix is IDENTITY:
            return points
        a, b, c, d, e, f = self._matrix
        placed: list[float] = []
        for at in range(0, len(points), 2):
            x, y = points[at], points[at + 1]
            placed += a * x + c * y + e, b * x + d * y + f
        return placed

    def _zoom(self) -> float:
        a, b, c, d, _, _ = self._matrix
        return math.sqrt(abs(a * d - b * c))

    def _inks(self) -> tuple[int, int, float]:
        """The fill, the stroke and the stroke's width on the surface."""
        style = self._style
        fill, stroke, width = style.fill, style.stroke if style.weight > 0 else 0, style.weight
        if stroke and self._matrix is not IDENTITY and dialect.scales_strokes:
            width *= self._zoom()
        if style.is_erasing:
            return fill and self._blank, stroke and self._blank, width
        return fill, stroke, width

    def _polygon(self, points: Points) -> None:
        """One whose outline does not cross itself."""
        fill, stroke, width = self._inks()
        points = self._placed(points)
        if fill & 255 == 255 and len(points) == 8:
            self._cover(points, fill)
        if stroke:
            style = CLOSED | ROUND * (self._style.join != "MITER")
            self._surface.path(_sharpened(points, width), fill, stroke, width, style)
        elif fill:
            self._surface.path(points, fill)

    def _cover(self, corners: Points, fill: int) -> None:
        """Many sketches wipe the last frame, or its score, with an upright rectangle."""
        surface, xs, ys = self._surface, set(corners[::2]), set(corners[1::2])
        if len(xs) == len(ys) == 2 and len(set(_pairs(corners))) == 4:
            (left, right), (top, bottom) = sorted(xs), sorted(ys)
            if max(left, top) <= 0 and right >= surface.width and bottom >= surface.height:
                surface.rect(0, 0, surface.width, surface.height, fill)
            elif surface.texts:
                surface.hide_texts(left, top, right - left, bottom - top)

    def _area(self, outline: Points, holes: Sequence[Points] = ()) -> None:
        """The inside of any outline, without a stroke."""
        fill = self._inks()[0]
        if not fill or len(outline) < 6:
            return
        if not holes and not (dialect.fills_overlaps and _may_overlap(outline)):
            self._surface.path(self._placed(outline), fill)
            return
        # Each hole is joined to the outline by a cut that is gone along there and back.
        joined = [*outline, *outline[:2]]
        for hole in holes:
            if not dialect.fills_overlaps and _doubled_area(hole) * _doubled_area(outline) > 0:
                hole = [each for pair in reversed(_pairs(hole)) for each in pair]
            joined += *hole, *hole[:2], *outline[:2]
        self._surface.figure(self._placed(joined), (fill,))

    def _line(self, points: Points, is_closed: bool = False) -> None:
        _, stroke, width = self._inks()
        if not stroke or len(points) < 4:
            return
        surface, cap, join = self._surface, self._style.cap, self._style.join
        points = _sharpened(self._placed(points), width)
        if is_closed:
            surface.path(points, 0, stroke, width, CLOSED | ROUND * (join != "MITER"))
        elif cap == "ROUND" and (len(points) == 4 or join != "MITER" or width <= THIN):
            if len(points) == 4 and points[:2] == points[2:]:
                surface.ellipse(points[0], points[1], width / 2, width / 2, stroke)
            else:
                surface.path(points, 0, stroke, width, ROUND)
        else:
            if cap == "PROJECT":
                points = _lengthened(points, width / 2)
            surface.path(points, 0, stroke, width, 0)
            for x, y in (points[:2], points[-2:]) if cap == "ROUND" else ():
                surface.ellipse(x, y, width / 2, width / 2, stroke)


def _pairs(points: Points) -> list[tuple[float, float]]:
    return list(zip(points[::2], points[1::2], strict=True))


def _sharpened(points: Points, width: float) -> Points:
    return [each + 0.5 for each in points] if dialect.sharp_strokes and width % 2 == 1 else points


def _lengthened(points: Points, by: float) -> Points:
    longer = list(points)
    for end, before in ((0, 2), (-2, -4)):
        dx, dy = points[end] - points[before], points[end + 1] - points[before + 1]
        if length := math.hypot(dx, dy):
            longer[end] += dx * by / length
            longer[end + 1] += dy * by / length
    return longer


def _doubled_area(points: Points) -> float:
    corners = _pairs([*points, *points[:2]])
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(corners))


def _may_overlap(points: Points) -> bool:
    """Whether the outline turns around more than once, as that of a five-pointed star does."""
    corners = [complex(x, y) for x, y in _pairs([*points, *points[:2]])]
    sides = [stop - start for start, stop in pairwise(corners) if start != stop]
    turns = (after * before.conjugate() for before, after in pairwise(sides + sides[:1]))
    return abs(sum(math.atan2(turn.imag, turn.real) for turn in turns)) > 1.5 * math.tau
