"""OpenGL's state, and the way from vertices to shapes on the screen."""

from collections.abc import Callable, Iterable

from quarters.core.commands import BLACK, WHITE
from quarters.core.picture import Surface
from quarters.libraries.current import session
from quarters.libraries.opengl.matrices import IDENTITY, Matrix, product

GL_POINTS, GL_LINES, GL_LINE_LOOP, GL_LINE_STRIP, GL_TRIANGLES = range(5)
GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN, GL_QUADS, GL_QUAD_STRIP, GL_POLYGON = range(5, 10)
GL_MODELVIEW, GL_PROJECTION = 0x1700, 0x1701

Vertex = tuple[float, float, float, int]  # x, y, z, colour

# For each primitive: from the number of vertices to the vertices of each of its shapes.
_SHAPES: dict[int, Callable[[int], Iterable[Iterable[int]]]] = {
    GL_POINTS: lambda n: ((at,) for at in range(n)),
    GL_LINES: lambda n: ((at, at + 1) for at in range(0, n - 1, 2)),
    GL_LINE_STRIP: lambda n: [range(n)] if n > 1 else [],
    GL_LINE_LOOP: lambda n: [[*range(n), 0]] if n > 1 else [],
    GL_TRIANGLES: lambda n: (range(at, at + 3) for at in range(0, n - 2, 3)),
    GL_TRIANGLE_STRIP: lambda n: (range(at, at + 3) for at in range(n - 2)),
    GL_TRIANGLE_FAN: lambda n: ((0, at, at + 1) for at in range(1, n - 1)),
    GL_QUADS: lambda n: (range(at, at + 4) for at in range(0, n - 3, 4)),
    GL_QUAD_STRIP: lambda n: ((at, at + 1, at + 3, at + 2) for at in range(0, n - 3, 2)),
    GL_POLYGON: lambda n: [range(n)] if n > 2 else [],
}


class GLError(Exception):
    pass


class Pipeline:
    def __init__(self) -> None:
        self.stacks = {GL_MODELVIEW: [IDENTITY], GL_PROJECTION: [IDENTITY]}
        self.stack = self.stacks[GL_MODELVIEW]
        self.viewport: tuple[int, int, int, int] | None = None
        self.colour = WHITE
        self.clear_colour = BLACK
        self.blends = False
        self.line_width = 1.0
        self.point_size = 1.0
        self.vertices: list[Vertex] = []
        self._primitive: int | None = None
        self._combined = (IDENTITY, IDENTITY, IDENTITY)  # projection, model view, their product

    @property
    def screen(self) -> Surface:
        if session.picture.screen is None:
            raise GLError("There is no window yet. Call pygame.display.set_mode first.")
        return session.picture.screen

    def multiply(self, matrix: Matrix) -> None:
        self.stack[-1] = product(self.stack[-1], matrix)

    def begin(self, primitive: int) -> None:
        if self._primitive is not None:
            raise GLError("glBegin was called again before glEnd.")
        if primitive not in _SHAPES:
            raise GLError(f"glBegin needs a primitive such as GL_QUADS, not {primitive!r}.")
        self._primitive = primitive
        self.vertices.clear()

    def end(self) -> None:
        primitive, self._primitive = self._primitive, None
        if primitive is None:
            raise GLError("glEnd was called without glBegin.")
        placed = self._project()
        for indexes in _SHAPES[primitive](len(placed)):
            xs, ys, depths, colours = zip(*[placed[at] for at in indexes], strict=True)
            if min(depths) <= 1 and max(depths) >= -1:
                self._draw(primitive, xs, ys, colours[-1] if self.blends else colours[-1] | 255)

    def _project(self) -> list[Vertex]:
        pair = self.stacks[GL_PROJECTION][-1], self.stacks[GL_MODELVIEW][-1]
        if pair != self._combined[:2]:
            self._combined = (*pair, product(*pair))
        m = self._combined[2]
        left, bottom, width, height = self.viewport or (0, 0, self.screen.width, self.screen.height)
        middle_x, middle_y = left + width / 2, self.screen.height - bottom - height / 2
        placed = []
        for x, y, z, colour in self.vertices:
            w = max(m[12] * x + m[13] * y + m[14] * z + m[15], 1e-9)
            across = (m[0] * x + m[1] * y + m[2] * z + m[3]) / w
            up = (m[4] * x + m[5] * y + m[6] * z + m[7]) / w
            depth = (m[8] * x + m[9] * y + m[10] * z + m[11]) / w
            placed.append(
                (middle_x + across * width / 2, middle_y - up * height / 2, depth, colour)
            )
        return placed

    def _draw(
        self, primitive: int, xs: tuple[float, ...], ys: tuple[float, ...], colour: int
    ) -> None:
        if primitive == GL_POINTS:
            size = self.point_size
            self.screen.rect(xs[0] - size / 2, ys[0] - size / 2, size, size, colour)
        elif primitive in (GL_LINES, GL_LINE_STRIP, GL_LINE_LOOP):
            self.screen.path(_interleaved(xs, ys), 0, colour, self.line_width, 0)
        elif len(xs) == 4 and (_is_upright(xs, ys) or _is_upright(ys, xs)):
            self.screen.rect(xs[0], ys[0], xs[2] - xs[0], ys[2] - ys[0], colour)
        else:
            self.screen.path(_interleaved(xs, ys), colour)


def _interleaved(xs: Iterable[float], ys: Iterable[float]) -> list[float]:
    return [number for point in zip(xs, ys, strict=True) for number in point]


def _is_upright(xs: tuple[float, ...], ys: tuple[float, ...]) -> bool:
    return ys[0] == ys[1] and xs[1] == xs[2] and ys[2] == ys[3] and xs[3] == xs[0]


pipeline = Pipeline()
