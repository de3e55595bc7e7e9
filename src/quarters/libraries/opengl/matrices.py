"""4 x 4 matrices, as tuples of 16 numbers, row by row."""

import math
from collections.abc import Sequence

Matrix = tuple[float, ...]
IDENTITY: Matrix = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)


def product(a: Matrix, b: Matrix) -> Matrix:
    if a is IDENTITY or b is IDENTITY:
        return b if a is IDENTITY else a
    return tuple(
        [
            a[row] * b[at]
            + a[row + 1] * b[at + 4]
            + a[row + 2] * b[at + 8]
            + a[row + 3] * b[at + 12]
            for row in (0, 4, 8, 12)
            for at in (0, 1, 2, 3)
        ]
    )


def translation(x: float, y: float, z: float) -> Matrix:
    return (1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z, 0, 0, 0, 1)


def scaling(x: float, y: float, z: float) -> Matrix:
    return (x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1)


def rotation(degrees: float, x: float, y: float, z: float) -> Matrix:
    length = math.hypot(x, y, z)
    if not length:
        return IDENTITY
    x, y, z = x / length, y / length, z / length
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    rest = 1 - cos
    return (
        *(x * x * rest + cos, x * y * rest - z * sin, x * z * rest + y * sin, 0),
        *(y * x * rest + z * sin, y * y * rest + cos, y * z * rest - x * sin, 0),
        *(z * x * rest - y * sin, z * y * rest + x * sin, z * z * rest + cos, 0),
        *(0, 0, 0, 1),
    )


def orthographic(
    left: float, right: float, bottom: float, top: float, near: float, far: float
) -> Matrix:
    width, height, depth = right - left, top - bottom, far - near
    shift = translation(-(right + left) / width, -(top + bottom) / height, -(far + near) / depth)
    return product(shift, scaling(2 / width, 2 / height, -2 / depth))


def perspective(fovy: float, aspect: float, near: float, far: float) -> Matrix:
    focus = 1 / math.tan(math.radians(fovy) / 2)
    return (
        *(focus / aspect, 0, 0, 0),
        *(0, focus, 0, 0),
        *(0, 0, (far + near) / (near - far), 2 * far * near / (near - far)),
        *(0, 0, -1, 0),
    )


def frustum(
    left: float, right: float, bottom: float, top: float, near: float, far: float
) -> Matrix:
    width, height = right - left, top - bottom
    return (
        *(2 * near / width, 0, (right + left) / width, 0),
        *(0, 2 * near / height, (top + bottom) / height, 0),
        *perspective(90, 1, near, far)[8:],
    )


def looking(eye: Sequence[float], centre: Sequence[float], up: Sequence[float]) -> Matrix:
    back = _unit([a - b for a, b in zip(eye, centre, strict=True)])
    right = _unit(_cross(up, back))
    turn = (*right, 0, *_cross(back, right), 0, *back, 0, 0, 0, 0, 1)
    return product(turn, translation(-eye[0], -eye[1], -eye[2]))


def _unit(vector: Sequence[float]) -> list[float]:
    return [number / (math.hypot(*vector) or 1) for number in vector]


def _cross(a: Sequence[float], b: Sequence[float]) -> list[float]:
    return [a[i] * b[j] - a[j] * b[i] for i, j in ((1, 2), (2, 0), (0, 1))]


def transposed(matrix: Sequence[float]) -> Matrix:
    return tuple(float(matrix[at + row]) for row in range(4) for at in (0, 4, 8, 12))


def columns(matrix: Matrix) -> list[list[float]]:
    return [list(matrix[at::4]) for at in range(4)]
