"""How a tree view shows its items, and what clicks and keys do in it."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from quarters.libraries.tk.bindings import CONTROL, META, SHIFT, Bindings, Event
from quarters.libraries.tk.delivery import command, deliver
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.lettering import Face, face_of
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.peer import Action
from quarters.libraries.tk.pen import Pen, inside
from quarters.libraries.tk.values import Box, anchored, pixels_of, text_of, truth_of
from quarters.libraries.tkinter.ttk.styles import look_up
from quarters.libraries.tkinter.ttk.themed import THEMED
from quarters.libraries.tkinter.ttk.tree_model import Node, TreeModel

INDENT, PAD = 18, 4


class Treeview(TreeModel):
    defaults: ClassVar = THEMED | {"show": "tree headings"} | table(
        "columns= displaycolumns=#all selectmode=extended height=10 padding= xscrollcommand= "
        "yscrollcommand="
    )  # fmt: skip
    _known_rows: list[tuple[Node, int]] | None = None
    _before = (0, 0)  # pixels at the left, and rows above

    def _reconfigure(self, changes: Options) -> None:
        super()._reconfigure(changes)
        width = sum(self.columns[name]["width"] for name in self._in_view())
        self._want(width + 2, self._number("height") * self._row_height() + self._top() + 1)

    def _changed(self) -> None:
        self._known_rows = None
        super()._changed()

    # Where things are

    def _rows(self) -> list[tuple[Node, int]]:
        """Each item that is not folded away, with its depth."""
        if self._known_rows is None:
            self._known_rows = list(self.nodes[""].below(only_open=True))
        return self._known_rows

    def _row_height(self) -> int:
        return max(1, pixels_of(self._look("rowheight", 20)))

    def _heading_look(self, name: str) -> Any:
        return look_up(f"{self._style()}.Heading", name)

    def _top(self) -> int:
        """Of the first row."""
        has_headings = "headings" in text_of(self.options["show"])
        return 1 + (face_of(self._heading_look("font")).linespace + 6) * has_headings

    def _in_view(self) -> list[str]:
        return ["#0"] * ("tree" in text_of(self.options["show"])) + self._displayed()

    def _spans(self) -> dict[str, tuple[int, int]]:
        """Of each column, from its left to its right."""
        columns = {name: self.columns[name] for name in self._in_view()}
        spare = self.width - 2 - sum(each["width"] for each in columns.values())
        share = spare // (sum(truth_of(each["stretch"]) for each in columns.values()) or 1)
        spans, x = {}, 1 - self._before[0]
        for name, each in columns.items():
            width = (
                max(each["minwidth"], each["width"] + share)
                if truth_of(each["stretch"])
                else each["width"]
            )
            spans[name] = x, (x := x + width)
        return spans

    def _extent(self, axis: int) -> tuple[float, float, float]:
        if not axis:
            widths = (right - left for left, right in self._spans().values())
            return self._before[0], self.width - 2, sum(widths)
        height = self.height if self.is_placed else self.wanted[1]
        shown, total = max(1, (height - self._top() - 1) // self._row_height()), len(self._rows())
        return max(0, min(self._before[1], total - shown)), shown, total

    def _unit(self, axis: int) -> float:
        return 1 if axis else 10

    def _scroll_to(self, axis: int, before: float) -> None:
        _, shown, total = self._extent(axis)
        at = round(max(0, min(before, total - shown)))
        self._before = (self._before[0], at) if axis else (at, self._before[1])
        self._repaint()

    def _number_of(self, node: Node | None) -> int | None:
        return next((at for at, row in enumerate(self._rows()) if row[0] is node), None)

    def see(self, item: object) -> None:
        node = above = self._node(item)
        while above.parent:
            above = above.parent
            above.options["open"] = 1
        self._changed()
        (first, shown, _), at = self._extent(1), self._number_of(node) or 0
        self._scroll_to(1, min(at, max(first, at - shown + 1)))

    def bbox(self, item: object, column: object = None) -> Any:
        (first, shown, _), at = self._extent(1), self._number_of(self._node(item))
        if at is None or not first <= at <= first + shown:
            return ""
        left, right = (1, self.width - 1) if column is None else self._spans()[self._column(column)]
        return (
            left,
            self._top() + int(at - first) * self._row_height(),
            right - left,
            self._row_height(),
        )

    def identify_row(self, y: int) -> str:
        at = int(self._extent(1)[0]) + (y - self._top()) // self._row_height()
        return self._rows()[at][0].name if y >= self._top() and at < len(self._rows()) else ""

    def identify_column(self, x: int) -> str:
        name = next(
            (name for name, (left, right) in self._spans().items() if left <= x < right), ""
        )
        return name and f"#{['#0', *self._displayed()].index(name)}"

    def identify_region(self, x: int, y: int) -> str:
        column = self.identify_column(x)
        if column and y < self._top():
            return "heading"
        return (
            ("tree" if column == "#0" else "cell") if column and self.identify_row(y) else "nothing"
        )

    def identify(self, component: str, x: int, y: int) -> str:
        if component in ("row", "item"):
            return self.identify_row(y)
        return self.identify_column(x) if component == "column" else self.identify_region(x, y)

    # Input

    def _uses_keys(self) -> bool:
        return True

    def _actions(self) -> Iterable[Action]:
        for node, _ in self._rows():
            caption = text_of(node.options["text"]) or "".join(node.texts("values")[:1])
            yield caption, partial(self._choose, node)

    def _choose(self, node: Node, state: int = 0) -> None:
        mode, start, end = (
            self.options["selectmode"],
            self._number_of(self.focused),
            self._number_of(node),
        )
        if mode == "extended" and state & SHIFT and start is not None and end is not None:
            self._select({row[0] for row in self._rows()[min(start, end) : max(start, end) + 1]})
            return
        self.focused = node
        self.see(node.name)
        if mode != "none":
            self._select(
                self.selected ^ {node}
                if mode == "extended" and state & (CONTROL | META)
                else {node}
            )

    def _fold(self, node: Node, is_open: bool) -> None:
        self.focused = node
        deliver(self, "<<TreeviewOpen>>" if is_open else "<<TreeviewClose>>")
        node.options["open"] = is_open
        self._changed()

    def _on_press(self, event: Event, clicks: int) -> None:
        desktop.give_focus(self)
        region, name = self.identify_region(event.x, event.y), self.identify_row(event.y)
        if region == "heading":
            command(self.headings[self._column(self.identify_column(event.x))]["command"])
        elif name:
            node, depth = self._rows()[self._number_of(self.nodes[name]) or 0]
            is_on_arrow = region == "tree" and (event.x + self._before[0]) // INDENT == depth
            if node.children and (is_on_arrow or clicks == 2):
                self._fold(node, not truth_of(node.options["open"]))
            else:
                self._choose(node, event.state)

    def _on_key(self, event: Event) -> None:
        rows, at = self._rows(), self._number_of(self.focused)
        if rows and event.keysym in ("Up", "Down"):
            at = 0 if at is None else at + (1 if event.keysym == "Down" else -1)
            self._choose(rows[max(0, min(at, len(rows) - 1))][0])
        elif at is not None and event.keysym in ("Left", "Right"):
            self._fold(rows[at][0], event.keysym == "Right")

    def _inner_bindings(self, kind: str, event: Event) -> Iterable[Bindings]:
        if not self.tag_bindings:
            return ()
        is_pointed = kind.startswith(("Button", "Motion"))
        node = self.nodes[self.identify_row(event.y)] if is_pointed else self.focused
        return list(filter(None, map(self.tag_bindings.get, node.texts("tags") if node else ())))

    # Drawing

    def _background(self) -> str:
        return str(self._look("fieldbackground", "white"))

    def _paint_content(self, pen: Pen) -> None:
        spans, top, (first, shown, _) = self._spans(), self._top(), self._extent(1)
        for name, (left, right) in spans.items() if top > 1 else ():
            heading, box = self.headings[name], (left, 1, right, top)
            pen.slab(box, 1, "raised", self._heading_look("background"))
            face, ink = face_of(self._heading_look("font")), self._heading_look("foreground")
            _paint_cell(pen, box, text_of(heading["text"]), heading["anchor"], face, ink)
        for node, depth in self._rows()[int(first) : int(first + shown) + 1]:
            self._paint_row(pen, node, depth, spans, top)
            top += self._row_height()

    def _paint_row(
        self, pen: Pen, node: Node, depth: int, spans: dict[str, tuple[int, int]], top: int
    ) -> None:
        states, bottom = {"selected"} if node in self.selected else set(), top + self._row_height()
        look = {n: look_up(self._style(), n, states) for n in ("background", "foreground", "font")}
        for tag in reversed(node.texts("tags")):
            own = self.tag_looks.get(tag, {}).items()
            look.update({n: value for n, value in own if value and (n == "font" or not states)})
        pen.rect((1, top, self.width - 1, bottom), look["background"])
        values = dict(zip(self._column_names(), node.texts("values"), strict=False))
        for name, (left, right) in spans.items():
            if name == "#0":
                left += INDENT * (depth + 1)
                way = "down" if truth_of(node.options["open"]) else "right"
                pen.arrow(
                    (left - INDENT, top, left, bottom), way, look["foreground"]
                ) if node.children else None
                if image := node.options["image"]:
                    pen.image(image, left, (top + bottom - image.height()) // 2)
                    left += image.width()
            text = text_of(node.options["text"]) if name == "#0" else values.get(name, "")
            face, anchor = face_of(look["font"]), self.columns[name]["anchor"]
            _paint_cell(pen, (left, top, right, bottom), text, anchor, face, look["foreground"])


def _paint_cell(pen: Pen, box: Box, text: str, anchor: str, face: Face, ink: str) -> None:
    room = inside(box, PAD, 0)
    x, y = anchored(anchor, room, face.measure(text), face.linespace)
    with pen.within(room):
        pen.text(text, max(x, room[0]), y, face, ink)
