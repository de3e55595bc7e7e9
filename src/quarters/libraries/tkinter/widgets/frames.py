"""The widgets that only hold others."""

from typing import ClassVar

from quarters.libraries.tk.layout import Manager, Size
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.pen import Pen, inside
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import Box, text_of
from quarters.libraries.tk.widget import Widget
from quarters.libraries.tk.windows import FRAME

LABEL_MARGIN = 4  # between a frame's corner and its label
_MANAGER = Manager("labelframe")


class Frame(Widget):
    defaults: ClassVar = FRAME

    def _reconfigure(self, changes: Options) -> None:
        left, top, right, bottom = (self._inset() + pad for pad in self._padding())
        self._keep_clear((left, top, right, bottom))
        is_sized_by_others = any(
            widgets and manager.name in {"pack", "grid"} - self.not_propagating
            for manager, widgets in self.held.items()
        )
        if (self._number("width") or self._number("height")) and not is_sized_by_others:
            self._want(self._number("width"), self._number("height"))

    def _padding(self) -> Box:
        across, down = self._number("padx"), self._number("pady")
        return across, down, across, down


class LabelFrame(Frame):
    kind = "Labelframe"
    defaults: ClassVar = FRAME | table(
        "borderwidth=2 relief=groove text= font=TkDefaultFont foreground=#000000 labelanchor=nw "
        "labelwidget="
    )

    def _reconfigure(self, changes: Options) -> None:
        if "labelwidget" in changes:
            for widget in self.held.get(_MANAGER, [])[:]:
                widget._let_go()
            if changes["labelwidget"]:
                peer_of(changes["labelwidget"])._hand_to(_MANAGER, self)
        super()._reconfigure(changes)

    def _side(self) -> int:
        """Of the label: 0 is the left, and then it goes clockwise."""
        return "wnes".index(self.options["labelanchor"][0])

    def _label_size(self) -> Size:
        if widgets := self.held.get(_MANAGER):
            return widgets[0].wanted
        width, height = self._face().size_of(self._lines() or [""])
        return (width + 2, height + 2) if self._lines() else (0, 0)

    def _lines(self) -> list[str]:
        return self._face().lines(text) if (text := text_of(self.options["text"])) else []

    def _caption(self) -> str:
        return text_of(self.options["text"]).strip()

    def _beyond_border(self) -> int:
        return max(0, self._label_size()[self._side() % 2] - self._number("borderwidth"))

    def _padding(self) -> Box:
        pads = list(super()._padding())
        pads[self._side()] += self._beyond_border()
        return pads[0], pads[1], pads[2], pads[3]

    def _margin(self) -> int:
        return self._inset() + LABEL_MARGIN * bool(self._number("borderwidth"))

    def _at_least(self, size: Size) -> Size:
        least, across = list(self._label_size()), self._side() % 2
        least[across] = max(least[across], self._number("borderwidth")) + self._inset()
        least[1 - across] += 2 * self._margin()
        return max(size[0], least[0]), max(size[1], least[1])

    def _label_box(self) -> Box:
        size, anchor, corner = self._label_size(), self.options["labelanchor"], [0, 0]
        for axis, (start, end) in enumerate((("w", "e"), ("n", "s"))):
            gap = self._number("highlightthickness") if axis == self._side() % 2 else self._margin()
            spare = self._size()[axis] - size[axis]
            corner[axis] = gap if start in anchor else spare - gap if end in anchor else spare // 2
        return corner[0], corner[1], corner[0] + size[0], corner[1] + size[1]

    def _size_for(self, widgets: list[Peer]) -> None:
        self._reconfigure({})

    def _arrange_own(self, widgets: list[Peer]) -> None:
        widgets[0]._put(*self._label_box()[:2], *self._label_size())

    def _paint_border(self, pen: Pen) -> None:
        box, side = list(inside(self._area(), self._number("highlightthickness"))), self._side()
        box[side] += self._beyond_border() // 2 * (1 if side < 2 else -1)
        edges = box[0], box[1], box[2], box[3]
        pen.edges(edges, self._number("borderwidth"), self._relief(), self._background())
        left, top, _, _ = label = self._label_box()
        pen.rect(label, self._background())
        if lines := self._lines():
            pen.lines(lines, left + 1, top + 1, self._face(), self.options["foreground"], "center")
