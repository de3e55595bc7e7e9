"""OpenGL.GL: matrices, colours, primitives and the switches that bear on a flat scene."""

import ctypes
from collections.abc import Callable, Sequence
from typing import Any

from quarters.core.commands import channels, rgba
from quarters.core.picture import LARGEST_SIDE
from quarters.libraries.missing import missing_from
from quarters.libraries.opengl import arrays, lists, matrices, pixels, shaders  # noqa: F401
from quarters.libraries.opengl import constants as gl
from quarters.libraries.opengl.error import GLError, refuse, refusing
from quarters.libraries.opengl.lists import listed
from quarters.libraries.opengl.pipeline import pipeline
from quarters.libraries.opengl.state import state
from quarters.libraries.reach import no_effect

_module = globals()
for _part in (gl, arrays, lists, pixels):
    _module.update({name: it for name, it in vars(_part).items() if name[:2] in ("gl", "GL")})
GLfloat, GLdouble, GLubyte = ctypes.c_float, ctypes.c_double, ctypes.c_ubyte
GLint, GLuint = ctypes.c_int, ctypes.c_uint

# Matrices


@listed
def glMatrixMode(mode: int) -> None:
    if mode == gl.GL_TEXTURE:
        refuse("glMatrixMode(GL_TEXTURE)")
    if mode not in pipeline.stacks:
        raise GLError(f"glMatrixMode needs GL_MODELVIEW or GL_PROJECTION, not {mode!r}.")
    state.matrix_mode = mode


@listed
def glLoadIdentity() -> None:
    pipeline.stack[-1] = matrices.IDENTITY


@listed
def glPushMatrix() -> None:
    pipeline.stack.append(pipeline.stack[-1])


@listed
def glPopMatrix() -> None:
    if len(pipeline.stack) == 1:
        raise GLError("glPopMatrix was called without glPushMatrix.")
    pipeline.stack.pop()


def _multiplying(make: Callable[..., matrices.Matrix]) -> Callable[..., None]:
    return listed(lambda *values: pipeline.multiply(make(*values)))


glOrtho, glFrustum = _multiplying(matrices.orthographic), _multiplying(matrices.frustum)
glTranslate, glScale = _multiplying(matrices.translation), _multiplying(matrices.scaling)
glRotate = _multiplying(matrices.rotation)
glMultMatrix = _multiplying(lambda columns: matrices.transposed(arrays.numbers_in(columns)))


def glLoadMatrix(columns: Any) -> None:
    glLoadIdentity()
    glMultMatrix(columns)


# Vertices


def _colour(red: float, green: float, blue: float, alpha: float = 1) -> None:
    state.colour = rgba(red * 255 + 0.5, green * 255 + 0.5, blue * 255 + 0.5, alpha * 255 + 0.5)


def _colour_up_to(most: int) -> Callable[..., None]:
    return lambda *levels: _colour(*(level / most for level in levels))


def _vertex(x: float, y: float, z: float = 0, w: float = 1) -> None:
    pipeline.corners.append((x / w, y / w, z / w, state.colour, state.texture_place))


def _texture_place(s: float, t: float) -> None:
    state.texture_place = s, t


def glRect(x1: float, y1: float, x2: float, y2: float) -> None:
    corners = ((x1, y1), (x2, y1), (x2, y2), (x1, y2))
    arrays.draw_corners(gl.GL_QUADS, [(x, y, 0, -1, state.texture_place) for x, y in corners])


glBegin, glEnd, glClear = listed(pipeline.begin), listed(pipeline.end), listed(pipeline.clear)

# Switches


@listed
def glEnable(capability: int) -> None:
    for name in ("GL_LIGHTING", "GL_FOG", "GL_STENCIL_TEST"):
        if capability == getattr(gl, name):
            refuse(name)
    state.enabled |= {capability}


@listed
def glDisable(capability: int) -> None:
    state.enabled -= {capability}


def glIsEnabled(capability: int) -> bool:
    return capability in state.enabled


def _setting(name: str, make: Callable[..., object] = lambda value: value) -> Callable[..., None]:
    return listed(lambda *values: setattr(state, name, make(*values)))


def _box(x: int, y: int, width: int, height: int) -> tuple[int, ...]:
    return int(x), int(y), int(width), int(height)


def _blend(source: int, target: int) -> tuple[int, int]:
    if (source, target) not in ((gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA), (1, 0)):
        no_effect("glBlendFunc")  # pictures can be added and multiplied, but shapes cannot
    return source, target


def _polygon_modes(face: int, mode: int) -> tuple[int, int]:
    front, back = state.polygon_modes
    return front if face == gl.GL_BACK else mode, back if face == gl.GL_FRONT else mode


def _depth_function(function: int) -> int:
    if function not in (gl.GL_LESS, gl.GL_LEQUAL, gl.GL_ALWAYS):
        refuse("glDepthFunc other than GL_LESS, GL_LEQUAL and GL_ALWAYS")
    return function


glViewport, glScissor = _setting("viewport", _box), _setting("scissor", _box)
glLineWidth, glPointSize = _setting("line_width", float), _setting("point_size", float)
glShadeModel, glFrontFace, glCullFace = _setting("shading"), _setting("front"), _setting("culled")
glBlendFunc, glDepthFunc = _setting("blend", _blend), _setting("depth_function", _depth_function)
glPolygonMode = _setting("polygon_modes", _polygon_modes)
glLineStipple = _setting("stipple", lambda factor, pattern: (max(1, factor), pattern))
glClearColor = _setting(
    "clear_colour",
    lambda red, green, blue, alpha: rgba(*(255 * x + 0.5 for x in (red, green, blue))),
)

