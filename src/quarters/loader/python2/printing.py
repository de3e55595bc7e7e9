"""Values as Python 2 wrote them."""

import re
import sys
from typing import Any


def text_of(value: Any) -> str:
    if type(value) is not float:
        if isinstance(value, set | frozenset) and type(value).__module__ == "builtins":
            return f"{type(value).__name__}({list(value)!r})"
        return str(value)
    text = f"{value:.12g}"
    if not text.lstrip("-").isdigit():
        return text
    if len(text.lstrip("-")) < 12:
        return text + ".0"
    return re.sub(r"\.?0*e", "e", f"{value:.11e}")


class _Float(float):
    """A float on its way into "%s" or "{}"."""

    def __str__(self) -> str:
        return text_of(float(self))

    def __format__(self, spec: str) -> str:
        return format(float(self), spec) if spec else str(self)


def _short(value: Any) -> Any:
    return _Float(value) if type(value) is float else value


def modulo(left: Any, right: Any) -> Any:
    if type(left) is not str:
        return left % right
    if type(right) is dict:
        return left % {name: _short(value) for name, value in right.items()}
    return left % (tuple(map(_short, right)) if isinstance(right, tuple) else _short(right))


def format_(template: str, *args: Any, **kwargs: Any) -> str:
    return template.format(
        *map(_short, args), **{name: _short(value) for name, value in kwargs.items()}
    )


class Printer:
    """The print statement. After a trailing comma, the next item is owed a space."""

    def __init__(self) -> None:
        self._owed: Any = None  # the file that is owed a space

    def __call__(self, *values: Any, newline: bool = True, file: Any = None) -> None:
        file = file or sys.stdout
        for value in values:
            text = text_of(value)
            file.write(" " + text if self._owed is file else text)
            self._owed = None if text[-1:].isspace() and text[-1] != " " else file
        if newline:
            file.write("\n")
            self._owed = None

    def end_line(self) -> None:
        if self._owed is sys.stdout:
            self()
