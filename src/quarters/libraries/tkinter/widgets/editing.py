"""Typing, selecting and the clipboard, as an entry and a text both have them."""

import re

from quarters.libraries.tk.bindings import ALT, BUTTON_1, CONTROL, META, SHIFT, Event
from quarters.libraries.tk.delivery import clipboard, deliver
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.lettering import Face
from quarters.libraries.tk.options import table
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.scrolling import Scrolling
from quarters.libraries.tk.values import Box
from quarters.libraries.tk.widget import BORDERED
from quarters.libraries.tkinter.widgets.linked import SELECTING

EDITED = BORDERED | SELECTING | table(
    "cursor=xterm foreground=#000000 state=normal insertbackground=#000000 insertborderwidth=0 "
    "insertofftime=300 insertontime=600 insertwidth=2"
)  # fmt: skip
Span = tuple[int, int]
# With Control or Command. Pasting comes from the host, with the text.
_SHORTCUTS = {"a": "SelectAll", "c": "Copy", "x": "Cut", "z": "Undo", "Z": "Redo", "y": "Redo"}


def word_around(text: str, at: int) -> Span:
    if not re.match(r"\w", text[at : at + 1]):
        return at, min(at + 1, len(text))
    before = re.match(r"\w*", text[max(0, at - 200) : at][::-1])
    after = re.match(r"\w*", text[at : at + 200])
    return at - len(before[0] if before else ""), at + len(after[0] if after else "")


class Editing(Scrolling):
    """Places in the text are counts of characters."""

    takes_text = True
    text = ""
    cursor = 0
    fixed_end = 0  # of a selection that is being made
    composing = ""

    def _replace(self, start: int, end: int, new: str) -> None:
        raise NotImplementedError

    def _selection(self) -> Span | None:
        raise NotImplementedError

    def _select(self, span: Span | None) -> None:
        raise NotImplementedError

    def _offset_at(self, x: int, y: int) -> int:
        """The nearest place between two characters."""
        raise NotImplementedError

    def _caret_box(self) -> Box:
        raise NotImplementedError

    def _reveal(self, at: int) -> None:
        raise NotImplementedError

    def _goal(self, key: str, is_far: bool) -> int | None:
        """Where a key moves the cursor."""
        text, at = self.text, self.cursor
        if key == "Left":
            word = re.match(r"\W*\w*", text[:at][::-1])
            return at - len(word[0]) if is_far and word else max(0, at - 1)
        if key == "Right":
            word = re.match(r"\w*\W*", text[at:])
            return at + len(word[0]) if is_far and word else min(len(text), at + 1)
        if key == "Home":
            return 0 if is_far else self._line_around(at)[0]
        return (len(text) if is_far else self._line_around(at)[1]) if key == "End" else None

    def _line_around(self, at: int) -> Span:
        return self.text.rfind("\n", 0, at) + 1, (self.text + "\n").find("\n", at)

    def _is_editable(self) -> bool:
        return self.options["state"] not in ("disabled", "readonly")

    def _uses_keys(self) -> bool:
        return True

    def _caret(self) -> Box | None:
        return self._caret_box() if self._is_editable() else None

    def _selected_text(self) -> str:
        return self.text[slice(*span)] if (span := self._selection()) else ""

    def _filled(self) -> str:
        return self.text

    def _unselect(self) -> None:
        self._select(None)

    def _move_cursor(self, to: int, is_selecting: bool) -> None:
        if not is_selecting:
            self.fixed_end = to
        elif not self._selection():
            self.fixed_end = self.cursor
        self.cursor = to
        self._select((min(to, self.fixed_end), max(to, self.fixed_end)))
        self._reveal(to)

    def _type(self, text: str, otherwise: Span | None = None) -> None:
        """In the place of the selection, or else of that span, or else at the cursor."""
        if self._is_editable():
            span = self._selection()
            span = span if span and span[0] <= self.cursor <= span[1] else otherwise
            self._replace(*(span or (self.cursor, self.cursor)), text)
            self._reveal(self.cursor)

    def _fill(self, text: str) -> None:
        if self._is_editable():
            self._replace(0, len(self.text), text)
            self._move_cursor(len(self.text), False)

    def _on_press(self, event: Event, clicks: int) -> None:
        if not self._is_disabled() or self.control_kind == "field":
            desktop.give_focus(self)
            at = self._offset_at(event.x, event.y)
            self._move_cursor(at, bool(event.state & SHIFT))
            if clicks > 1:
                word = word_around(self.text, max(0, min(at, len(self.text) - 1)))
                self.fixed_end, self.cursor = word if clicks == 2 else self._line_around(at)
                self._select((self.fixed_end, self.cursor))

    def _on_move(self, event: Event) -> None:
        if event.state & BUTTON_1 and self._has_focus():
            self._move_cursor(self._offset_at(event.x, event.y), True)

    def _on_key(self, event: Event) -> None:
        # Windows reports AltGr as Control with Alt.
        is_command = bool(event.state & META) or event.state & (CONTROL | ALT) == CONTROL
        key, selection = event.keysym, self._selection()
        if (goal := self._goal(key, is_command)) is not None:
            if selection and key in ("Left", "Right") and not event.state & SHIFT:
                goal = selection[key == "Right"]
            self._move_cursor(goal, bool(event.state & SHIFT))
        elif key in ("BackSpace", "Delete"):
            other = self._goal("Left" if key == "BackSpace" else "Right", is_command) or 0
            self._type("", (min(other, self.cursor), max(other, self.cursor)))
        elif is_command and key in _SHORTCUTS:
            deliver(self, f"<<{_SHORTCUTS[key]}>>")
        elif not is_command and event.char and event.char.isprintable():
            self._type(event.char)

    def _on_composing(self, text: str) -> None:
        self.composing = text
        self._repaint()

    def _on_news(self, kind: str) -> None:
        if kind in ("<<Copy>>", "<<Cut>>") and self._selection():
            clipboard[:] = [self._selected_text()]
        if kind in ("<<Cut>>", "<<Clear>>") and self._selection():
            self._type("")
        elif kind == "<<Paste>>" and clipboard:
            self._type("".join(clipboard))
        elif kind == "<<SelectAll>>":
            self.fixed_end, self.cursor = 0, len(self.text)
            self._select((0, len(self.text)))
        elif kind == "FocusOut":
            self._on_composing("")

    def _paint_caret(self, pen: Pen, face: Face) -> None:
        """It does not blink, so that a program that only waits has nothing to paint."""
        if self._has_focus() and (box := self._caret()):
            x, top, _, bottom = box
            if self.composing:
                end = x + face.measure(self.composing)
                pen.rect((x, top, end, bottom), self._background())
                pen.text(self.composing, x, top, face, self.options["foreground"])
                pen.rect((x, bottom - 1, end, bottom), self.options["foreground"])
                x = end
            width = self._number("insertwidth")
            left = x - width // 2
            pen.rect((left, top, left + width, bottom), self.options["insertbackground"])
