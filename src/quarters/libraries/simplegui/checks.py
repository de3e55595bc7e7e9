"""CodeSkulptor's checks on arguments: a wrong type is a TypeError, a wrong range a ValueError."""

from typing import Any, TypeVar

from quarters.core.error_facts import Problem, with_facts

T = TypeVar("T")
_NUMBERS = (int, float)


def text(value: Any, name: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    return value


def caption(value: Any) -> str:
    """A text that is shown to the player. Learners often give a score here without str()."""
    if not isinstance(value, str):
        error = TypeError(f"the text must be a string, not {value!r}")
        raise with_facts(error, Problem.TEXT_NEEDED)
    return value


def number(value: Any, name: str) -> float:
    if not isinstance(value, _NUMBERS):
        raise TypeError(f"{name} must be a number, not {value!r}")
    return value


def whole(value: Any, name: str) -> int:
    if not isinstance(value, int):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    return int(positive(value, name))


def positive(value: Any, name: str) -> float:
    if number(value, name) <= 0:
        raise ValueError(f"{name} must be a positive number, not {value!r}")
    return float(value)


def point(value: Any, name: str) -> tuple[float, float]:
    try:
        x, y = value
        return x + 0.0, y + 0.0
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a pair of numbers, not {value!r}") from None


def handler(value: T) -> T:
    if not callable(value):
        raise with_facts(
            TypeError(f"the handler must be a function, not {value!r}"),
            Problem.HANDLER_NOT_CALLABLE,
        )
    return value
