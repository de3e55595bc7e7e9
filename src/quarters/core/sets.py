"""Sets with an order that is the same in every process.

Python's own follow memory addresses and the hash seed. These keep the order of insertion, except
that a set of up to 1,024 whole numbers ascends, negative ones last, as in CodeSkulptor.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from typing import Any, Self

from quarters.core.standing_in import StandsIn

MOST_SORTED = 1024


def _operator(method: Callable[[Any, Any], Any]) -> Callable[[Any, object], Any]:
    def operate(self: Any, other: object) -> Any:
        return method(self, other) if isinstance(other, set | frozenset) else NotImplemented

    return operate


def _in_place(name: str) -> Callable[[Any, object], Any]:
    def update(self: Any, other: Any) -> Any:
        getattr(self, name)(other)
        return self

    return _operator(update)


class _Ordered:
    """The native base class answers `in`, `len` and comparisons; `_order` does the rest."""

    _native: Any
    _order: "OrderedDict[Any, None]"

    def _like(self, items: Iterable[Any]) -> Any:
        return next(kind for kind in type(self).__mro__ if "_native" in vars(kind))(items)

    def _items(self) -> Iterable[Any]:
        order = self._order
        if len(order) <= MOST_SORTED and all(type(item) is int for item in order):
            return sorted(order, key=lambda number: (number < 0, abs(number)))
        return order

    def __iter__(self) -> Iterator[Any]:
        size = len(self._order)
        for item in tuple(self._items()):
            yield item
            if len(self._order) != size:
                raise RuntimeError("Set changed size during iteration")

    def __repr__(self) -> str:
        name = type(self).__name__
        listed = ", ".join(map(repr, self))
        if not listed:
            return f"{name}()"
        return f"{{{listed}}}" if name == "set" else f"{name}({{{listed}}})"

    def __reduce__(self) -> tuple[Any, ...]:
        # What a program saves must open without Quarters.
        own = "_native" in vars(type(self))
        state = {name: value for name, value in vars(self).items() if name != "_order"}
        return (self._native if own else type(self), (list(self),), state or None)

    def __copy__(self) -> Self:
        return type(self)(self)  # type: ignore[call-arg]

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return type(self)(deepcopy(list(self), memo))  # type: ignore[call-arg]

    def copy(self) -> Any:
        return self._like(self)

    def union(self, *others: Iterable[Any]) -> Any:
        return self._like([item for group in (self, *others) for item in group])

    def intersection(self, *others: Iterable[Any]) -> Any:
        shared = self._native.intersection(self, *others)
        return self._like([item for item in self._order if item in shared])

    def difference(self, *others: Iterable[Any]) -> Any:
        left = self._native.difference(self, *others)
        return self._like([item for item in self._order if item in left])

    def symmetric_difference(self, other: Iterable[Any], /) -> Any:
        others = self._like(other)
        return self.difference(others).union(others.difference(self))

    __or__ = _operator(union)
    __and__ = _operator(intersection)
    __sub__ = _operator(difference)
    __xor__ = _operator(symmetric_difference)


class OrderedSet(_Ordered, set[Any], metaclass=StandsIn):
    _native = set

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        self = set.__new__(cls)
        self._order = OrderedDict()
        return self

    def __init__(self, items: Iterable[Any] = (), /) -> None:
        self._order = OrderedDict.fromkeys(items)
        set.__init__(self, self._order)

    def add(self, item: Any, /) -> None:
        set.add(self, item)
        self._order[item] = None

    def discard(self, item: Any, /) -> None:
        set.discard(self, item)
        self._order.pop(frozenset(item) if isinstance(item, set) else item, None)

    def remove(self, item: Any, /) -> None:
        if item not in self:
            raise KeyError(item)
        OrderedSet.discard(self, item)

    def pop(self) -> Any:
        for item in self._items():
            OrderedSet.discard(self, item)
            return item
        raise KeyError("pop from an empty set")

    def clear(self) -> None:
        OrderedSet.__init__(self)

    def update(self, *others: Iterable[Any]) -> None:
        for item in [item for group in others for item in group]:
            OrderedSet.add(self, item)

    def difference_update(self, *others: Iterable[Any]) -> None:
        for item in [item for group in others for item in group]:
            OrderedSet.discard(self, item)

    def intersection_update(self, *others: Iterable[Any]) -> None:
        OrderedSet.__init__(self, self.intersection(*others))

    def symmetric_difference_update(self, other: Iterable[Any], /) -> None:
        OrderedSet.__init__(self, self.symmetric_difference(other))

    __ior__ = _in_place("update")
    __iand__ = _in_place("intersection_update")
    __isub__ = _in_place("difference_update")
    __ixor__ = _in_place("symmetric_difference_update")


class ForgivingSet(OrderedSet):
    """CodeSkulptor's set, which a loop may change: the loop walks a snapshot."""

    _native = set

    def __iter__(self) -> Iterator[Any]:
        return iter(tuple(self._items()))


class OrderedFrozenSet(_Ordered, frozenset[Any], metaclass=StandsIn):
    _native = frozenset

    def __new__(cls, items: Iterable[Any] = (), /) -> Self:
        order = OrderedDict.fromkeys(items)
        self = frozenset.__new__(cls, order)
        self._order = order
        return self


for _kind in (OrderedSet, ForgivingSet, OrderedFrozenSet):
    _kind.__name__ = _kind.__qualname__ = _kind._native.__name__
    _kind.__module__ = "builtins"
