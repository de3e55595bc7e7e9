"""Where each character of a text stands, what part of it shows, and how that is drawn."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from quarters.libraries.tk.images import Picture
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.lettering import face_of
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.pen import Pen, inside
from quarters.libraries.tk.values import Box, truth_of
from quarters.libraries.tkinter.widgets.text.rows import Row, Run, rows_of
from quarters.libraries.tkinter.widgets.text.tags import Tagged

# A picture or a widget in the text is a character of Unicode's private plane.
FIRST_EMBEDDED, EMBEDDED = 0xF0000, "\U000f0000-\U000ffffd"
_PIECE = re.compile(f"[{EMBEDDED}]|[^\t{EMBEDDED}]+")
_OWN = ("font", "foreground", "wrap", "spacing1", "spacing2", "spacing3")


class _Laid(NamedTuple):
    width: int
    rows: list[Row]
    lines: list[int]  # for each row, where its line starts
    starts: list[int]  # and where it starts itself
    tops: list[int]  # with the bottom of the last


class Displayed(Tagged):
    def _set_up(self) -> None:
        super()._set_up()
        self.embedded: dict[str, Picture | Peer] = {}
        self._laid: _Laid | None = None
        self._known: dict[object, list[Row]] = {}  # by a line's text and tags
        self._before = [0, 0]  # pixels
        self._wanted_in_view: int | None = None

    def _restyle(self) -> None:
        self._laid = None
        self._repaint()

    def _repaint(self) -> None:
        super()._repaint()
        if any(self.held.values()):
            layout.stale[self] = None

    def _page_box(self) -> Box:
        width, height = self._size() if self.is_placed else self.wanted
        across, down = (self._inset() + self._number(pad) for pad in ("padx", "pady"))
        return inside((0, 0, width, height), across, down)

    def _size_of(self, sign: str) -> tuple[int, int] | None:
        thing = self.embedded.get(sign)
        if isinstance(thing, Picture):
            return thing.width(), thing.height()
        return thing.wanted if thing else None

    def _layout(self) -> _Laid:
        left, _, right, _ = self._page_box()
        if not self._laid or self._laid.width != right - left:
            known, self._known = self._known if self._laid is None and not self.embedded else {}, {}
            rows, lines = [], []
            styled = {name: tag for name, tag in self.tags.items() if tag.options and tag.edges}
            edges = sorted({edge for tag in styled.values() for edge in tag.edges})
            looks = repr(
                [self._own_look(), right - left, *((n, t.options) for n, t in styled.items())]
            )
            for line, start in zip(self.text.split("\n"), self._line_starts(), strict=False):
                cuts = edges[bisect_right(edges, start) : bisect_left(edges, start + len(line))]
                spans = tuple(
                    (a - start, b - start, tuple(n for n, tag in styled.items() if tag.covers(a)))
                    for a, b in pairwise((start, *cuts, start + len(line)))
                )
                key = line, spans, looks
                self._known[key] = known.get(key) or list(
                    rows_of(line, [self._run(*each) for each in spans], right - left, self._size_of)
                )
                rows += self._known[key]
                lines += [start] * len(self._known[key])
            starts = [line + row.start for line, row in zip(lines, rows, strict=True)]
            tops = list(accumulate((row.height for row in rows), initial=0))
            self._laid = _Laid(right - left, rows, lines, starts, tops)
        return self._laid

    def _own_look(self) -> dict[str, Any]:
        return {name: self.options[name] for name in _OWN}

    def _run(self, start: int, end: int, tags: tuple[str, ...]) -> Run:
        look = self._own_look()
        for name in tags:
            look.update(self.tags[name].options)
        look.update(
            {n: truth_of(look[n]) for n in ("elide", "underline", "overstrike") if n in look}
        )
        return Run(start, end, face_of(look["font"]), look)

    # Places

    def _row_of(self, at: int) -> int:
        return max(0, bisect_right(self._layout().starts, at) - 1)

    def _box_in_text(self, at: int) -> Box:
        laid, number = self._layout(), self._row_of(at)
        edges, column = laid.rows[number].edges, at - laid.starts[number]
        left, right = (round(edges[min(each, len(edges) - 1)]) for each in (column, column + 1))
        return left, laid.tops[number], right, laid.tops[number + 1]

    def _shift(self) -> tuple[int, int]:
        """From the text's coordinates to the widget's."""
        left, top, right, bottom = self._page_box()
        if (at := self._wanted_in_view) is not None:
            self._wanted_in_view, box = None, self._box_in_text(min(at, len(self.text)))
            for axis, room in enumerate((right - left, bottom - top)):
                self._before[axis] = min(box[axis], max(self._before[axis], box[axis + 2] - room))
        self._before[1] = max(0, min(self._before[1], self._layout().tops[-1] - (bottom - top)))
        self._before[0] *= self.options["wrap"] == "none"
        return left - self._before[0], top - self._before[1]

    def _box_of(self, at: int) -> Box:
        (x, y), (left, top, right, bottom) = self._shift(), self._box_in_text(at)
        return left + x, top + y, right + x, bottom + y

    def _caret_box(self) -> Box:
        left, top, _, bottom = self._box_of(self.cursor)
        return left, top, left + 1, bottom

    def _find(self, x: int, y: int, share: float) -> int:
        """The first character of which the point is before this share."""
        laid, (left, top) = self._layout(), self._shift()
        number = max(0, min(bisect_right(laid.tops, y - top) - 1, len(laid.rows) - 1))
        marks = [a + (b - a) * share for a, b in pairwise(laid.rows[number].edges)]
        is_wrapped = laid.lines[number + 1 : number + 2] == [laid.lines[number]]
        return laid.starts[number] + min(bisect_right(marks, x - left), len(marks) - is_wrapped)

    def _offset_at(self, x: int, y: int) -> int:
        return self._find(x, y, 0.5)

    def _character_at(self, x: int, y: int) -> int:
        return self._find(x, y, 1)

    def _reveal(self, at: int) -> None:
        """It waits until someone looks, since a log asks for this after each line."""
        self._wanted_in_view = at
        self._repaint()

    def _extent(self, axis: int) -> tuple[float, float, float]:
        box, laid, _ = self._page_box(), self._layout(), self._shift()
        total = laid.tops[-1] if axis else max(row.edges[-1] for row in laid.rows)
        return self._before[axis], box[axis + 2] - box[axis], total

    def _unit(self, axis: int) -> float:
        return self._face().linespace if axis else self._face().digit

    def _scroll_to(self, axis: int, before: float) -> None:
        _, shown, total = self._extent(axis)
        self._before[axis] = round(max(0, min(before, total - shown)))
        self._repaint()

    def _scroll_to_index(self, axis: int, index: Any) -> None:
        at = self._at(f"{index + 1}.0" if isinstance(index, int) else index)
        self._scroll_to(axis, self._box_in_text(at)[axis])

    def see(self, index: object) -> None:
        self._reveal(self._at(index))

    def bbox(self, index: object) -> tuple[int, ...] | None:
        left, top, right, bottom = self._box_of(self._at(index))
        return (left, top, right - left, bottom - top) if bottom > 0 and top < self.height else None

    def dlineinfo(self, index: object) -> tuple[int, ...] | None:
        number, box = self._row_of(self._at(index)), self.bbox(index)
        row = self._layout().rows[number]
        x, width = self._shift()[0] + round(row.edges[0]), round(row.edges[-1] - row.edges[0])
        return box and (x, box[1], width, row.height, row.baseline)

    def _arrange_own(self, widgets: list[Peer]) -> None:
        self._laid = None
        for sign, thing in self.embedded.items():
            if isinstance(thing, Peer) and thing in widgets:
                left, top, _, bottom = self._box_of(self.text.index(sign))
                thing._put(left, (top + bottom - thing.wanted[1]) // 2, *thing.wanted)

    # Drawing

    def _paint_content(self, pen: Pen) -> None:
        laid, (x, y) = self._layout(), self._shift()
        first = max(0, bisect_right(laid.tops, -y) - 1)
        with pen.within(self._area(self._inset())):
            for number in range(
                first, min(len(laid.rows), bisect_left(laid.tops, self.height - y))
            ):
                self._paint_row(
                    pen, laid.rows[number], laid.lines[number], x, y + laid.tops[number]
                )
            self._paint_caret(pen, self._face())

    def _paint_row(self, pen: Pen, row: Row, line: int, x: int, top: int) -> None:
        def box(start: int, end: int) -> Box:
            left, right = (
                row.edges[max(0, min(at - row.start, len(row.edges) - 1))] for at in (start, end)
            )
            return x + round(left), top, x + round(right), top + row.height

        for run in row.runs:
            pen.rect(box(run.start, run.end), run.look.get("background", ""))
        for start, end in self.tags["sel"].spans():
            pen.rect(box(start - line, end - line), self.options["selectbackground"])
        for start, end, face, look in (run for run in row.runs if not run.look.get("elide")):
            for piece in _PIECE.finditer(self.text, line + start, line + end):
                left, _, right, _ = box(piece.start() - line, piece.end() - line)
                if isinstance(thing := self.embedded.get(piece[0]), Picture):
                    pen.image(thing, left, top + (row.height - thing.height()) // 2)
                elif not thing:
                    pen.text(
                        piece[0], left, top + row.baseline - face.ascent, face, look["foreground"]
                    )
                for rule, below in (("underline", 1), ("overstrike", -face.ascent // 3)):
                    y = top + row.baseline + below
                    pen.rect((left, y, right, y + 1), look["foreground"] * bool(look.get(rule)))
