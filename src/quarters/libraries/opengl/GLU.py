"""OpenGL.GLU: projections and discs."""

import math
from typing import Any

from quarters.libraries.missing import missing_from
from quarters.libraries.opengl import constants as gl
from quarters.libraries.opengl import matrices
from quarters.libraries.opengl.arrays import draw_corners
from quarters.libraries.opengl.error import refusing
from quarters.libraries.opengl.lists import listed
from quarters.libraries.opengl.pipeline import pipeline
from quarters.libraries.opengl.pixels import glTexImage2D

GLU_SMOOTH, GLU_FLAT, GLU_NONE = range(100_000, 100_003)
GLU_POINT, GLU_LINE, GLU_FILL, GLU_SILHOUETTE = range(100_010, 100_014)


@listed
def gluOrtho2D(left: float, right: float, bottom: float, top: float) -> None:
    pipeline.multiply(matrices.orthographic(left, right, bottom, top, -1, 1))


@listed
def gluPerspective(fovy: float, aspect: float, near: float, far: float) -> None:
    pipeline.multiply(matrices.perspective(fovy, aspect, near, far))


@listed
def gluLookAt(*numbers: float) -> None:
    pipeline.multiply(matrices.looking(numbers[:3], numbers[3:6], numbers[6:]))


def gluBuild2DMipmaps(target: int, stored: int, width: int, height: int, *pixels: Any) -> None:
    glTexImage2D(target, 0, stored, width, height, 0, *pixels)


class _Quadric:
    style = GLU_FILL


gluNewQuadric = _Quadric


def gluQuadricDrawStyle(quadric: _Quadric, style: int) -> None:
    quadric.style = style


def gluDeleteQuadric(quadric: _Quadric, *setting: object) -> None:
    """Also stands for the settings that only lights would show."""


gluQuadricNormals = gluDeleteQuadric


def gluPartialDisk(
    quadric: _Quadric, inner: float, outer: float, slices: int, loops: int, *angles: float
) -> None:
    start, sweep = angles  # in degrees, clockwise from the top
    turns = [math.radians(start + sweep * step / slices) for step in range(slices + 1)]
    rims = [
        [(radius * math.sin(turn), radius * math.cos(turn), 0, -1, (0, 0)) for turn in turns]
        for radius in (inner, outer)
    ]
    if quadric.style == GLU_FILL:
        draw_corners(gl.GL_TRIANGLE_STRIP, [at for pair in zip(*rims, strict=True) for at in pair])
    else:
        for rim in rims:
            draw_corners(gl.GL_POINTS if quadric.style == GLU_POINT else gl.GL_LINE_STRIP, rim)


def gluDisk(quadric: _Quadric, inner: float, outer: float, slices: int, loops: int) -> None:
    gluPartialDisk(quadric, inner, outer, slices, loops, 0, 360)


globals().update(
    refusing("gluSphere gluCylinder gluQuadricTexture gluNewTess gluProject gluUnProject")
)
__all__ = [name for name in globals() if name[:3] in ("glu", "GLU")]
__getattr__ = missing_from("OpenGL.GLU")
