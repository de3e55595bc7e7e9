"""The calls that hand pixels over: textures, and blocks drawn on or read from the screen."""

from itertools import count
from typing import Any

from quarters.core.commands import SHARP, WHITE
from quarters.core.picture import Surface
from quarters.libraries.assets import read_pixels
from quarters.libraries.opengl import constants as gl
from quarters.libraries.opengl.arrays import numbers_in
from quarters.libraries.opengl.error import refuse
from quarters.libraries.opengl.lists import listed
from quarters.libraries.opengl.pipeline import pipeline
from quarters.libraries.opengl.shapes import Call
from quarters.libraries.opengl.state import screen, state
from quarters.libraries.opengl.textures import FORMATS, Texture, blend_style, textures, to_rgba

_numbers = count(1)


def glGenTextures(amount: int) -> int | list[int]:
    numbers = [next(_numbers) for _ in range(amount)]
    return numbers[0] if amount == 1 else numbers


def glDeleteTextures(*numbers: Any) -> None:
    for number in numbers_in(numbers[-1]):
        textures.pop(number, None)


@listed
def glBindTexture(target: int, number: int) -> None:
    state.texture = int(number)


@listed
def glTexParameter(target: int, name: int, value: float) -> None:
    textures[state.texture].parameters[name] = value


@listed
def glTexEnv(target: int, name: int, value: int) -> None:
    if name == gl.GL_TEXTURE_ENV_MODE:
        state.texture_mode = value


def glTexImage2D(
    target: int, level: int, stored: int, width: int, height: int, border: int, *pixels: Any
) -> None:
    if not level:
        rgba = to_rgba(width, height, *pixels)
        if stored in (3, gl.GL_RGB, gl.GL_RGB8):
            rgba[3::4] = b"\xff" * (width * height)
        textures[state.texture] = Texture(width, height, rgba, textures[state.texture].parameters)


def glTexSubImage2D(
    target: int, level: int, x: int, y: int, width: int, height: int, *pixels: Any
) -> None:
    if not level:
        textures[state.texture].patch(x, y, width, height, to_rgba(width, height, *pixels))


@listed
def glWindowPos(x: float, y: float, z: float = 0) -> None:
    state.raster_place, state.raster_colour = (x, y), state.colour


@listed
def glRasterPos(x: float, y: float, z: float = 0) -> None:
    [placed] = pipeline.project([(x, y, z, state.colour, (0, 0))])
    glWindowPos(placed.x, screen().height - placed.y)


@listed
def glPixelZoom(across: float, up: float) -> None:
    state.zoom = across, up


def draw_in_front(call: Call) -> None:
    pipeline.draw([call], -1, (0, 0, screen().width, screen().height))


@listed
def glDrawPixels(width: int, height: int, *pixels: Any) -> None:
    surface = Texture(width, height, to_rgba(width, height, *pixels)).surface()
    (x, y), wide, high = state.raster_place, width * state.zoom[0], height * state.zoom[1]
    place = x + wide / 2, screen().height - y - high / 2, wide, -high
    style = SHARP | blend_style()
    draw_in_front((Surface.image, surface, (0, 0, width, height), *place, 0, WHITE, style))


def glReadPixels(x: int, y: int, width: int, height: int, format: int, kind: int) -> bytes:
    if format not in FORMATS or kind != gl.GL_UNSIGNED_BYTE:
        refuse("glReadPixels other than as GL_UNSIGNED_BYTE of GL_RGB or GL_RGBA")
    pipeline.settle()
    rgba = read_pixels(screen(), x, screen().height - y - height, width, height)
    rows = b"".join(rgba[4 * width * row : 4 * width * (row + 1)] for row in range(height)[::-1])
    step, sources = FORMATS[format]
    data = bytearray(step * width * height)
    for channel, source in enumerate(sources):
        data[source::step] = rows[channel::4]
    return bytes(data)
