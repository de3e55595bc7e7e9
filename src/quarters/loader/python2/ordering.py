"""Python 2 could order anything: None first, then numbers, then by the name of the type."""

import operator
from collections.abc import Callable, Iterable
from functools import cmp_to_key
from numbers import Real
from typing import Any

Test = Callable[[Any, Any], Any]


def cmp(left: Any, right: Any) -> int:
    try:
        return int(left > right) - int(left < right)
    except TypeError:
        pass
    if type(left) is type(right) and isinstance(left, list | tuple):
        return next(filter(None, map(cmp, left, right)), cmp(len(left), len(right)))
    return cmp(_rank(left), _rank(right))


def _rank(value: Any) -> tuple[int, str]:
    if value is None:
        return 0, ""
    return (1, "") if isinstance(value, Real) else (2, type(value).__name__)


def lenient(test: Test) -> Test:
    def compare(left: Any, right: Any) -> Any:
        try:
            return test(left, right)
        except TypeError:
            return test(cmp(left, right), 0)

    return compare


ORDERINGS = {name: lenient(getattr(operator, name)) for name in ("lt", "le", "gt", "ge")}
Ordered = cmp_to_key(cmp)


def sort_key(compare: Test | None, key: Callable[[Any], Any] | None) -> Callable[[Any], Any]:
    wrap = cmp_to_key(compare) if compare else Ordered
    return (lambda item: wrap(key(item))) if key else wrap


def sorted_(
    items: Iterable[Any], cmp: Test | None = None, key: Any = None, reverse: bool = False
) -> list[Any]:
    return sorted(items, key=sort_key(cmp, key), reverse=reverse)


def extreme(choose: Callable[..., Any]) -> Callable[..., Any]:
    """`min` or `max`."""

    def pick(*values: Any, key: Any = None) -> Any:
        items = list(values[0]) if len(values) == 1 else values
        try:
            return choose(items, key=key)
        except TypeError:
            return choose(items, key=sort_key(None, key))

    return pick
