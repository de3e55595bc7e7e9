"""The methods of `pack`, `grid` and `place`, as a holder has them and as what it holds has them."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial, partialmethod
from typing import Any, ClassVar

from quarters.libraries.tk import values
from quarters.libraries.tk.gridding import GRID, PLAIN_LINE, Table
from quarters.libraries.tk.layout import Manager, layout
from quarters.libraries.tk.listening import Listening
from quarters.libraries.tk.options import Options, given_in, table
from quarters.libraries.tk.packing import PACK
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.placing import PLACE
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import TclError, one_of, pixels_of, text_of, whole_of, words_of

MOST_LINES = 10_000
_PADDING = {"ipadx": 0, "ipady": 0, "padx": (0, 0), "pady": (0, 0)}
_DEFAULTS: dict[Manager, Options] = {
    PACK: {**table("anchor=center expand=0 fill=none side=top"), **_PADDING},
    GRID: {**table("column=0 row=0 columnspan=1 rowspan=1 sticky="), **_PADDING},
    PLACE: table(
        "x=0 relx=0 y=0 rely=0 width= relwidth= height= relheight= anchor=nw bordermode=inside"
    ),
}


def _pads(value: object) -> tuple[int, int]:
    pads = [pixels_of(each) for each in words_of(value)]
    if not 0 < len(pads) < 3 or min(pads) < 0:
        raise TclError(f'bad pad value "{text_of(value)}": must be positive screen distance')
    return pads[0], pads[-1]


def _sticky(value: object) -> str:
    if set(sides := text_of(value).lower()) - set("nesw, "):
        advice = "must be a string containing n, e, s, and/or w"
        raise TclError(f'bad stickyness value "{text_of(value)}": {advice}')
    return "".join(side for side in "nesw" if side in sides)


def _counted(name: str, least: int, value: Any) -> int:
    if not least <= (number := whole_of(value)) < MOST_LINES:
        kind = "a positive" if least else "a non-negative"
        raise TclError(f'bad {name} value "{value}": must be {kind} integer')
    return number


_READERS: dict[str, Callable[[Any], Any]] = {
    "anchor": partial(one_of, "anchor", choices=values.ANCHORS),
    "bordermode": partial(one_of, "bordermode", choices="inside outside ignore"),
    "expand": lambda value: int(values.truth_of(value)),
    "fill": partial(one_of, "fill style", choices="none x y both"),
    "side": partial(one_of, "side", choices="top bottom left right"),
    "sticky": _sticky, "padx": _pads, "pady": _pads, "uniform": lambda value: str(value) or None,
    **{name: partial(_counted, name, 0) for name in ("row", "column", "weight")},
    **{name: partial(_counted, name, 1) for name in ("rowspan", "columnspan")},
    **dict.fromkeys(("relx", "rely", "relwidth", "relheight"), values.number_of),
    **dict.fromkeys(("in", "before", "after"), peer_of),
}  # fmt: skip


def _read(given: Options, known: list[str]) -> Options:
    choices = " ".join(sorted(f"-{name}" for name in known))
    named = {one_of("option", f"-{name}", choices)[1:]: value for name, value in given.items()}
    return {
        name: value
        if name.endswith(("width", "height")) and value == ""
        else _READERS.get(name, pixels_of)(value)
        for name, value in named.items()
    }


class Holding(Listening):
    aliases: ClassVar = {
        "propagate": "pack_propagate", "slaves": "pack_slaves", "anchor": "grid_anchor",
        "bbox": "grid_bbox", "size": "grid_size", "rowconfigure": "grid_rowconfigure",
        "columnconfigure": "grid_columnconfigure",
    }  # fmt: skip
    not_propagating: frozenset[str] = frozenset()  # the managers that have no say in its size

    def __init__(self, parent: Peer | None) -> None:
        super().__init__(parent)
        self.table = Table()

    def _propagate(self, manager: Manager, flag: object = None) -> bool | None:
        if flag is None:
            return manager.name not in self.not_propagating
        others = self.not_propagating - {manager.name}
        self.not_propagating = others if values.truth_of(flag) else others | {manager.name}
        layout.stale[self] = None
        return None

    pack_propagate = partialmethod(_propagate, PACK)
    grid_propagate = partialmethod(_propagate, GRID)

    def pack_slaves(self) -> list[Any]:
        return [each.public for each in self.held.get(PACK, ())]

    def place_slaves(self) -> list[Any]:
        return [each.public for each in reversed(self.held.get(PLACE, ()))]

    def grid_slaves(self, row: int | None = None, column: int | None = None) -> list[Any]:
        def spans(placing: Options, name: str, at: int | None) -> bool:
            return at is None or 0 <= int(at) - placing[name] < placing[f"{name}span"]

        return [
            each.public
            for each in reversed(self.held.get(GRID, ()))
            if spans(each.placing, "row", row) and spans(each.placing, "column", column)
        ]

    def _configure_lines(self, axis: int, index: Any, cnf: Any = None, **options: Any) -> Any:
        lines, wanted = self.table.lines[axis], []
        for each in index if isinstance(index, range) else words_of(index):
            is_number = str(each).lstrip("-").isdecimal()
            wanted += [_counted("index", 0, each)] if is_number else self._lines_of(axis, each)
        if isinstance(cnf, str) or not (cnf or options):
            line = lines.get(wanted[0], PLAIN_LINE)
            return line[cnf] if cnf else {**line}
        changes = _read(given_in(cnf, options), list(PLAIN_LINE))
        lines.update({at: {**lines.get(at, PLAIN_LINE), **changes} for at in wanted})
        layout.stale[self] = None
        return None

    grid_columnconfigure = partialmethod(_configure_lines, 0)
    grid_rowconfigure = partialmethod(_configure_lines, 1)

    def _lines_of(self, axis: int, widget: object) -> list[int]:
        name = ("column", "row")[axis]
        widgets = self.held.get(GRID, []) if widget == "all" else [peer_of(widget)]
        placings = (each.placing for each in widgets)
        return [each[name] + at for each in placings for at in range(each[f"{name}span"])]

    def grid_anchor(self, anchor: str = "nw") -> None:
        self.table.anchor = _READERS["anchor"](anchor)
        layout.stale[self] = None

    def grid_size(self) -> tuple[int, int]:
        widgets = self.held.get(GRID, [])
        return self.table.count(widgets, 0), self.table.count(widgets, 1)

    def grid_bbox(
        self, column: Any = None, row: Any = None, col2: Any = None, row2: Any = None
    ) -> Any:
        spans = []
        for edges, first, last in zip(self.table.edges, (column, row), (col2, row2), strict=True):
            ends = (
                (0, MOST_LINES)
                if first is None
                else sorted((first, first if last is None else last))
            )
            start, end = (edges[max(0, min(at, len(edges) - 1))] for at in (ends[0], ends[1] + 1))
            spans.append((start, end - start))
        return spans[0][0], spans[1][0], spans[0][1], spans[1][1]

    def grid_location(self, x: float, y: float) -> tuple[int, ...]:
        layout.settle()
        places = zip(self.table.edges, (x, y), strict=True)
        return tuple(-1 if at < edges[0] else bisect_left(edges[1:], at) for edges, at in places)


class Held(Holding):
    aliases: ClassVar = {
        "forget": "pack_forget", "info": "pack_info", "location": "grid_location",
        "pack": "pack_configure", "grid": "grid_configure", "place": "place_configure",
    }  # fmt: skip
    removed_from: Peer | None = None  # by grid_remove, which keeps its options

    def _manage(self, manager: Manager, cnf: Any, options: Options) -> None:
        self._require_open()
        more = ["in", "before", "after"] if manager is PACK else ["in"]
        changes = _read(given_in(cnf, options), [*_DEFAULTS[manager], *more])
        is_known = manager is self.manager or (manager is GRID and self.removed_from)
        neighbour = changes.get("before") or changes.get("after")
        if neighbour and neighbour.manager is not PACK:
            raise TclError(f'window "{neighbour}" isn\'t packed')
        earlier = (self.holder or self.removed_from) if is_known else None
        holder: Any = neighbour.holder if neighbour else changes.get("in") or earlier or self.parent
        self._check_holder(manager, holder)
        others = [each for each in holder.held.get(manager, ()) if each is not self]
        placing = {**(self.placing if is_known else _DEFAULTS[manager])}
        if manager is GRID and not is_known and "row" not in changes:
            placing["row"] = max(
                (e.placing["row"] + e.placing["rowspan"] for e in others), default=0
            )
        placing.update({name: changes[name] for name in changes if name not in more})
        at = others.index(neighbour) + ("after" in changes) if neighbour in others else None
        self._hand_to(manager, holder, len(others) if manager is PACK and "in" in changes else at)
        self.placing, self.removed_from = placing, None

    def _check_holder(self, manager: Manager, holder: Any) -> None:
        if self.parent not in holder._lineage() or self in holder._lineage():
            raise TclError(f"can't put {self} inside {holder}")
        rival = {PACK: GRID, GRID: PACK}.get(manager)
        is_taken = rival and any(each is not self for each in holder.held.get(rival, ()))
        if rival and is_taken and holder.not_propagating.isdisjoint(("pack", "grid")):
            raise TclError(
                f"cannot use geometry manager {manager.name} inside {holder} which already has "
                f"slaves managed by {rival.name}"
            )

    def pack_configure(self, cnf: Any = None, **options: Any) -> None:
        self._manage(PACK, cnf, options)

    def grid_configure(self, cnf: Any = None, **options: Any) -> None:
        self._manage(GRID, cnf, options)

    def place_configure(self, cnf: Any = None, **options: Any) -> None:
        self._manage(PLACE, cnf, options)

    def _forget(self, manager: Manager) -> None:
        if manager is GRID:
            self.removed_from = None
        if manager is self.manager:
            self._let_go()

    pack_forget, grid_forget = partialmethod(_forget, PACK), partialmethod(_forget, GRID)
    place_forget = partialmethod(_forget, PLACE)

    def grid_remove(self) -> None:
        if self.manager is GRID:
            self.removed_from = self.holder
            self._let_go()

    def _info(self, manager: Manager) -> Options:
        if manager is PACK and self.manager is not PACK:
            raise TclError(f'window "{self}" isn\'t packed')
        if manager is not self.manager or not self.holder:
            return {}
        found = {"in": self.holder.public}
        for name, value in self.placing.items():
            if manager is PLACE:
                value = f"{value:.4g}" if isinstance(value, float) else str(value)
            found[name] = value[0] if isinstance(value, tuple) and value[0] == value[1] else value
        return found

    pack_info, grid_info = partialmethod(_info, PACK), partialmethod(_info, GRID)
    place_info = partialmethod(_info, PLACE)
