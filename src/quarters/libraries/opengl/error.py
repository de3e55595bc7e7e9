"""OpenGL.error, and the calls that are out of reach."""

from collections.abc import Callable
from typing import NoReturn

from quarters.core.messages import Message
from quarters.libraries.reach import refusal


class GLError(Exception):
    pass


GLerror = Error = GLError


def refuse(name: str) -> NoReturn:
    raise refusal(
        Message(
            "Quarters draws flat OpenGL scenes only, without shaders, lights or solid 3D shapes. "
            "It cannot do {name}. Run this program with plain Python, pygame and PyOpenGL.",
            name=name,
        )
    )


def refusing(names: str) -> dict[str, Callable[..., NoReturn]]:
    def call(name: str) -> Callable[..., NoReturn]:
        return lambda *values, **more: refuse(name)

    return {name: call(name) for name in names.split()}
