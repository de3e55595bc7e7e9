"""The way from vertices to the screen: matrices, clipping, culling and the depth test."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from quarters.libraries.opengl import constants as gl
from quarters.libraries.opengl import shapes
from quarters.libraries.opengl.error import GLError, refuse
from quarters.libraries.opengl.matrices import IDENTITY, Matrix, product
from quarters.libraries.opengl.shapes import Call, Shape, Vertex
from quarters.libraries.opengl.state import Box, screen, state
from quarters.libraries.opengl.textures import textured, textures
from quarters.libraries.pygame.base import on_flip

LEVEL = 1e-7  # depths that differ by less are the same
Corner = tuple[float, float, float, int, tuple[float, float]]  # as Vertex, before any matrix


class Pipeline:
    def __init__(self) -> None:
        self.stacks = {mode: [IDENTITY] for mode in (gl.GL_MODELVIEW, gl.GL_PROJECTION)}
        self.corners: list[Corner] = []
        self._primitive: int | None = None
        self._combined = (IDENTITY, IDENTITY, IDENTITY)  # projection, model view, their product
        self._tested: list[tuple[int, int, Box, list[Call]]] = []

    @property
    def stack(self) -> list[Matrix]:
        return self.stacks[state.matrix_mode]

    def multiply(self, matrix: Matrix) -> None:
        self.stack[-1] = product(self.stack[-1], matrix)

    def begin(self, primitive: int) -> None:
        if self._primitive is not None:
            raise GLError("glBegin was called again before glEnd.")
        if primitive not in shapes.PRIMITIVES:
            raise GLError(f"glBegin needs a primitive such as GL_QUADS, not {primitive!r}.")
        self._primitive = primitive
        self.corners.clear()

    def end(self) -> None:
        primitive, self._primitive = self._primitive, None
        if primitive is None:
            raise GLError("glEnd was called without glBegin.")
        placed = self.project(self.corners)
        found: list[Shape] = [
            [placed[at] for at in indexes] for indexes in shapes.PRIMITIVES[primitive](len(placed))
        ]
        if state.shading == gl.GL_FLAT:
            at = shapes.LEADING.get(primitive, -1)
            found = [[each._replace(colour=shape[at].colour) for each in shape] for shape in found]
        if not all(-1 <= each.depth <= 1 for each in placed):
            found = [cut for shape in found if (cut := _within_depth(shape))]
        if primitive == gl.GL_POINTS:
            self._draw_all(found, shapes.point)
        elif primitive < gl.GL_TRIANGLES:
            self._draw_all(found, shapes.line)
        else:
            self._draw_polygons(primitive, found)

    def _draw_polygons(self, primitive: int, found: Iterable[Shape]) -> None:
        if gl.GL_CULL_FACE in state.enabled:
            found = filter(_is_facing, found)
        front, back = state.polygon_modes
        if front == back:
            self._draw_as(front, primitive, found)
        else:
            for is_front, alike in groupby(found, _is_front):
                self._draw_as(front if is_front else back, primitive, alike)

    def _draw_as(self, mode: int, primitive: int, found: Iterable[Shape]) -> None:
        if mode == gl.GL_POINT:
            self._draw_all(found, shapes.point)
        elif mode == gl.GL_LINE:
            sides = (side for shape in found for side in pairwise([*shape, shape[0]]))
            self._draw_all(sides, shapes.line)
        else:
            has_texture = gl.GL_TEXTURE_2D in state.enabled and textures[state.texture].rgba
            if has_texture and primitive == gl.GL_TRIANGLES:
                triangles = iter(found)
                pairs = ([first, *filter(None, [next(triangles, ())])] for first in triangles)
                found = (shape for pair in pairs for shape in shapes.joined(pair))
            elif primitive not in (gl.GL_QUADS, gl.GL_POLYGON):
                found = shapes.joined(found)
            self._draw_all(map(_flat, found), textured if has_texture else shapes.polygon)

    def _draw_all(self, found: Iterable[Shape], calls_for: shapes.Drawer) -> None:
        for shape in found:
            self.draw(calls_for(shape), shape[0].depth)

    def draw(self, calls: Iterable[Call], depth: float, box: Box | None = None) -> None:
        """Under the depth test, shapes wait, and are drawn from the farthest to the nearest."""
        box = _scissored(box or state.view)
        if gl.GL_DEPTH_TEST in state.enabled and state.depth_function != gl.GL_ALWAYS:
            order = len(self._tested) * (-1 if state.depth_function == gl.GL_LESS else 1)
            self._tested.append((round(-depth / LEVEL), order, box, list(calls)))
        else:
            self.settle()
            _paint(box, calls)

    def settle(self) -> None:
        if self._tested:
            tested, self._tested = self._tested, []
            for _, _, box, calls in sorted(tested, key=lambda each: each[:2]):
                _paint(box, calls)

    def clear(self, mask: int) -> None:
        self.settle()
        if mask & gl.GL_COLOR_BUFFER_BIT:
            left, bottom, width, height = _scissored((0, 0, screen().width, screen().height))
            screen().unclip()
            top = screen().height - bottom - height
            screen().rect(left, top, width, height, state.clear_colour)

    def project(self, corners: Iterable[Corner]) -> list[Vertex]:
        pair = self.stacks[gl.GL_PROJECTION][-1], self.stacks[gl.GL_MODELVIEW][-1]
        if pair != self._combined[:2]:
            self._combined = (*pair, product(*pair))
        m, (left, bottom, width, height) = self._combined[2], state.view
        middle_x, middle_y = left + width / 2, screen().height - bottom - height / 2
        opaque = 0 if state.blends else 255
        placed = []
        for x, y, z, colour, place in corners:
            w = max(m[12] * x + m[13] * y + m[14] * z + m[15], 1e-9)
            across = middle_x + (m[0] * x + m[1] * y + m[2] * z + m[3]) / w * width / 2
            down = middle_y - (m[4] * x + m[5] * y + m[6] * z + m[7]) / w * height / 2
            depth = (m[8] * x + m[9] * y + m[10] * z + m[11]) / w
            placed.append(Vertex(across, down, round(depth, 9), colour | opaque, place))
        return placed


def _scissored(box: Box) -> Box:
    if state.scissor is None or gl.GL_SCISSOR_TEST not in state.enabled:
        return box
    (ax, ay, aw, ah), (bx, by, bw, bh) = box, state.scissor
    left, bottom = max(ax, bx), max(ay, by)
    width, height = min(ax + aw, bx + bw) - left, min(ay + ah, by + bh) - bottom
    return left, bottom, max(0, width), max(0, height)


def _paint(box: Box, calls: Iterable[Call]) -> None:
    surface, (left, bottom, width, height) = screen(), box
    if box == (0, 0, surface.width, surface.height):
        surface.unclip()
    else:
        surface.clip(left, surface.height - bottom - height, width, height)
    for method, *values in calls:
        method(surface, *values)


def _flat(shape: Shape) -> Shape:
    if gl.GL_DEPTH_TEST in state.enabled:
        depths = [corner.depth for corner in shape]
        if max(depths) - min(depths) > LEVEL:
            refuse("GL_DEPTH_TEST on a tilted shape")
    return shape


def _is_front(shape: Shape) -> bool:
    return (shapes.area(shape) > 0) == (state.front == gl.GL_CCW)


def _is_facing(shape: Shape) -> bool:
    return state.culled == (gl.GL_BACK if _is_front(shape) else gl.GL_FRONT)


def _within_depth(shape: Shape) -> Shape:
    """What lies between the near and the far plane."""
    for side in (1, -1):
        shape = list(_cut(shape, side))
    return shape


def _cut(shape: Shape, side: int) -> Iterator[Vertex]:
    for at, corner in enumerate(shape):
        before, is_inside = shape[at - 1], corner.depth * side <= 1
        if is_inside != (before.depth * side <= 1) and (at or len(shape) > 2):
            share = (side - before.depth) / (corner.depth - before.depth)
            yield shapes.between(before, corner, share)
        if is_inside:
            yield corner


pipeline = Pipeline()
on_flip.append(pipeline.settle)
