"""PShape: corners that are kept, with colours, a transform and further shapes of their own."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from quarters.libraries.p5.arguments import mode_of, numbers_in
from quarters.libraries.p5.colours import Color, colour_from, packed, unpacked
from quarters.libraries.p5.drawing.canvas import screen
from quarters.libraries.p5.drawing.pen import IDENTITY
from quarters.libraries.p5.drawing.transforms import Movable, times
from quarters.libraries.p5.drawing.vertices import KINDS, Vertex
from quarters.libraries.p5.vectors import Point


def _colour(given: Any, current: int) -> Color | None:
    if given is None or isinstance(given, Color):
        return given
    if given != "auto":
        return Color(given)
    return colour_from(unpacked(current)) if current else None


class PShape(Movable):
    def __init__(
        self,
        fill_color: Any = "auto",
        stroke_color: Any = "auto",
        stroke_weight: Any = "auto",
        stroke_join: str = "auto",
        stroke_cap: str = "auto",
        visible: bool = False,
        children: "list[PShape] | None" = None,
        contours: Iterable[Iterable[Any]] = (),
        vertices: Iterable[Any] = (),
        shape_type: str = "TESS",
    ) -> None:
        style = screen._style
        self.fill = _colour(fill_color, style.fill)
        self.stroke = _colour(stroke_color, style.stroke)
        self.stroke_weight = style.weight if stroke_weight == "auto" else stroke_weight
        self.stroke_join = style.join if stroke_join == "auto" else stroke_join
        self.stroke_cap = style.cap if stroke_cap == "auto" else stroke_cap
        self.visible = visible
        self.children = children or []
        self.contours = [list(each) for each in contours]
        self.vertices = list(vertices)
        self.shape_type = shape_type
        self._matrix = IDENTITY

    @contextmanager
    def edit(self, reset: bool = True) -> Iterator[None]:
        if reset:
            self.vertices, self.contours = [], []
        yield

    def add_vertex(self, vertex: Sequence[float]) -> None:
        self.vertices.append(Point(*vertex))

    def update_vertex(self, idx: int, vertex: Sequence[float]) -> None:
        self.vertices[idx] = Point(*vertex)

    def add_child(self, child: "PShape") -> None:
        self.children.append(child)

    @property
    def child_count(self) -> int:
        return len(self.children)


def draw_shape(shape: PShape, pos: Sequence[float] = (0, 0, 0)) -> None:
    with screen.push():
        screen.translate(*pos)
        screen._matrix = times(screen._matrix, shape._matrix)
        style = screen._style
        fill, stroke = (
            each and packed(Color(each).normalized) for each in (shape.fill, shape.stroke)
        )
        style.fill, style.stroke = fill or 0, stroke or 0
        screen.stroke_weight(shape.stroke_weight)
        screen.stroke_cap(shape.stroke_cap)
        screen.stroke_join(shape.stroke_join)
        outlines = [
            [Vertex(numbers_in([each], "PShape"), style.fill, style.stroke) for each in outline]
            for outline in (shape.vertices, *shape.contours)
        ]
        screen._shape(mode_of(shape.shape_type, "PShape", KINDS), outlines, is_closed=False)
        for child in shape.children:
            draw_shape(child)


def create_shape(kind: str | None = None, *values: Any, **named: Any) -> PShape | None:
    """As in the package, a shape of a named kind is drawn at once."""
    if kind is None:
        return PShape()
    kinds = "POINT", "LINE", "TRIANGLE", "QUAD", "RECT", "SQUARE", "ELLIPSE", "CIRCLE", "ARC"
    getattr(screen, mode_of(kind, "create_shape", kinds).lower())(*values, **named)
    return None
