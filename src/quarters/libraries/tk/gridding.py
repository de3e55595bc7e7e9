"""`grid`: rows and columns that are as large as what is in them, and share the rest by weight."""

from collections import defaultdict
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

from quarters.libraries.tk.layout import Manager, Size
from quarters.libraries.tk.packing import PADS, inner_size, outer_size, with_borders
from quarters.libraries.tk.values import anchored

if TYPE_CHECKING:
    from quarters.libraries.tk.peer import Peer

PLAIN_LINE: dict[str, Any] = {"minsize": 0, "pad": 0, "uniform": None, "weight": 0}
STARTS, SPANS = ("column", "row"), ("columnspan", "rowspan")
_SIDES = ("we", "ns")


class Table:
    """The grid of one holder. A line is a column on axis 0, and a row on axis 1."""

    def __init__(self) -> None:
        self.lines: tuple[dict[int, dict[str, Any]], ...] = ({}, {})  # those with options
        self.anchor = "nw"
        self.natural: list[list[int]] = [[], []]  # the size that each line needs
        self.edges: list[list[int]] = [[0], [0]]  # between the lines, as they were last arranged

    def count(self, widgets: list["Peer"], axis: int) -> int:
        stated = (at + 1 for at, line in self.lines[axis].items() if line != PLAIN_LINE)
        return max((*stated, *(_cell(each, axis)[1] for each in widgets)), default=0)

    def column(self, axis: int, option: str, count: int) -> list[Any]:
        """One option of each line."""
        return [self.lines[axis].get(at, PLAIN_LINE)[option] for at in range(count)]


def _cell(widget: "Peer", axis: int) -> tuple[int, int]:
    """The edges between which it lies."""
    start = widget.placing[STARTS[axis]]
    return start, start + widget.placing[SPANS[axis]]


class Gridder(Manager):
    def measure(self, holder: Any, widgets: list["Peer"]) -> Size | None:
        table = holder.table
        table.natural = [_natural_sizes(table, widgets, axis) for axis in (0, 1)]
        is_allowed = self.name not in holder.not_propagating
        return with_borders(holder, list(map(sum, table.natural))) if is_allowed else None

    def arrange(self, holder: Any, widgets: list["Peer"]) -> None:
        table, room = holder.table, holder._room()
        sizes = [_stretched(table, axis, room[axis + 2] - room[axis]) for axis in (0, 1)]
        corner = anchored(table.anchor, room, sum(sizes[0]), sum(sizes[1]))
        table.edges = [list(accumulate(sizes[axis], initial=corner[axis])) for axis in (0, 1)]
        for widget in widgets:
            (x, width), (y, height) = (_in_cell(widget, at, table.edges[at]) for at in (0, 1))
            widget._put(x, y, width, height)