_SAVED_BY = {
    gl.GL_CURRENT_BIT: ("colour", "texture_place", "raster_place", "raster_colour"),
    gl.GL_POINT_BIT: ("point_size",),
    gl.GL_LINE_BIT: ("line_width", "stipple"),
    gl.GL_POLYGON_BIT: ("polygon_modes", "front", "culled"),
    gl.GL_LIGHTING_BIT: ("shading",),
    gl.GL_DEPTH_BUFFER_BIT: ("depth_function",),
    gl.GL_VIEWPORT_BIT: ("viewport",),
    gl.GL_TRANSFORM_BIT: ("matrix_mode",),
    gl.GL_ENABLE_BIT: ("enabled",),
    gl.GL_COLOR_BUFFER_BIT: ("blend", "clear_colour"),
    gl.GL_TEXTURE_BIT: ("texture", "texture_mode"),
    gl.GL_SCISSOR_BIT: ("scissor",),
}


@listed
def glPushAttrib(mask: int) -> None:
    names = (name for bit, names in _SAVED_BY.items() if mask & bit for name in names)
    state.saved.append({name: getattr(state, name) for name in names})


@listed
def glPopAttrib() -> None:
    if not state.saved:
        raise GLError("glPopAttrib was called without glPushAttrib.")
    vars(state).update(state.saved.pop())


# Questions

_FACTS: dict[int, Callable[[], Any]] = {
    gl.GL_MODELVIEW_MATRIX: lambda: matrices.columns(pipeline.stacks[gl.GL_MODELVIEW][-1]),
    gl.GL_PROJECTION_MATRIX: lambda: matrices.columns(pipeline.stacks[gl.GL_PROJECTION][-1]),
    gl.GL_MATRIX_MODE: lambda: state.matrix_mode,
    gl.GL_VIEWPORT: lambda: list(state.view),
    gl.GL_CURRENT_COLOR: lambda: [level / 255 for level in channels(state.colour)],
    gl.GL_COLOR_CLEAR_VALUE: lambda: [level / 255 for level in channels(state.clear_colour)],
    gl.GL_LINE_WIDTH: lambda: state.line_width,
    gl.GL_POINT_SIZE: lambda: state.point_size,
    gl.GL_MAX_TEXTURE_SIZE: lambda: LARGEST_SIDE // 2,
}


def glGetDoublev(name: int, into: Any = None) -> Any:
    value = _FACTS[name]() if name in _FACTS else refuse(f"glGet({name:#x})")
    for at, number in enumerate(() if into is None else arrays.numbers_in(value)):
        getattr(into, "flat", into)[at] = number  # numpy's arrays may have two dimensions
    return value


glGetFloatv = glGetIntegerv = glGetDouble = glGetFloat = glGetInteger = glGetDoublev


def glGetString(name: int) -> bytes:
    return {gl.GL_VERSION: b"1.1", gl.GL_EXTENSIONS: b""}.get(name, b"Quarters")


def glGetError() -> int:
    """A faulty call has raised its error already."""
    return gl.GL_NO_ERROR


# Spellings


def _spell(name: str, function: Callable[..., None], counts: str, kinds: str = "f d i s") -> None:
    """OpenGL has a name for each type of argument, and one more with v for a sequence."""
    plain = listed(function)

    def from_sequence(values: Sequence[float]) -> None:
        plain(*values)

    def either(*values: Any) -> None:
        plain(*(values[0] if len(values) == 1 else values))

    _module.setdefault(name, either)
    for ending in (count + kind for count in counts for kind in kinds.split()):
        _module.update({name + ending: plain, f"{name}{ending}v": from_sequence})


def _needless(*values: object) -> None:
    """For a call that makes no difference to a flat, unlit scene that is drawn in order."""


_spell("glVertex", _vertex, "234")
_spell("glTexCoord", _texture_place, "2")
_spell("glRasterPos", pixels.glRasterPos, "23")
_spell("glWindowPos", pixels.glWindowPos, "23")
_spell("glNormal", _needless, "3")
_spell("glColor", _colour, "34", "f d")
for _kind, _bits in {"ub": 8, "b": 7, "us": 16, "s": 15, "ui": 32, "i": 31}.items():
    _spell("glColor", _colour_up_to(2**_bits - 1), "34", _kind)
for _name in ("Translate", "Scale", "Rotate", "Rect", "MultMatrix", "LoadMatrix"):
    _module.update({f"gl{_name}{kind}": _module[f"gl{_name}"] for kind in "fd"})
glRecti = glRects = glRect
glTexParameteri = glTexParameterf = pixels.glTexParameter
glTexEnvi = glTexEnvf = pixels.glTexEnv

_NEEDLESS = """glFlush glFinish glHint glClearDepth glPixelStorei glGenerateMipmap glActiveTexture
    glAlphaFunc glPolygonOffset glColorMaterial glNormalPointer glReadBuffer glDrawBuffer"""
_module.update(dict.fromkeys(_NEEDLESS.split(), _needless))
_OUT_OF_REACH = """glLight glLightf glLightfv glLightModelfv glLightModeli glMaterial glMaterialf
    glMaterialfv glFogf glFogfv glFogi glStencilFunc glStencilOp glClipPlane glColorMask glBitmap
    glCreateShader glCreateProgram glUseProgram glGenBuffers glBindBuffer glGenVertexArrays
    glGenFramebuffers glGenRenderbuffers
    glVertexAttribPointer glMap1f glMap2f glSelectBuffer glCopyTexImage2D"""
_module.update(refusing(_OUT_OF_REACH))


def glDepthMask(writes: bool) -> None:
    if not writes:
        no_effect("glDepthMask")


__all__ = [name for name in _module if name[:2] in ("gl", "GL") and name != "gl"]
__getattr__ = missing_from("OpenGL.GL")
