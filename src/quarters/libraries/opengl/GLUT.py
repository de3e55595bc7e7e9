"""OpenGL.GLUT: its lettering, which pygame programs borrow. Its windows are out of reach."""

from typing import NoReturn

from quarters.core.fonts import Font, text_width
from quarters.core.picture import Surface
from quarters.libraries import needs_own_window
from quarters.libraries.missing import missing_from
from quarters.libraries.opengl.error import refusing
from quarters.libraries.opengl.lists import listed
from quarters.libraries.opengl.pixels import draw_in_front
from quarters.libraries.opengl.state import screen, state
from quarters.libraries.reach import refusal

GLUT_RGB = GLUT_RGBA = GLUT_SINGLE = 0
GLUT_DOUBLE, GLUT_ALPHA, GLUT_DEPTH = 2, 8, 16
GLUT_BITMAP_8_BY_13, GLUT_BITMAP_9_BY_15 = Font("mono", 40 / 3), Font("mono", 15)
GLUT_BITMAP_TIMES_ROMAN_10, GLUT_BITMAP_TIMES_ROMAN_24 = Font("serif", 10), Font("serif", 24)
GLUT_BITMAP_HELVETICA_10, GLUT_BITMAP_HELVETICA_12 = Font("sans", 10), Font("sans", 12)
GLUT_BITMAP_HELVETICA_18 = Font("sans", 18)


def glutInit(*arguments: object) -> None:
    """The lettering needs no start."""


def glutCreateWindow(*values: object) -> NoReturn:
    raise refusal(needs_own_window("GLUT"))


glutInitDisplayMode = glutInitWindowSize = glutInitWindowPosition = glutCreateWindow
glutDisplayFunc = glutMainLoop = glutCreateWindow


def _text(text: str | bytes) -> str:
    return text.decode("latin-1") if isinstance(text, bytes) else text


@listed
def glutBitmapString(font: Font, text: str | bytes) -> None:
    (x, y), text = state.raster_place, _text(text)
    draw_in_front((Surface.text, text, x, screen().height - y, font, state.raster_colour | 255))
    state.raster_place = x + text_width(text, font), y


def glutBitmapCharacter(font: Font, code: int) -> None:
    glutBitmapString(font, chr(code))


def glutBitmapLength(font: Font, text: str | bytes) -> int:
    return round(text_width(_text(text), font))


def glutBitmapWidth(font: Font, code: int) -> int:
    return glutBitmapLength(font, chr(code))


_SOLIDS = ("Cube", "Sphere", "Cone", "Torus", "Teapot")
globals().update(refusing(" ".join(f"glutSolid{name} glutWire{name}" for name in _SOLIDS)))
__all__ = [name for name in globals() if name[:4] in ("glut", "GLUT")]
__getattr__ = missing_from("OpenGL.GLUT")