def _in_cell(widget: "Peer", axis: int, edges: list[int]) -> tuple[int, int]:
    (first, last), (before, after) = _cell(widget, axis), widget.placing[PADS[axis]]
    start, room = edges[first] + before, edges[last] - edges[first] - before - after
    to_start, to_end = (side in widget.placing["sticky"] for side in _SIDES[axis])
    size = room if to_start and to_end else min(room, inner_size(widget, axis))
    return start + (0 if to_start else room - size if to_end else (room - size) // 2), size


def _shares(amount: int, weights: list[int]) -> list[int]:
    """Whole numbers that add up to the amount."""
    total = sum(weights)
    ends = (int(amount * each / total) for each in accumulate(weights, initial=0))
    return [end - start for start, end in pairwise(ends)]


def _natural_sizes(table: Table, widgets: list["Peer"], axis: int) -> list[int]:
    count = table.count(widgets, axis)
    sizes, pads, weights, groups = (
        table.column(axis, option, count) for option in ("minsize", "pad", "weight", "uniform")
    )
    spans = []
    for widget in widgets:
        (start, end), size = _cell(widget, axis), outer_size(widget, axis)
        if end - start > 1:
            spans.append((start, end, size))
        else:
            sizes[start] = max(sizes[start], size + pads[start])
    units: dict[object, int] = defaultdict(int)
    for size, weight, group in zip(sizes, weights, groups, strict=True):
        units[group] = max(units[group], -(-size // (weight or 1)))
    for at, group in enumerate(groups):
        sizes[at] = units[group] * (weights[at] or 1) if group else sizes[at]
    return _Spanning(sizes, weights, spans).resolved() if spans else sizes


class _Spanning:
    """Makes room for widgets that span several lines.

    Each edge has an earliest and a latest place, with the whole as small as it can be. The lines
    between two fixed edges grow by their weights until another edge is fixed, and so on.
    """

    def __init__(
        self, sizes: list[int], weights: list[int], spans: list[tuple[int, int, int]]
    ) -> None:
        self._sizes, self._weights = sizes, weights
        needs = [*spans, *((at, at + 1, size) for at, size in enumerate(sizes))]
        self._earliest = [0] * (len(sizes) + 1)
        for start, end, size in sorted(needs):
            self._earliest[end] = max(self._earliest[end], self._earliest[start] + size)
        self._latest = [self._earliest[-1]] * (len(sizes) + 1)
        for start, end, size in sorted(needs, reverse=True):
            self._latest[start] = min(self._latest[start], self._latest[end] - size)

    def resolved(self) -> list[int]:
        edges = range(len(self._earliest))
        while (loose := next((at for at in edges if not self._is_fixed(at)), None)) is not None:
            self._grow(range(loose - 1, next(filter(self._is_fixed, edges[loose:]))))
        return [end - start for start, end in pairwise(self._earliest)]

    def _is_fixed(self, edge: int) -> bool:
        return self._earliest[edge] >= self._latest[edge]

    def _grow(self, lines: range) -> None:
        sizes, earliest, latest = self._sizes, self._earliest, self._latest
        weights = [self._weights[at] for at in lines]
        weights = weights if any(weights) else [1] * len(lines)
        spare = latest[lines.stop] - earliest[lines.start] - sum(sizes[at] for at in lines)
        while (less := self._reduced(lines, weights, spare)) is not None:
            spare = less
        for at, share in zip(lines, _shares(spare, weights), strict=True):
            sizes[at] += share
            earliest[at + 1] = max(earliest[at + 1], earliest[at] + sizes[at])
        for at in reversed(lines[1:]):
            latest[at] = min(latest[at], latest[at + 1] - sizes[at])

    def _reduced(self, lines: range, weights: list[int], spare: int) -> int | None:
        """A smaller amount to try, if this one pushes an edge too far. The steps are Tk's."""
        edge, total = self._earliest[lines.start], sum(weights)
        for at, weight, share in zip(lines, weights, _shares(spare, weights), strict=True):
            leeway = self._latest[at + 1] - self._sizes[at] - edge
            if weight and share > leeway:
                less = int(leeway * total / weight)
                if less <= 0:
                    less = (spare - 1) * 3 // 4 if spare - 1 > 3 * total else spare - 1
                return max(1, less - less % total if less > total else less)
            edge = max(edge + self._sizes[at] + share, self._earliest[at + 1])
        return None


def _stretched(table: Table, axis: int, room: int) -> list[int]:
    """Lines with a weight grow into the room, or shrink as far as their minsize."""
    sizes = table.natural[axis]
    weights, least = (table.column(axis, option, len(sizes)) for option in ("weight", "minsize"))
    smallest = [low if w else size for size, low, w in zip(sizes, least, weights, strict=True)]
    if not any(weights) or room <= min(sum(smallest), sum(sizes) - 1):
        return smallest
    while change := room - sum(sizes):
        able = weights
        if change < 0:
            able = [w * (size > low) for size, low, w in zip(sizes, least, weights, strict=True)]
            limits = zip(sizes, least, able, strict=True)
            change = max([change, *(int(sum(able) * (low - s) / w) for s, low, w in limits if w)])
        if not any(able):
            break
        sizes = [size + share for size, share in zip(sizes, _shares(change, able), strict=True)]
    return sizes


GRID = Gridder("grid")
