"""Shapes that are made once and drawn often. arcade's own create_ functions give their corners."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from quarters.core.commands import WHITE
from quarters.libraries.arcade import gl
from quarters.libraries.arcade.colours import RGB, colour_of
from quarters.libraries.arcade.dialect import CLOCKWISE
from quarters.libraries.arcade.painting.context import easel
from quarters.libraries.arcade.painting.easel import Easel, Point
from quarters.libraries.arcade.painting.meshes import Stroke, strokes_for
from quarters.libraries.arcade.textures.texture import Texture
from quarters.libraries.current import session
from quarters.libraries.properties import pair_of

MANY_STROKES = 300
LARGEST_SHEET = 4096  # pixels a side


class Shape:
    line_width: float = 1

    def __init__(
        self,
        points: Sequence[Point],
        colors: Sequence[RGB],
        mode: int = gl.TRIANGLES,
        program: None = None,
    ) -> None:
        if len(points) > len(colors):
            raise ValueError(f"A shape of {len(points)} points needs as many colors.")
        self.points, self.colors, self.mode = points, colors, mode
        pairs = zip(points, colors, strict=False)
        self._vertices = [(point[0] + 0, point[1] + 0, colour_of(color)) for point, color in pairs]

    @cached_property
    def _strokes(self) -> list[Stroke]:
        return list(strokes_for(self.mode, self._vertices, self.line_width))

    def draw(self) -> None:
        target = easel()
        for stroke in self._strokes:
            stroke(target)


def create_line_generic_with_colors(
    point_list: Sequence[Point], color_list: Sequence[RGB], shape_mode: int, line_width: float = 1
) -> Shape:
    shape = Shape(point_list, color_list, shape_mode)
    shape.line_width = line_width
    return shape


class ShapeElementList:
    position = pair_of("center_x", "center_y")
    _drawn_at: float | None = None  # the scale, if it has not changed since it was last drawn

    def __init__(self, blend: bool = True) -> None:
        self.shape_list: list[Shape] = []
        self.center_x = self.center_y = self.change_x = self.change_y = self.angle = 0.0
        # As in arcade, shapes of one mode are drawn together, in the order of the modes' first use.
        self._by_mode: dict[int, list[Shape]] = {}

    def __class_getitem__(cls, item: object) -> type:
        return cls

    def __len__(self) -> int:
        return len(self.shape_list)

    def __iter__(self) -> Iterator[Shape]:
        return iter(self.shape_list)

    def __getitem__(self, index: int) -> Shape:
        return self.shape_list[index]

    def append(self, item: Shape) -> None:
        if not isinstance(item, Shape):
            raise TypeError(f"A ShapeElementList holds what create_ functions make, not {item!r}.")
        self.shape_list.append(item)
        self._by_mode.setdefault(item.mode, []).append(item)
        self._drawn_at = None

    def remove(self, item: Shape) -> None:
        self.shape_list.remove(item)
        self._by_mode[item.mode].remove(item)
        self._drawn_at = None

    def clear(self, position: bool = True, angle: bool = True) -> None:
        self.shape_list.clear()
        self._by_mode.clear()
        self._drawn_at = None
        if position:
            self.position = 0, 0
        if angle:
            self.angle = 0

    def move(self, change_x: float, change_y: float) -> None:
        self.center_x += change_x
        self.center_y += change_y

    def update(self) -> None:
        """arcade sends its changes to the graphics card here."""

    def draw(self) -> None:
        target = easel().shifted(self.center_x, self.center_y, CLOCKWISE * self.angle)
        scale = round(target.scale, 6)
        if scale != self._drawn_at:
            self._drawn_at = scale
            vars(self).pop("_sheet", None)
        elif self._sheet:
            texture, place = self._sheet
            texture._draw(target, *place, 0, WHITE, 0)
            return
        self._paint(target)

    def _paint(self, target: Easel) -> None:
        for shapes in self._by_mode.values():
            for shape in shapes:
                for stroke in shape._strokes:
                    stroke(target)

    @cached_property
    def _sheet(self) -> tuple[Texture, tuple[float, float, float, float]] | None:
        """A long list that has stayed as it was, as one picture, with its centre and size."""
        scale = self._drawn_at
        if not scale or sum(len(shape._strokes) for shape in self.shape_list) < MANY_STROKES:
            return None
        margin = 2 + max(shape.line_width for shape in self.shape_list) * scale * 2
        xs, ys, _ = zip(*(at for shape in self.shape_list for at in shape._vertices), strict=True)
        left, bottom = ((min(each) * scale - margin) // 1 for each in (xs, ys))
        width, height = (
            (max(xs) * scale + margin - left) // 1,
            (max(ys) * scale + margin - bottom) // 1,
        )
        if not (width <= LARGEST_SHEET and height <= LARGEST_SHEET):
            return None
        surface = session.picture.create(int(width), int(height))
        self._paint(Easel(surface, (scale, 0, 0, -scale, -left, height + bottom)))
        x, y = left + width / 2, bottom + height / 2
        return Texture._of(surface), (x / scale, y / scale, width / scale, height / scale)
