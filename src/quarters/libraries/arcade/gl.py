"""arcade.gl: only the constants that sprite lists and shapes take."""

from typing import NoReturn

from quarters.libraries.borrowed import no_shaders

POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN = range(7)
NEAREST, LINEAR = 0x2600, 0x2601
ZERO, ONE, SRC_ALPHA, ONE_MINUS_SRC_ALPHA, DST_COLOR = 0, 1, 0x302, 0x303, 0x306
BLEND, DEPTH_TEST = 0xBE2, 0xB71
BLEND_DEFAULT = (SRC_ALPHA, ONE_MINUS_SRC_ALPHA)
BLEND_ADDITIVE = (ONE, ONE)
BLEND_PREMULTIPLIED_ALPHA = (SRC_ALPHA, ONE)
CONSTANTS = {name: value for name, value in globals().items() if name.isupper()}

__path__: list[str] = []


def __getattr__(name: str) -> NoReturn:
    # `from arcade.gl import Buffer` would lose the text of an AttributeError.
    raise (AttributeError if name.startswith("_") else ImportError)(no_shaders(f"arcade.gl.{name}"))
