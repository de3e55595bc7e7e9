"""Display lists: calls that are kept, to be made again."""

from collections.abc import Callable
from functools import partial, wraps
from itertools import count
from typing import Any

from quarters.libraries.opengl.constants import GL_COMPILE_AND_EXECUTE
from quarters.libraries.opengl.error import GLError

_lists: dict[int, list[Callable[[], object]]] = {}
_numbers = count(1)
_open: tuple[list[Callable[[], object]], int] | None = None  # with glNewList's mode


def listed(function: Callable[..., object]) -> Callable[..., None]:
    @wraps(function)
    def call(*values: Any, **named: Any) -> None:
        global _open
        if _open is None:
            function(*values, **named)
            return
        was_open = calls, mode = _open
        calls.append(partial(function, *values, **named))
        if mode == GL_COMPILE_AND_EXECUTE:
            _open = None  # what this call calls is not kept again
            try:
                calls[-1]()
            finally:
                _open = was_open

    return call


def glGenLists(amount: int) -> int:
    numbers = [next(_numbers) for _ in range(amount)]
    _lists.update({number: [] for number in numbers})
    return numbers[0] if numbers else 0


def glNewList(number: int, mode: int) -> None:
    global _open
    if _open:
        raise GLError("glNewList was called again before glEndList.")
    _lists[number] = []
    _open = _lists[number], mode


def glEndList() -> None:
    global _open
    if not _open:
        raise GLError("glEndList was called without glNewList.")
    _open = None


@listed
def glCallList(number: int) -> None:
    for call in _lists.get(number, ()):
        call()


def glCallLists(numbers: Any) -> None:
    for number in numbers:
        glCallList(number)


def glIsList(number: int) -> bool:
    return number in _lists


def glDeleteLists(first: int, amount: int) -> None:
    for number in range(first, first + amount):
        _lists.pop(number, None)
