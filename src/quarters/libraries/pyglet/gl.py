"""pyglet.gl: only the constants that sprite lists and shapes take."""

from typing import Any

from quarters.libraries.arcade.gl import CONSTANTS
from quarters.libraries.borrowed import no_shaders

_NAMED = {f"GL_{name}": value for name, value in CONSTANTS.items() if isinstance(value, int)}
globals().update(_NAMED)
__all__ = [*_NAMED, "glFinish", "glFlush"]


def glFlush() -> None:
    """All drawing reaches the host anyway."""


glFinish = glFlush


def __getattr__(name: str) -> Any:
    if name == "gl":  # pyglet.gl.gl holds the same names
        from quarters.libraries.pyglet import gl

        return gl
    raise (AttributeError if name.startswith("_") else ImportError)(no_shaders(f"pyglet.gl.{name}"))
