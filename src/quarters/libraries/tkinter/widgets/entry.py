"""One line of text to type in."""

from typing import Any, ClassVar

from quarters.libraries.tk.delivery import command
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.values import GREY, Box, TclError, text_of, truth_of, words_of
from quarters.libraries.tkinter.widgets.editing import EDITED, Editing, Span
from quarters.libraries.tkinter.widgets.linked import Linked

MOST_HIDDEN = 300  # characters on each side
_WHEN_VALIDATED = {
    "key": ("key", "all"), "focusin": ("focusin", "focus", "all"),
    "focusout": ("focusout", "focus", "all"),
    "forced": ("key", "focus", "focusin", "focusout", "all"),
}  # fmt: skip


class Entry(Editing, Linked):
    defaults: ClassVar = EDITED | table(
        f"font=TkTextFont width=20 justify=left show= textvariable= disabledbackground={GREY} "
        f"disabledforeground=#a3a3a3 readonlybackground={GREY} validate=none validatecommand= "
        "invalidcommand="
    )
    aliases: ClassVar = {
        f"select_{name}": f"selection_{name}"
        for name in ("adjust", "clear", "from", "present", "range", "to")
    }
    control_kind = "entry"
    _span: Span | None = None
    _first = 0  # the first character that shows
    _is_validating = False

    def _reconfigure(self, changes: Options) -> None:
        super()._reconfigure(changes)
        self._link("textvariable", changes, self._follow_text, self.text)
        face, rim = self._face(), 2 * self._inset() + 2
        width = self._number("width") * face.digit or face.measure(self._shown()) or face.digit
        self._want(width + rim + self._button_width(), face.linespace + rim)

    def _button_width(self) -> int:
        """At its right end, for the widgets that have buttons."""
        return 0

    # The text

    def _follow_text(self) -> None:
        if (cell := self._cell("textvariable")) and text_of(cell.value) != self.text:
            self._take(text_of(cell.value))

    def _take(self, text: str) -> None:
        self.text, self.cursor = text, min(self.cursor, len(text))
        self._select(self._span and (self._span[0], min(self._span[1], len(text))))
        self._scroll_to(0, self._first)
        if not self._number("width"):
            self._reconfigure({})

    def _store(self, text: str) -> None:
        self._take(text)
        if cell := self._cell("textvariable"):
            cell.set(text)

    def _replace(self, start: int, end: int, new: str) -> None:
        if start < end:
            self._change(start, end, "")
        if new:
            self._change(min(start, len(self.text)), min(start, len(self.text)), new)

    def _change(self, start: int, end: int, new: str) -> None:
        text = self.text[:start] + new + self.text[end:]
        if not self._is_valid("key", text, new or self.text[start:end], start, int(bool(new))):
            return

        def moved(at: int) -> int:
            return at if at < start else max(at, end) - end + start + len(new)

        self.cursor = moved(self.cursor)
        if span := self._span:
            self._span = moved(span[0]), span[1] if span[1] <= start else moved(span[1])
        self._store(text)

    def _is_valid(
        self, why: str, text: str, part: str = "", at: int = -1, action: int = -1
    ) -> bool:
        test, when = self.options["validatecommand"], self.options["validate"]
        if not test or self._is_validating or when not in _WHEN_VALIDATED[why]:
            return True
        facts = {
            "%d": action, "%i": at, "%P": text, "%s": self.text, "%S": part, "%v": when, "%V": why,
            "%W": self.path,
        }  # fmt: skip

        def ask(script: Any) -> Any:
            words = [script] if callable(script) else words_of(script)
            return command([words[0], *(text_of(facts.get(each, each)) for each in words[1:])])

        self._is_validating = True
        try:
            if (answer := ask(test)) is None:
                self.options["validate"] = "none"  # as Tk does when it gets no answer
            elif not truth_of(answer):
                ask(self.options["invalidcommand"]) if self.options["invalidcommand"] else None
                return False
        finally:
            self._is_validating = False
        return True

    def _on_news(self, kind: str) -> None:
        super()._on_news("<<SelectAll>>" if kind == "<<TraverseIn>>" else kind)
        if kind in ("FocusIn", "FocusOut"):
            self._is_valid(kind.lower(), self.text)

    def _type(self, text: str, otherwise: Span | None = None) -> None:
        super()._type(text.rstrip("\r\n").replace("\n", " "), otherwise)

    def get(self) -> str:
        return self.text

    def index(self, index: Any) -> int:
        name, length = text_of(index), len(self.text)
        if name.startswith("sel.") and not self._span:
            raise TclError(f"selection isn't in widget {self}")
        first, last = self._span or (0, 0)
        known = {"end": length, "insert": self.cursor, "anchor": self.fixed_end}
        known |= {"sel.first": first, "sel.last": last}
        if name.startswith("@"):
            return self._offset_at(int(name[1:]), 0)
        if name.lstrip("-").isdecimal():
            return max(0, min(int(name), length))
        if not (meant := [at for word, at in known.items() if name and word.startswith(name)]):
            raise TclError(f'bad entry index "{name}"')
        return min(meant[0], length)

    def insert(self, index: Any, string: object) -> None:
        self._require_open()
        at = self.index(index)
        if self._is_editable():
            self._replace(at, at, text_of(string))

    def delete(self, first: Any, last: Any = None) -> None:
        self._require_open()
        start = self.index(first)
        end = self.index(start + 1 if last is None else last)
        if self._is_editable():
            self._replace(start, end, "")

    def icursor(self, index: Any) -> None:
        self.cursor = self.index(index)
        self._repaint()

    # The selection

    def _selection(self) -> Span | None:
        return self._span

    def _select(self, span: Span | None) -> None:
        self._span = span if span and span[0] < span[1] else None
        self._repaint()

    def _selected_text(self) -> str:
        return self._shown()[slice(*self._span)] if self._span else ""

    def selection_range(self, start: Any, end: Any) -> None:
        self._select((self.index(start), self.index(end)))

    def selection_clear(self) -> None:
        self._select(None)

    def selection_present(self) -> bool:
        return self._span is not None

    def selection_from(self, index: Any) -> None:
        self.fixed_end = self.index(index)

    def selection_to(self, index: Any) -> None:
        self.selection_range(*sorted((self.fixed_end, self.index(index))))

    selection_adjust = selection_to

    # The view

    def _shown(self) -> str:
        return str(sign)[0] * len(self.text) if (sign := self.options["show"]) else self.text

    def _field(self) -> Box:
        left, top, right, bottom = self._area(self._inset())
        return left, top, right - self._button_width(), bottom

    def _room_for_text(self) -> int:
        width = self.width if self.is_placed else self.wanted[0]
        return width - 2 * self._inset() - 2 - self._button_width()

    def _x_of(self, at: int) -> int:
        face, shown = self._face(), self._shown()
        share = {"center": 0.5, "right": 1}.get(self.options["justify"], 0)
        spare = max(0, self._room_for_text() - face.measure(shown)) if share else 0
        return self._inset() + 1 + int(spare * share) + face.measure(shown[self._first : at])

    def _offset_at(self, x: int, y: int) -> int:
        face = self._face()
        if x < self._inset():
            return max(0, self._first - 1)
        room = x - self._x_of(self._first) + face.digit / 2
        return self._first + face.fitting(self._shown()[self._first :], room)

    def _caret_box(self) -> Box:
        x, top = self._x_of(self.cursor), (self.height - self._face().linespace) // 2
        return x, top, x + 1, top + self._face().linespace

    def _first_for(self, end: int) -> int:
        return end - self._face().fitting(self._shown()[:end][::-1], self._room_for_text())

    def _reveal(self, at: int) -> None:
        self._scroll_to(0, min(at, max(self._first, self._first_for(at))))

    def _extent(self, axis: int) -> tuple[float, float, float]:
        shown = self._face().fitting(self._shown()[self._first :], self._room_for_text())
        return self._first, shown, len(self.text)

    def _scroll_to(self, axis: int, before: float) -> None:
        if axis == 0:
            self._first = max(
                0, min(round(before), self._first_for(len(self.text)) if before else 0)
            )
            self._repaint()

    def _background(self) -> str:
        return self.options.get(f"{self.options['state']}background") or super()._background()

    def _paint_content(self, pen: Pen) -> None:
        face, (_, top, _, bottom), first = self._face(), self._caret_box(), self._first
        ink = self._is_disabled() and self.options["disabledforeground"]
        # What is cut off at its edges is drawn too, so that a check reads all of it.
        start = max(0, first - MOST_HIDDEN)
        shown = self._shown()[start : first + int(self._extent(0)[1]) + MOST_HIDDEN]
        x = self._x_of(first) - face.measure(shown[: first - start])
        with pen.within(self._field()):
            box = None
            if self._span and self._has_focus():
                box = self._x_of(self._span[0]), top, self._x_of(self._span[1]), bottom
                pen.rect(box, self.options["selectbackground"])
            pen.text(shown, x, top, face, ink or self.options["foreground"])
            if box and self.winfo_rgb(self.options["selectforeground"]) != self.winfo_rgb(
                self.options["foreground"]
            ):
                with pen.within(box):
                    pen.rect(box, self.options["selectbackground"])
                    pen.text(shown, x, top, face, self.options["selectforeground"])
            self._paint_caret(pen, face)
