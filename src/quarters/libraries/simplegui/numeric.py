"""CodeSkulptor's matrices."""

import operator
from collections.abc import Callable, Iterable

from quarters.libraries.missing import missing_from
from quarters.libraries.simplegui import checks

__all__ = ["Matrix", "identity"]
__getattr__ = missing_from("numeric")


class Matrix:
    def __init__(self, data: Iterable[Iterable[float]]) -> None:
        self._rows = [[float(checks.number(each, "each entry")) for each in row] for row in data]
        if len({len(row) for row in self._rows}) != 1 or not self._rows[0]:
            raise ValueError("a matrix needs rows that are equally long and not empty")

    def __repr__(self) -> str:
        return "[" + ",\n ".join(map(str, self._rows)) + "]"

    def __getitem__(self, place: tuple[int, int]) -> float:
        return self._rows[place[0]][place[1]]

    def __setitem__(self, place: tuple[int, int], value: float) -> None:
        self._rows[place[0]][place[1]] = float(value)

    def _with(self, other: "Matrix", combine: Callable[[float, float], float]) -> "Matrix":
        if self.shape() != other.shape():
            raise ValueError(f"the shapes {self.shape()} and {other.shape()} differ")
        return Matrix(map(combine, *rows) for rows in zip(self._rows, other._rows, strict=True))

    def __add__(self, other: "Matrix") -> "Matrix":
        return self._with(other, operator.add)

    def __sub__(self, other: "Matrix") -> "Matrix":
        return self._with(other, operator.sub)

    def __mul__(self, other: "Matrix | float") -> "Matrix":
        if not isinstance(other, Matrix):
            return self.scale(other)
        if self.shape()[1] != other.shape()[0]:
            raise ValueError(f"the shapes {self.shape()} and {other.shape()} do not fit")
        columns = other.transpose()._rows
        return Matrix([sum(map(operator.mul, row, each)) for each in columns] for row in self._rows)

    def scale(self, factor: float) -> "Matrix":
        return Matrix([each * factor for each in row] for row in self._rows)

    __rmul__ = scale

    def abs(self) -> "Matrix":
        return Matrix(map(abs, row) for row in self._rows)

    def copy(self) -> "Matrix":
        return Matrix(self._rows)

    def getrow(self, i: int) -> "Matrix":
        return Matrix([self._rows[i]])

    def getcol(self, j: int) -> "Matrix":
        return self.transpose().getrow(j)

    def shape(self) -> tuple[int, int]:
        return len(self._rows), len(self._rows[0])

    def summation(self) -> float:
        return sum(map(sum, self._rows))

    def transpose(self) -> "Matrix":
        return Matrix(zip(*self._rows, strict=True))

    def inverse(self) -> "Matrix":
        size, columns = self.shape()
        if size != columns:
            raise ValueError("only a square matrix has an inverse")
        tiny = 1e-14 * max(map(max, self.abs()._rows))
        rows = [row + unit for row, unit in zip(self._rows, identity(size)._rows, strict=True)]
        for at in range(size):
            _, best = max((abs(rows[row][at]), row) for row in range(at, size))
            rows[at], rows[best] = rows[best], rows[at]
            if abs(rows[at][at]) <= tiny:
                raise ValueError("the matrix has no inverse")
            pivot = [each / rows[at][at] for each in rows[at]]
            rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
            rows[at] = pivot
        return Matrix(row[size:] for row in rows)


def identity(size: int) -> Matrix:
    places = range(checks.whole(size, "the size"))
    return Matrix([float(row == column) for column in places] for row in places)
