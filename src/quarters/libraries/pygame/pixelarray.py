"""pygame.PixelArray: a surface's pixels by column and row."""

from collections.abc import Iterator
from typing import Any, Self

from quarters.core.commands import channels
from quarters.libraries.pygame import bitmaps
from quarters.libraries.pygame.sheet import blank, from_rgba
from quarters.libraries.pygame.surface import Surface, checked, wrap

Axis = range | int  # a single index no longer counts as a dimension
_WEIGHTS = (0.299, 0.587, 0.114)


def _all(axis: Axis) -> range:
    return axis if isinstance(axis, range) else range(axis, axis + 1)


class PixelArray:
    itemsize = 4

    def __init__(self, surface: Surface) -> None:
        self.surface = checked(surface)
        self._axes: list[Axis] = [range(surface.width_), range(surface.height_)]

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(len(axis) for axis in self._axes if isinstance(axis, range))

    @property
    def ndim(self) -> int:
        return len(self.shape)

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Changes reach the surface at once, so there is no lock to give back."""

    def _narrowed(self, index: Any) -> list[Axis]:
        indexes = list(index) if isinstance(index, tuple) else [index]
        axes = [
            axis[slice(None) if (each := indexes.pop(0)) is ... else each]
            if isinstance(axis, range) and indexes
            else axis
            for axis in self._axes
        ]
        if indexes:
            raise IndexError("too many indices for the array")
        return axes

    def __getitem__(self, index: Any) -> Any:
        axes = self._narrowed(index)
        if not any(isinstance(axis, range) for axis in axes):
            return self.surface.get_at_mapped(axes)
        view = PixelArray(self.surface)
        view._axes = axes
        return view

    def __setitem__(self, index: Any, value: Any) -> None:
        across, down = self._narrowed(index)
        if isinstance(across, int) and isinstance(down, int):
            self.surface.set_at((across, down), value)
            return
        xs, ys = _all(across), _all(down)
        if isinstance(value, PixelArray | list):
            items = list(value)
            columns = [list(each) if isinstance(each, PixelArray) else each for each in items]
            if len(items) not in (1, len(ys if isinstance(across, int) else xs)):
                raise ValueError("sequence size mismatch")
            for column, x in enumerate(xs):
                for row, y in enumerate(ys):
                    item = columns[(row if isinstance(across, int) else column) % len(items)]
                    colour = item[row % len(item)] if isinstance(item, list) else item
                    self.surface.set_at((x, y), colour)
            return
        for x, width in _stretches(xs):
            for y, height in _stretches(ys):
                Surface.fill(self.surface, value, (x, y, width, height))

    def make_surface(self) -> Surface:
        xs, ys = map(_all, self._axes)
        made = wrap(blank(len(xs), len(ys), self.surface.sheet_.has_alpha))
        rgba, pitch = self.surface.rgba_(), 4 * self.surface.width_
        picked = b"".join(rgba[y * pitch + 4 * x : y * pitch + 4 * x + 4] for y in ys for x in xs)
        made.take_(wrap(from_rgba(picked, (len(xs), len(ys)), True)))
        return made

    def _matching(self, color: Any, distance: float, weights: Any) -> list[int]:
        surface, wanted = self.surface, channels(self.surface.ink_(color))
        rgba, (width, height) = surface.rgba_(), surface.get_size()
        rows = bitmaps.rows_within(rgba, width, height, {at: [wanted[at]] for at in range(4)})
        for at in range(width * height if distance else 0):
            pairs = zip(weights, rgba[4 * at : 4 * at + 3], wanted, strict=False)
            if sum(weight * (a - b) ** 2 for weight, a, b in pairs) <= (255 * distance) ** 2:
                rows[at // width] |= 1 << at % width
        columns = sum(1 << x for x in _all(self._axes[0]))
        return [row & columns if y in _all(self._axes[1]) else 0 for y, row in enumerate(rows)]

    def replace(
        self, color: Any, repcolor: Any, distance: float = 0, weights: Any = _WEIGHTS
    ) -> None:
        surface, rows = self.surface, self._matching(color, distance, weights)
        paint = bytes(channels(surface.ink_(repcolor))) * (surface.width_ * surface.height_)
        rgba = bitmaps.chosen(rows, surface.width_, paint, surface.rgba_())
        surface.take_(wrap(from_rgba(rgba, surface.get_size(), True)))

    def extract(self, color: Any, distance: float = 0, weights: Any = _WEIGHTS) -> "PixelArray":
        rows, (width, height) = self._matching(color, distance, weights), self.surface.get_size()
        white, black = (pixel * (width * height) for pixel in (b"\xff" * 4, b"\0\0\0\xff"))
        rgba = bitmaps.chosen(rows, width, white, black)
        view = PixelArray(wrap(from_rgba(rgba, (width, height), self.surface.sheet_.has_alpha)))
        view._axes = self._axes
        return PixelArray(view.make_surface())


def _stretches(axis: range) -> list[tuple[int, int]]:
    return [(min(axis), len(axis))] if axis and abs(axis.step) == 1 else [(at, 1) for at in axis]
