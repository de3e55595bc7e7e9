"""Widgets side by side, with sashes between them that the player can drag."""

from itertools import accumulate
from typing import Any, ClassVar

from quarters.libraries.tk import options
from quarters.libraries.tk.bindings import BUTTON_1, Event
from quarters.libraries.tk.layout import Manager, Size, layout
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import GREY, pixels_of
from quarters.libraries.tkinter.widgets.scrollbar import Oriented

_MANAGER = Manager("panedwindow")
_PANE = table(
    "width= height= minsize=0 padx=0 pady=0 sticky=nesw hide=0 before= after= weight=0 stretch=last"
)


class PanedWindow(Oriented):
    kind = "Panedwindow"
    defaults: ClassVar = table(
        f"background={GREY} borderwidth=1 relief=flat cursor= width= height= orient=horizontal "
        "sashwidth=3 sashpad=0 sashrelief=flat sashcursor= showhandle=0 handlepad=8 handlesize=8 "
        "opaqueresize=1 proxybackground= proxyborderwidth=2 proxyrelief=flat"
    )
    aliases: ClassVar = {"forget": "remove", "paneconfig": "paneconfigure"}
    _dragged: int | None = None  # the sash

    def _reconfigure(self, changes: Options) -> None:
        super()._reconfigure(changes)
        self._want(*self._size_for(self._panes()))
        layout.stale[self] = None

    def _panes(self) -> list[Peer]:
        return self.held.get(_MANAGER, [])

    def _sash(self) -> int:
        return self._number("sashwidth") + 2 * self._number("sashpad")

    def _needs(self, pane: Peer, axis: int) -> int:
        side, pad = (("width", "padx"), ("height", "pady"))[axis]
        least = pixels_of(pane.placing["minsize"]) * (axis == self._axis())
        return int(max(least, pane.placing[side] or pane.wanted[axis]) + 2 * pane.placing[pad])

    def _size_for(self, widgets: list[Peer]) -> Size:
        axis, rim = self._axis(), 2 * self._inset()
        along = sum(self._needs(each, axis) + self._sash() for each in widgets) - self._sash()
        across = max((self._needs(each, 1 - axis) for each in widgets), default=0)
        width, height = self._turned(max(0, along) + rim, across + rim)
        return self._number("width") or width, self._number("height") or height

    def _lengths(self) -> list[int]:
        panes, axis = self._panes(), self._axis()
        lengths = [self._needs(each, axis) for each in panes]
        room = self._size()[axis] - 2 * self._inset() - self._sash() * (len(panes) - 1)
        weights = [int(e.placing["weight"]) or e.placing["stretch"] == "always" for e in panes]
        spare = room - sum(lengths)
        if any(weights):
            lengths = [
                max(0, n + spare * w // sum(weights)) for n, w in zip(lengths, weights, strict=True)
            ]
        return [*lengths[:-1], room - sum(lengths[:-1])][: len(panes)]

    def _starts(self) -> list[int]:
        return list(accumulate((n + self._sash() for n in self._lengths()), initial=self._inset()))

    def _arrange_own(self, widgets: list[Peer]) -> None:
        inset = self._inset()
        breadth = self._turned(*self._size())[1] - 2 * inset
        for pane, start, length in zip(widgets, self._starts(), self._lengths(), strict=False):
            (x, y), (width, height) = self._turned(start, inset), self._turned(length, breadth)
            across, down = pane.placing["padx"], pane.placing["pady"]
            pane._put(x + across, y + down, width - 2 * across, height - 2 * down)
        self._repaint()

    def add(self, child: Any, **given: Any) -> None:
        self.paneconfigure(child, {"sticky": "nesw"}, **given)

    def insert(self, pos: Any, child: Any, **given: Any) -> None:
        self.add(child, **given)
        peer_of(child)._hand_to(_MANAGER, self, None if pos == "end" else int(pos))

    def paneconfigure(self, tagOrId: Any, cnf: Any = None, **given: Any) -> Any:
        pane = peer_of(tagOrId)
        if isinstance(cnf, str) or not (cnf or given):
            return options.listed(pane.placing, _PANE, cnf)
        changes = options.checked(options.given_in(cnf, given), _PANE)
        placing = (pane.placing if pane.manager is _MANAGER else _PANE) | changes
        neighbour = changes.get("before") or changes.get("after")
        at = self._panes().index(peer_of(neighbour)) + ("after" in changes) if neighbour else None
        pane._hand_to(_MANAGER, self, at)
        pane.placing = placing
        return None

    def panecget(self, child: Any, option: str) -> Any:
        return self.paneconfigure(child, option)[-1]

    def remove(self, child: Any) -> None:
        (self._panes()[child] if isinstance(child, int) else peer_of(child))._let_go()

    def panes(self) -> tuple[str, ...]:
        return tuple(map(str, self._panes()))

    def sash_coord(self, index: int) -> tuple[int, int]:
        return self._turned(self._starts()[index + 1] - self._sash(), self._inset())

    def sash_place(self, index: int, x: int, y: int) -> None:
        lengths, side = self._lengths(), ("width", "height")[self._axis()]
        both = lengths[index] + lengths[index + 1]
        first = max(1, min(self._turned(x, y)[0] - self._starts()[index], both - 1))
        lengths[index : index + 2] = first, both - first
        for pane, length in zip(self._panes(), lengths, strict=True):
            pane.placing[side] = max(1, length - 2 * pane.placing[self._turned("padx", "pady")[0]])
        self._arrange()

    def _on_press(self, event: Event, clicks: int) -> None:
        at, starts = self._turned(event.x, event.y)[0], self._starts()[1:-1]
        self._dragged = next(
            (n for n, end in enumerate(starts) if -2 <= end - at <= self._sash() + 2), None
        )

    def _on_move(self, event: Event) -> None:
        if self._dragged is not None and event.state & BUTTON_1:
            self.sash_place(self._dragged, event.x, event.y)

    def _paint_content(self, pen: Pen) -> None:
        pad, far = self._number("sashpad"), self._turned(*self._size())[1] - self._inset()
        for end in self._starts()[1:-1]:
            box = self._box(end - self._sash() + pad, end - pad, self._inset(), far)
            pen.edges(box, 1, self.options["sashrelief"], self._background())
