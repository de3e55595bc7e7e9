"""Moving, turning, stretching and shearing, and the stacks that keep transforms and styles."""

import math
from collections.abc import Callable
from copy import copy
from typing import Any

from quarters.libraries.p5.arguments import number_in, numbers_in, wrong_count
from quarters.libraries.p5.dialects import dialect
from quarters.libraries.p5.drawing.pen import IDENTITY, Matrix, Style
from quarters.libraries.p5.drawing.styles import Styles

MOST_KEPT = 10_000  # a sketch may push in each frame and never pop
# By how many numbers apply_matrix() gets, where a, b, c, d, e and f are among them.
_ORDERS = {6: (0, 1, 2, 3, 4, 5), 9: (0, 3, 1, 4, 2, 5), 16: (0, 4, 1, 5, 3, 7)}


def times(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return (
        a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j,
        a * k + c * m + e, b * k + d * m + f,
    )  # fmt: skip


class Ending:
    """Lets `with` stand in for the call that ends what another call has begun."""

    def __init__(self, end: Callable[[], None]) -> None:
        self._end = end

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self._end()


class Movable:
    """A canvas or a PShape."""

    _matrix: Matrix

    def translate(self, x: float, y: float, z: float = 0) -> None:
        x, y = number_in(x, "translate"), number_in(y, "translate")
        a, b, c, d, e, f = self._matrix
        self._matrix = a, b, c, d, a * x + c * y + e, b * x + d * y + f

    def rotate(self, theta: float, axis: object = None) -> None:
        theta = number_in(theta, "rotate")
        cosine, sine = math.cos(theta), math.sin(theta)
        self._matrix = times(self._matrix, (cosine, sine, -sine, cosine, 0, 0))

    rotate_z = rotate

    def scale(self, sx: float, sy: float | None = None, sz: float | None = None) -> None:
        if sy is None:
            sy = 1 if dialect.scales_only_x else sx
        across, down = number_in(sx, "scale"), number_in(sy, "scale")
        self._matrix = times(self._matrix, (across, 0, 0, down, 0, 0))

    def shear_x(self, theta: float) -> None:
        self._matrix = times(self._matrix, (1, 0, math.tan(theta), 1, 0, 0))

    def shear_y(self, theta: float) -> None:
        self._matrix = times(self._matrix, (1, math.tan(theta), 0, 1, 0, 0))

    def apply_matrix(self, *matrix: Any) -> None:
        rows = matrix[0] if len(matrix) == 1 else matrix
        flat = [each for row in rows for each in (row if hasattr(row, "__len__") else [row])]
        numbers = numbers_in(flat, "apply_matrix")
        if len(numbers) not in _ORDERS:
            wrong_count("apply_matrix", "a, b, c, d, e, f")
        a, b, c, d, e, f = (numbers[at] for at in _ORDERS[len(numbers)])
        self._matrix = times(self._matrix, (a, b, c, d, e, f))

    def reset_matrix(self) -> None:
        self._matrix = IDENTITY

    reset_transforms = reset_matrix


class Transforms(Styles, Movable):
    def __init__(self) -> None:
        super().__init__()
        self._matrices: list[Matrix] = []
        self._styles: list[Style] = []

    def print_matrix(self) -> None:
        a, b, c, d, e, f = self._matrix
        print(f"[[{a:g} {c:g} {e:g}]\n [{b:g} {d:g} {f:g}]]")

    def screen_x(self, x: float, y: float, z: float = 0) -> float:
        return self._placed((x, y))[0]

    def screen_y(self, x: float, y: float, z: float = 0) -> float:
        return self._placed((x, y))[1]

    def push(self) -> Ending:
        self._matrices.append(self._matrix)
        self._styles.append(copy(self._style))
        return Ending(self.pop)

    def pop(self) -> None:
        if self._may_pop(len(self._matrices) and len(self._styles), "matrix"):
            self._matrix, self._style = self._matrices.pop(), self._styles.pop()

    def push_matrix(self) -> Ending:
        if dialect.matrix_holds_style:
            return self.push()
        self._matrices.append(self._matrix)
        return Ending(self.pop_matrix)

    def pop_matrix(self) -> None:
        if dialect.matrix_holds_style:
            self.pop()
        elif self._may_pop(len(self._matrices), "matrix"):
            self._matrix = self._matrices.pop()

    def push_style(self) -> Ending:
        if dialect.matrix_holds_style:
            return self.push()
        self._styles.append(copy(self._style))
        return Ending(self.pop_style)

    def pop_style(self) -> None:
        if dialect.matrix_holds_style:
            self.pop()
        elif self._may_pop(len(self._styles), "styles"):
            self._style = self._styles.pop()

    def _may_pop(self, kept: int, what: str) -> bool:
        """Only vispy minds a pop too many."""
        if not kept and dialect.is_vispy:
            raise AssertionError(f"No {what} to pop")
        return kept > 0

    def _begin_frame(self) -> None:
        self._matrix = IDENTITY
        del self._matrices[:-MOST_KEPT], self._styles[:-MOST_KEPT]
