"""OpenGL.GL: matrices, colours and primitives. Later shapes cover earlier ones."""

from collections.abc import Callable, Sequence

from quarters.core.commands import rgba
from quarters.libraries.missing import missing_from
from quarters.libraries.opengl import matrices
from quarters.libraries.opengl.pipeline import *  # noqa: F403 (the GL_ constants)
from quarters.libraries.opengl.pipeline import GL_QUADS, GLError, pipeline

GL_DEPTH_BUFFER_BIT, GL_COLOR_BUFFER_BIT = 0x100, 0x4000
GL_BLEND, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA = 0xBE2, 0x302, 0x303


def glViewport(x: int, y: int, width: int, height: int) -> None:
    pipeline.viewport = (x, y, width, height)


def glMatrixMode(mode: int) -> None:
    if mode not in pipeline.stacks:
        raise GLError(f"glMatrixMode needs GL_MODELVIEW or GL_PROJECTION, not {mode!r}.")
    pipeline.stack = pipeline.stacks[mode]


def glLoadIdentity() -> None:
    pipeline.stack[-1] = matrices.IDENTITY


def glPushMatrix() -> None:
    pipeline.stack.append(pipeline.stack[-1])


def glPopMatrix() -> None:
    if len(pipeline.stack) == 1:
        raise GLError("glPopMatrix was called without glPushMatrix.")
    pipeline.stack.pop()


def glOrtho(left: float, right: float, bottom: float, top: float, near: float, far: float) -> None:
    pipeline.multiply(matrices.orthographic(left, right, bottom, top, near, far))


def glTranslate(x: float, y: float, z: float) -> None:
    pipeline.multiply(matrices.translation(x, y, z))


def glScale(x: float, y: float, z: float) -> None:
    pipeline.multiply(matrices.scaling(x, y, z))


def glRotate(angle: float, x: float, y: float, z: float) -> None:
    pipeline.multiply(matrices.rotation(angle, x, y, z))


def glClearColor(red: float, green: float, blue: float, alpha: float) -> None:
    pipeline.clear_colour = rgba(red * 255 + 0.5, green * 255 + 0.5, blue * 255 + 0.5)


def glClear(mask: int) -> None:
    if mask & GL_COLOR_BUFFER_BIT:
        pipeline.screen.fill(pipeline.clear_colour)


def glEnable(capability: int) -> None:
    pipeline.blends = pipeline.blends or capability == GL_BLEND


def glDisable(capability: int) -> None:
    pipeline.blends = pipeline.blends and capability != GL_BLEND


def glBlendFunc(source: int, target: int) -> None:
    if (source, target) != (GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA):
        raise GLError("Quarters blends only with GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA.")


def glLineWidth(width: float) -> None:
    pipeline.line_width = width


def glPointSize(size: float) -> None:
    pipeline.point_size = size


def glColor(red: float, green: float, blue: float, alpha: float = 1) -> None:
    pipeline.colour = rgba(red * 255 + 0.5, green * 255 + 0.5, blue * 255 + 0.5, alpha * 255 + 0.5)


def _colour_in_bytes(red: int, green: int, blue: int, alpha: int = 255) -> None:
    pipeline.colour = rgba(red, green, blue, alpha)


def glVertex(x: float, y: float, z: float = 0) -> None:
    pipeline.vertices.append((x, y, z, pipeline.colour))


def glRect(x1: float, y1: float, x2: float, y2: float) -> None:
    glBegin(GL_QUADS)
    for corner in ((x1, y1), (x2, y1), (x2, y2), (x1, y2)):
        glVertex(*corner)
    glEnd()


def glFlush() -> None:
    """Drawing is in order already."""


glBegin, glEnd, glFinish = pipeline.begin, pipeline.end, glFlush


def _spell(name: str, function: Callable[..., None], endings: str) -> None:
    """OpenGL has a name for each type of argument, and one more with v for a sequence."""

    def from_sequence(values: Sequence[float]) -> None:
        function(*values)

    for ending in endings.split():
        globals().update({name + ending: function, f"{name}{ending}v": from_sequence})


_spell("glVertex", glVertex, "2f 2d 2i 3f 3d 3i")
_spell("glColor", glColor, "3f 3d 4f 4d")
_spell("glColor", _colour_in_bytes, "3ub 4ub")
glTranslatef = glTranslated = glTranslate
glScalef = glScaled = glScale
glRotatef = glRotated = glRotate
glRectf = glRectd = glRecti = glRect

__all__ = [name for name in globals() if name.startswith(("gl", "GL"))]
__getattr__ = missing_from("OpenGL.GL")
