"""Vertex arrays that are Python's own sequences."""

import struct
from collections.abc import Iterable
from typing import Any

from quarters.core.commands import rgba
from quarters.libraries.opengl import constants as gl
from quarters.libraries.opengl.error import refuse
from quarters.libraries.opengl.lists import listed
from quarters.libraries.opengl.pipeline import Corner, pipeline
from quarters.libraries.opengl.state import state

_CODES = {
    gl.GL_UNSIGNED_BYTE: "B", gl.GL_SHORT: "h", gl.GL_UNSIGNED_SHORT: "H", gl.GL_INT: "i",
    gl.GL_UNSIGNED_INT: "I", gl.GL_FLOAT: "f", gl.GL_DOUBLE: "d",
}  # fmt: skip
_arrays: dict[int, tuple[int, int, int, Any]] = {}
_enabled: set[int] = set()
glEnableClientState, glDisableClientState = _enabled.add, _enabled.discard


def numbers_in(data: Any, kind: int = gl.GL_FLOAT) -> list[Any]:
    if isinstance(data, bytes):
        return [number for (number,) in struct.iter_unpack(_CODES[kind], data)]
    if not hasattr(data, "__len__") or isinstance(data, str):
        return [data + 0]
    return [number for part in data for number in numbers_in(part, kind)]


def _pointer(array: int) -> Any:
    def point_to(size: int, kind: int, stride: int, data: Any) -> None:
        if not hasattr(data, "__len__"):
            refuse("an array in a buffer object")
        _arrays[array] = size, kind, stride // struct.calcsize(_CODES[kind]) or size, data

    return point_to


glVertexPointer, glColorPointer = _pointer(gl.GL_VERTEX_ARRAY), _pointer(gl.GL_COLOR_ARRAY)
glTexCoordPointer = _pointer(gl.GL_TEXTURE_COORD_ARRAY)


def _rows(array: int) -> list[Any]:
    if array not in _enabled or array not in _arrays:
        return []
    size, kind, step, data = _arrays[array]
    numbers = numbers_in(data, kind)
    if array == gl.GL_COLOR_ARRAY and kind != gl.GL_UNSIGNED_BYTE:
        numbers = [number * 255 + 0.5 for number in numbers]
    return [numbers[at : at + size] for at in range(0, len(numbers), step)]


@listed
def draw_corners(mode: int, corners: list[Corner]) -> None:
    pipeline.begin(mode)
    pipeline.corners += [
        (x, y, z, state.colour if colour < 0 else colour, place)
        for x, y, z, colour, place in corners
    ]
    pipeline.end()


def _draw(mode: int, indexes: Iterable[int]) -> None:
    points, colours = _rows(gl.GL_VERTEX_ARRAY), _rows(gl.GL_COLOR_ARRAY)
    places = _rows(gl.GL_TEXTURE_COORD_ARRAY)
    corners = [
        (
            *(*points[at], 0)[:3],
            rgba(*colours[at]) if colours else -1,
            tuple(places[at][:2]) if places else state.texture_place,
        )
        for at in (indexes if points else ())
    ]
    draw_corners(mode, corners)


def glDrawArrays(mode: int, first: int, count: int) -> None:
    _draw(mode, range(first, first + count))


def glDrawElements(mode: int, count: int, kind: int, indices: Any) -> None:
    _draw(mode, numbers_in(indices, kind)[:count])
