"""A list of lines to choose from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar

from quarters.libraries.tk import options
from quarters.libraries.tk.bindings import BUTTON_1, CONTROL, META, SHIFT, Event
from quarters.libraries.tk.delivery import deliver
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.peer import Action
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.scrolling import Scrolling
from quarters.libraries.tk.values import TclError, text_of, words_of
from quarters.libraries.tk.widget import BORDERED
from quarters.libraries.tkinter.widgets.linked import LETTERED, SELECTING, Linked

_COLOURS = table("background= foreground= selectbackground= selectforeground=")


@dataclass
class _Line:
    value: Any
    is_selected: bool = False
    colours: Options = field(default_factory=dict)


class Listbox(Scrolling, Linked):
    defaults: ClassVar = BORDERED | LETTERED | SELECTING | table(
        "width=20 height=10 activestyle=dotbox justify=left selectmode=browse setgrid=0 "
        "yscrollcommand= listvariable="
    )  # fmt: skip
    aliases: ClassVar = {
        "itemconfig": "itemconfigure",
        **{f"select_{n}": f"selection_{n}" for n in ("anchor", "clear", "includes", "set")},
    }

    def _set_up(self) -> None:
        super()._set_up()
        self._lines: list[_Line] = []
        self._active = self._anchor = 0
        self._before = [0, 0]  # pixels at the left, and lines above

    def _reconfigure(self, changes: Options) -> None:
        super()._reconfigure(changes)
        self._link("listvariable", changes, self._follow_list, self.get(0, "end"))
        digit, rim = self._face().digit, 2 * self._inset()
        width = self._number("width") or max(1, -(-self._widest() // digit))
        height = self._number("height") or max(1, len(self._lines))
        self._want(
            width * digit + rim + 2 * self._number("selectborderwidth"),
            height * self._line_height() + rim,
        )

    def _line_height(self) -> int:
        return self._face().linespace + 1 + 2 * self._number("selectborderwidth")

    def _widest(self) -> int:
        return max((self._face().measure(text_of(line.value)) for line in self._lines), default=0)

    # The lines

    def _follow_list(self) -> None:
        cell = self._cell("listvariable")
        if cell and (values := tuple(words_of(cell.value))) != self.get(0, "end"):
            kept = self._lines[: len(values)]
            self._lines = kept + [_Line("") for _ in values[len(kept) :]]
            for line, value in zip(self._lines, values, strict=True):
                line.value = value
            self._apply({})

    def _changed(self) -> None:
        self._apply({})
        if cell := self._cell("listvariable"):
            cell.set(self.get(0, "end"))

    def _at(self, index: Any, past_end: int = 0) -> int:
        name = text_of(index)
        known = {
            "end": len(self._lines) - 1 + past_end,
            "active": self._active,
            "anchor": self._anchor,
        }
        if name.startswith("@"):
            return self.nearest(int(name.rpartition(",")[2]))
        if name.lstrip("-").isdecimal():
            return int(name)
        if name not in known:
            advice = "must be active, anchor, end, @x,y, or a number"
            raise TclError(f'bad listbox index "{name}": {advice}')
        return known[name]

    def _between(self, first: Any, last: Any) -> slice:
        start = self._at(first)
        return slice(max(0, start), max(0, (start if last is None else self._at(last)) + 1))

    def index(self, index: Any) -> int:
        return self._at(index, 1)

    def size(self) -> int:
        return len(self._lines)

    def get(self, first: Any, last: Any = None) -> Any:
        values = tuple(line.value for line in self._lines[self._between(first, last)])
        return values if last is not None else next(iter(values), "")

    def insert(self, index: Any, *elements: object) -> None:
        self._require_open()
        at = max(0, self._at(index, 1))
        if not self._is_disabled():
            values = (tuple(e) if isinstance(e, list) else e for e in elements if e is not None)
            self._lines[at:at] = map(_Line, values)
            self._changed()

    def delete(self, first: Any, last: Any = None) -> None:
        self._require_open()
        if not self._is_disabled():
            del self._lines[self._between(first, last)]
            self._active = self._within(self._active)
            self._changed()

    def itemconfigure(self, index: Any, cnf: Any = None, **given: Any) -> Any:
        if not 0 <= (at := self._at(index)) < len(self._lines):
            raise TclError(f'item number "{index}" out of range')
        colours = self._lines[at].colours
        if isinstance(cnf, str) or not (cnf or given):
            return options.listed(_COLOURS | colours, _COLOURS, cnf)
        colours.update(options.checked(options.given_in(cnf, given), _COLOURS))
        self._repaint()
        return None

    def itemcget(self, index: Any, option: str) -> Any:
        return self.itemconfigure(index, option)[-1]

    # The selection

    def _within(self, at: int) -> int:
        return max(0, min(at, len(self._lines) - 1))

    def _mark(self, first: Any, last: Any, is_selected: bool) -> None:
        ends = sorted((self._at(first), self._at(first if last is None else last)))
        for line in () if self._is_disabled() else self._lines[self._between(*ends)]:
            line.is_selected = is_selected
        self._repaint()

    def selection_set(self, first: Any, last: Any = None) -> None:
        self._mark(first, last, True)

    def selection_clear(self, first: Any, last: Any = None) -> None:
        self._mark(first, last, False)

    def selection_includes(self, index: Any) -> bool:
        return self._at(index) in self.curselection()

    def selection_anchor(self, index: Any) -> None:
        self._anchor = self._within(self._at(index))

    def curselection(self) -> tuple[int, ...]:
        return tuple(at for at, line in enumerate(self._lines) if line.is_selected)

    def _selected_text(self) -> str:
        return "\n".join(text_of(line.value) for line in self._lines if line.is_selected)

    def activate(self, index: Any) -> None:
        self._active = self._within(self._at(index))
        self._repaint()

    def _choose(self, at: int, state: int = 0) -> None:
        """As the player does."""
        if not self._lines or self._is_disabled():
            return
        mode, line = self.options["selectmode"], self._lines[at]
        if mode == "multiple" or (mode == "extended" and state & (CONTROL | META)):
            line.is_selected, self._anchor = not line.is_selected, at
        else:
            self._anchor = self._anchor if mode == "extended" and state & SHIFT else at
            self.selection_clear(0, "end")
            self.selection_set(self._anchor, at)
        self.activate(at)
        self.see(at)
        deliver(self, "<<ListboxSelect>>")

    def _uses_keys(self) -> bool:
        return True

    def _actions(self) -> Iterable[Action]:
        return [(text_of(e.value), partial(self._choose, at)) for at, e in enumerate(self._lines)]

    def _caption_at(self, x: int, y: int) -> str | None:
        return text_of(self.get(self.nearest(y - self._corner()[1]))) or None

    def _on_press(self, event: Event, clicks: int) -> None:
        desktop.give_focus(self)
        if (
            clicks == 1
            or self.options["selectmode"] == "multiple"
            or self.nearest(event.y) != self._active
        ):
            self._choose(self.nearest(event.y), event.state)

    def _on_move(self, event: Event) -> None:
        is_sweeping = event.state & BUTTON_1 and self.options["selectmode"] in (
            "browse",
            "extended",
        )
        at = self._within(self.nearest(event.y) + (event.y > self.height) - (event.y < 0))
        if is_sweeping and at != self._active:
            self._choose(at, SHIFT)

    def _on_key(self, event: Event) -> None:
        page, count = self._rows(), len(self._lines)
        steps = {"Up": -1, "Down": 1, "Prior": -page, "Next": page, "Home": -count, "End": count}
        if event.keysym == "space":
            self._choose(self._active, event.state)
        elif event.keysym in steps:
            self.activate(self._active + steps[event.keysym])
            self.see(self._active)
            if self.options["selectmode"] in ("browse", "extended"):
                self._choose(self._active, event.state & SHIFT)

    # The view

    def _rows(self) -> int:
        height = self.height if self.is_placed else self.wanted[1]
        return max(1, (height - 2 * self._inset()) // self._line_height())

    def _top(self) -> int:
        return max(0, min(self._before[1], len(self._lines) - self._rows()))

    def _extent(self, axis: int) -> tuple[float, float, float]:
        if axis:
            return self._top(), self._rows(), len(self._lines)
        return self._before[0], self.width - 2 * self._inset(), self._widest()

    def _unit(self, axis: int) -> float:
        return 1 if axis else self._face().digit

    def _scroll_to(self, axis: int, before: float) -> None:
        _, shown, total = self._extent(axis)
        self._before[axis] = round(max(0, min(before, total - shown)))
        self._repaint()

    def _scroll_to_index(self, axis: int, index: Any) -> None:
        super()._scroll_to_index(axis, self._at(index))

    def see(self, index: Any) -> None:
        at = self._at(index)
        self._scroll_to(1, min(at, max(self._top(), at - self._rows() + 1)))

    def nearest(self, y: int) -> int:
        row = max(0, min((int(y) - self._inset()) // self._line_height(), self._rows()))
        return min(self._top() + row, len(self._lines) - 1)

    def bbox(self, index: Any) -> tuple[int, ...] | None:
        row, face = self._at(index) - self._top(), self._face()
        if not 0 <= row < min(self._rows() + 1, len(self._lines) - self._top()):
            return None
        width, inset = (
            face.measure(text_of(self.get(index))),
            self._inset() + self._number("selectborderwidth"),
        )
        share = {"center": 0.5, "right": 1}.get(self.options["justify"], 0)
        x = inset - self._before[0] + int(max(0, self.width - 2 * inset - width) * share)
        return x, inset + row * self._line_height(), width, face.linespace

    def _paint_content(self, pen: Pen) -> None:
        left, top, right, _ = room = self._area(self._inset())
        with pen.within(room):
            for at, line in enumerate(self._lines[self._top() :][: self._rows() + 1], self._top()):
                look, prefix = self.options | line.colours, "select" * line.is_selected
                box = left, top, right, (top := top + self._line_height())
                pen.rect(box, look[f"{prefix}background"] * bool(prefix or line.colours))
                ink = look[f"{'disabled' if self._is_disabled() else prefix}foreground"]
                x, y, *_ = self.bbox(at) or (0, 0)
                pen.text(text_of(line.value), x, y, self._face(), ink or self.options["foreground"])
                if at == self._active and self._has_focus() and look["activestyle"] != "none":
                    pen.ring(box, 1, "#808080")
