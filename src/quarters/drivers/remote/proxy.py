"""What `game.eval` gives for a value that cannot be copied out of the program's Python."""

import operator
from collections.abc import Callable
from typing import Any

_ARITHMETIC = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul")
_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")
# What a proxy can have done to its value, by the name of the special method that asks for it.
OPERATIONS: dict[str, Callable[..., Any]] = {
    "getattr": getattr, "setattr": setattr, "delattr": delattr, "call": operator.call,
    "getitem": operator.getitem, "setitem": operator.setitem, "delitem": operator.delitem,
    "contains": operator.contains, "len": len, "iter": iter, "next": next, "reversed": reversed,
    "bool": bool, "int": int, "float": float, "index": operator.index, "round": round, "abs": abs,
    "neg": operator.neg, "hash": hash, "repr": repr, "str": str, "format": format, "dir": dir,
    **{name: getattr(operator, name) for name in (*_ARITHMETIC, *_COMPARISONS)},
}  # fmt: skip
# `isinstance(proxy, tuple)` holds if it does for the value.
_BASES: dict[str, type] = {
    each.__name__: each for each in (tuple, list, dict, set, str, int, float)
}


class NotPlainError(TypeError):
    """A check has passed a value of its own that cannot be copied into the program's Python."""


class Proxy:
    """Stands for one of the program's objects, and passes attributes, items and calls on to it."""

    __slots__ = ("_quarters",)
    _quarters: tuple[Callable[..., Any], int, str]

    def __init__(self, operate: Callable[..., Any], number: int, base: str) -> None:
        object.__setattr__(self, "_quarters", (operate, number, base))

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return _BASES.get(self._quarters[2], Proxy)


def _forwarding(name: str, is_reflected: bool = False) -> Callable[..., Any]:
    def method(proxy: Proxy, /, *arguments: object, **keywords: object) -> Any:
        operands = (*arguments, proxy) if is_reflected else (proxy, *arguments)
        try:
            return proxy._quarters[0](name, operands, keywords)
        except NotPlainError:
            if name in (*_ARITHMETIC, *_COMPARISONS):  # the other side may know how, as approx does
                return NotImplemented
            raise

    return method


for _name in OPERATIONS:
    setattr(Proxy, f"__{_name}__", _forwarding(_name))
for _name in _ARITHMETIC:
    setattr(Proxy, f"__r{_name}__", _forwarding(_name, is_reflected=True))
