"""OpenGL.GLU: the two projections."""

from quarters.libraries.missing import missing_from
from quarters.libraries.opengl import matrices
from quarters.libraries.opengl.pipeline import pipeline

__all__ = ["gluOrtho2D", "gluPerspective"]
__getattr__ = missing_from("OpenGL.GLU")


def gluOrtho2D(left: float, right: float, bottom: float, top: float) -> None:
    pipeline.multiply(matrices.orthographic(left, right, bottom, top, -1, 1))


def gluPerspective(fovy: float, aspect: float, near: float, far: float) -> None:
    pipeline.multiply(matrices.perspective(fovy, aspect, near, far))
