"""The builtins of a Python 2 program, and the functions that meaning.py calls."""

import functools
import math
import operator
import sys
from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from itertools import zip_longest
from typing import Any

from quarters.loader.guards import hidden_name
from quarters.loader.python2 import ordering, printing

# Name -> the type that had the method, and what it did.
METHODS: dict[str, tuple[Any, Callable[..., Any]]] = {
    "has_key": (dict, operator.contains),
    "keys": (dict, lambda table: list(table.keys())),
    "values": (dict, lambda table: list(table.values())),
    "items": (dict, lambda table: list(table.items())),
    "iterkeys": (dict, iter),
    "itervalues": (dict, lambda table: iter(table.values())),
    "iteritems": (dict, lambda table: iter(table.items())),
    "format": (str, printing.format_),
    "decode": (str, lambda text, *how: text),
    "encode": (str, lambda text, *how: text),
    "next": (object, next),
    "sort": (
        list,
        lambda items, cmp=None, key=None, reverse=False: items.sort(
            key=ordering.sort_key(cmp, key), reverse=reverse
        ),
    ),
}
_RENAMED_METHODS = {
    "__nonzero__": "__bool__",
    "__div__": "__truediv__",
    "__rdiv__": "__rtruediv__",
    "__idiv__": "__itruediv__",
    "next": "__next__",
}


def _method(owner: Any, name: str) -> Any:
    kind, replacement = METHODS[name]
    own = getattr(type(owner), name, None) is not getattr(kind, name, None)
    if not isinstance(owner, kind) or own or (kind is object and hasattr(owner, name)):
        return getattr(owner, name)
    return functools.partial(replacement, owner)


def _divide(left: Any, right: Any) -> Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


def _divide_in_place(left: Any, right: Any) -> Any:
    if isinstance(left, int):
        return _divide(left, right)
    left /= right
    return left


def _round(number: float, ndigits: int = 0) -> float:
    if not math.isfinite(number):
        return number
    unit = Decimal(1).scaleb(-ndigits)
    return float(Decimal(float(number)).quantize(unit, ROUND_HALF_UP, Context(prec=700)))


def _str(called: Any) -> Any:
    def to_text(value: Any = "") -> str:
        return printing.text_of(value)

    return to_text if called is str else called


def _map(function: Any, *groups: Iterable[Any]) -> list[Any]:
    rows = zip_longest(*groups)
    if function is None:
        return [row[0] if len(row) == 1 else row for row in rows]
    return [function(*row) for row in rows]


def _filter(function: Any, items: Iterable[Any]) -> Any:
    kept = filter(function, items)
    if isinstance(items, str):
        return "".join(kept)
    return tuple(kept) if isinstance(items, tuple) else list(kept)


def _class(cls: Any) -> Any:
    own = dict(vars(cls))
    for old, new in _RENAMED_METHODS.items():
        if old in own and new not in own:
            setattr(cls, new, own[old])
    if "__cmp__" in own:
        for name in ("lt", "le", "gt", "ge", "eq", "ne"):
            if f"__{name}__" not in own:
                setattr(cls, f"__{name}__", _by_cmp(getattr(operator, name)))
    if "__eq__" in own and own.get("__hash__") is None:
        cls.__hash__ = object.__hash__
    return cls


def _by_cmp(test: ordering.Test) -> ordering.Test:
    return lambda self, other: test(self.__cmp__(other), 0)


def python2_builtins(python3: dict[str, Any], printer: printing.Printer) -> dict[str, Any]:
    read_line = python3["input"]

    def evaluate_line(prompt: object = "") -> Any:
        caller = sys._getframe(1)
        return eval(read_line(prompt), caller.f_globals, caller.f_locals)

    hidden = {
        "print": printer,
        "divide": _divide,
        "divide_in_place": _divide_in_place,
        "modulo": printing.modulo,
        "method": _method,
        "str": _str,
        "class": _class,
        "ordered": ordering.Ordered,
        **ordering.ORDERINGS,
    }
    return {
        **{hidden_name(name): value for name, value in hidden.items()},
        "range": lambda *bounds: list(range(*bounds)),
        "xrange": range,
        "round": _round,
        "map": _map,
        "filter": _filter,
        "zip": lambda *groups: list(zip(*groups, strict=False)),
        "reduce": functools.reduce,
        "cmp": ordering.cmp,
        "sorted": ordering.sorted_,
        "min": ordering.extreme(min),
        "max": ordering.extreme(max),
        "raw_input": read_line,
        "input": evaluate_line,
        "file": python3["open"],
        "reload": lambda module: module,  # programs use it only to get at setdefaultencoding
        "long": int,
        "unicode": lambda value="", *how: printing.text_of(value),
        "basestring": str,
        "unichr": chr,
        "StandardError": Exception,
    }
