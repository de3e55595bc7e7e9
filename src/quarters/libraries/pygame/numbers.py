"""Numbers and pairs as pygame's C code takes them."""

from array import array
from typing import Any

from quarters.core.error_facts import Problem, with_facts
from quarters.core.pickling import rebuild

# pygame's words for the arguments whose numbers learners most often give without brackets.
BAD_SIZE = "size must be two numbers"
BAD_POSITION = "position must be a sequence of two numbers"
BAD_CENTER = "center argument must be a pair of numbers"

_cell = array("f", [0])


def whole(value: Any) -> int:
    """Cut towards zero. Text is no number."""
    if value.__class__ is int:
        return value
    if value.__class__ is not float and not hasattr(value, "__float__"):
        raise TypeError(f"a number is needed, not {value!r}")
    try:
        return int(value)
    except (OverflowError, ValueError):
        return -(2**31)  # what C makes of an infinite or undefined number


def single(value: Any) -> float:
    """Rounded to 32 bits."""
    _cell[0] = value
    return _cell[0]


def half(length: int) -> int:
    return length >> 1 if length >= 0 else -(-length >> 1)


def reduced(value: Any, protocol: Any) -> Any:
    """The `__reduce_ex__` of a rectangle, a vector or a colour."""
    if type(value).__module__.startswith("pygame."):
        return rebuild, ("pygame", type(value).__name__, *value)
    return object.__reduce_ex__(value, 2)


def two(pair: Any, complaint: str) -> tuple[Any, Any]:
    try:
        while pair.__class__ is tuple and len(pair) == 1:
            pair = pair[0]
        if len(pair) == 2 and hasattr(pair[0], "__float__") and hasattr(pair[1], "__float__"):
            return pair[0], pair[1]
    except (TypeError, LookupError):
        pass
    if complaint in (BAD_SIZE, BAD_POSITION, BAD_CENTER):
        raise with_facts(TypeError(complaint), Problem.NUMBERS_WITHOUT_BRACKETS)
    raise TypeError(complaint)


def point(pair: Any, complaint: str = "argument must contain two numbers") -> tuple[int, int]:
    if pair.__class__ is tuple and len(pair) == 2:
        x, y = pair
        if x.__class__ is int and y.__class__ is int:
            return x, y
        if x.__class__ is float and y.__class__ is float:
            return whole(x), whole(y)
    x, y = two(pair, complaint)
    return whole(x), whole(y)
