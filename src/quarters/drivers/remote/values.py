"""Values as JSON. Plain ones are copied, and any other is named by a number."""

import base64
import builtins
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from quarters.core.sets import OrderedFrozenSet, OrderedSet

DEEPEST = 50
_CONTAINERS: dict[str, Callable[[Any], object]] = {
    "list": list, "tuple": tuple, "set": set, "frozenset": frozenset, "dict": dict,
}  # fmt: skip
_SCALARS: dict[str, Callable[[Any], object]] = {
    "int": lambda digits: int(digits, 16),
    "bytes": base64.b64decode,
    "bytearray": lambda text: bytearray(base64.b64decode(text)),
    "complex": lambda parts: complex(*parts),
    "range": lambda parts: range(*parts),
    "slice": lambda parts: slice(*parts),
}


def encode(value: Any, name_of: Callable[[Any], object], within: tuple[int, ...] = ()) -> Any:
    """`name_of` gives the JSON for a value that is not plain, or that holds itself."""
    kind = type(value)
    if value is None or kind in (bool, float, str) or (kind is int and value.bit_length() < 64):
        return value
    if kind is int:
        return ["int", hex(value)]
    if kind in (bytes, bytearray):
        return [kind.__name__, base64.b64encode(value).decode()]
    if kind is complex:
        return ["complex", [value.real, value.imag]]
    if kind in (range, slice) and {*map(type, (value.start, value.stop, value.step))} <= _INDEX:
        return [kind.__name__, [value.start, value.stop, value.step]]
    # A program's sets are ours, which keep one order.
    kind = set if issubclass(kind, OrderedSet) else frozenset if kind is OrderedFrozenSet else kind
    if kind in _CONTAINERS.values() and id(value) not in within and len(within) < DEEPEST:
        items = value.items() if kind is dict else value
        return [kind.__name__, [encode(item, name_of, (*within, id(value))) for item in items]]
    return ["object", name_of(value)]


_INDEX = {int, type(None)}


def decode(data: Any, object_for: Callable[[Any], object]) -> Any:
    if not isinstance(data, list):
        return data
    kind, content = data
    if kind in _CONTAINERS:
        return _CONTAINERS[kind](decode(item, object_for) for item in content)
    return object_for(content) if kind == "object" else _SCALARS[kind](content)


def built_in_base(kind: type[object]) -> str:
    """The name of the nearest of its classes that Python itself has."""
    own = (each for each in kind.__mro__ if vars(builtins).get(each.__name__) is each)
    return str(next(own).__name__)


def encode_error(error: BaseException) -> list[Any]:
    return [built_in_base(type(error)), str(error), encode(error.args, repr)]


def decode_error(data: Any) -> BaseException:
    """An error of the same built-in type, with the same text."""
    name, text, arguments = data
    kind = vars(builtins).get(name)
    if isinstance(kind, type) and issubclass(kind, BaseException):
        for given in (decode(arguments, str), (text,)):
            with suppress(Exception):
                if str(error := kind(*given)) == text:
                    return error
    return RuntimeError(text)
