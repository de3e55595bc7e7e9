"""The text widget's editing: by the program, by the player, and back again."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar

from quarters.libraries.tk.bindings import CONTROL, META, Bindings, Event
from quarters.libraries.tk.delivery import run_handlers
from quarters.libraries.tk.images import Picture, picture_of
from quarters.libraries.tk.layout import Manager, layout
from quarters.libraries.tk.options import Options, given_in, table
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import TclError, one_of, text_of, truth_of, words_of
from quarters.libraries.tkinter.widgets.editing import EDITED
from quarters.libraries.tkinter.widgets.text.display import EMBEDDED, FIRST_EMBEDDED, Displayed

_MANAGER = Manager("text")
_Edit = tuple[int, str, str]  # where, what was there, and what came


class Text(Displayed):
    defaults: ClassVar = EDITED | table(
        "font=TkFixedFont width=80 height=24 padx=1 pady=1 wrap=char spacing1=0 spacing2=0 "
        "spacing3=0 undo=0 maxundo=0 autoseparators=1 yscrollcommand= blockcursor=0 startline= "
        "endline= inactiveselectbackground=#c3c3c3 insertunfocussed=none setgrid=0 tabs= "
        "tabstyle=tabular"
    )
    control_kind = "field"

    def _set_up(self) -> None:
        super()._set_up()
        self._done: list[list[_Edit]] = [[]]  # each group is undone as one
        self._undone: list[list[_Edit]] = []
        self._is_modified = False
        self._hovered_tags: list[str] = []
        self._things = 0

    def _reconfigure(self, changes: Options) -> None:
        super()._reconfigure(changes)
        self.options["wrap"] = one_of("wrap", self.options["wrap"], "char none word")
        face, inset = self._face(), self._inset()
        line = face.linespace + self._number("spacing1") + self._number("spacing3")
        width = max(1, self._number("width")) * face.digit + 2 * (inset + self._number("padx"))
        self._want(
            width, max(1, self._number("height")) * line + 2 * (inset + self._number("pady"))
        )
        self._known.clear()
        self._restyle()

    # Changes

    def _replace(self, start: int, end: int, new: str) -> None:
        start, end = min(start, len(self.text)), min(end, len(self.text))
        if start < end or new:
            old = self.text[start:end]
            if self.options["undo"]:
                if truth_of(self.options["autoseparators"]) and not self._goes_on(start, old, new):
                    self.edit_separator()
                self._done[-1].append((start, old, new))
                self._undone.clear()
            self._splice(start, end, new)
            self.edit_modified(True)
            for sign in self.embedded.keys() & set(old):
                if isinstance(thing := self.embedded.pop(sign), Peer):
                    thing.public.destroy()

    def _goes_on(self, start: int, old: str, new: str) -> bool:
        """Whether this types or deletes the next character of the latest edit."""
        for at, _, came in self._done[-1][-1:]:
            is_typed = (
                came and len(new) == 1 and new != "\n" and not old and start == at + len(came)
            )
            return bool(is_typed or (not (came or new) and len(old) == 1 and start in (at, at - 1)))
        return False

    def get(self, index1: object, index2: object = None) -> str:
        start = self._at(index1)
        text = (self.text + "\n")[start : start + 1 if index2 is None else self._at(index2)]
        return re.sub(f"[{EMBEDDED}]", "", text) if self._things else text

    def insert(self, index: object, chars: object, *args: object) -> None:
        """Texts may take turns with their tags."""
        self._require_open()
        at, given = min(self._at(index), len(self.text)), (chars, *args)
        for number in range(0, len(given) * self._is_editable(), 2):
            text = "" if given[number] is None else text_of(given[number])
            self._replace(at, at, text)
            for tags in filter(None, given[number + 1 : number + 2]):
                named = [self._tag(name) for name in words_of(tags)]
                for tag in self.tags.values():
                    tag.set(at, at + len(text), tag in named)
            at += len(text)

    def delete(self, index1: object, index2: object = None) -> None:
        self._require_open()
        start = self._at(index1)
        end = start + 1 if index2 is None else self._at(index2)
        # The last line end stays. For whole last lines, the one before them goes instead.
        start -= end > len(self.text) and 0 < start < end and (self.text + "\n")[start - 1] == "\n"
        if self._is_editable():
            self._replace(start, max(start, end), "")

    def replace(self, index1: object, index2: object, chars: object, *args: object) -> None:
        start = self._at(index1)
        if self._is_editable():
            self._replace(start, max(start, self._at(index2)), "")
            self.insert(self._name_of(start), chars, *args)

    def _embed(self, index: object, thing: Picture | Peer) -> None:
        sign, at = chr(FIRST_EMBEDDED + self._things % 0xFFFE), min(self._at(index), len(self.text))
        self.embedded[sign], self._things = thing, self._things + 1
        self._splice(at, at, sign)

    def image_create(self, index: object, cnf: Any = None, **given: Any) -> str:
        self._embed(index, picture := picture_of(given_in(cnf, given)["image"]))
        return picture.name

    def window_create(self, index: object, cnf: Any = None, **given: Any) -> None:
        self._embed(index, widget := peer_of(given_in(cnf, given)["window"]))
        widget._hand_to(_MANAGER, self)

    # Undoing

    def edit_modified(self, arg: object = None) -> Any:
        if arg is None:
            return int(self._is_modified)
        if truth_of(arg) != self._is_modified:
            self._is_modified = truth_of(arg)
            layout.tell(self, "<<Modified>>")
        return ""

    def edit_separator(self) -> None:
        self._done += [[]] * bool(self._done[-1])

    def edit_reset(self) -> None:
        self._done, self._undone = [[]], []

    def edit_undo(self) -> None:
        self.edit_separator()
        if not self._done[1:] and self.options["undo"]:
            raise TclError("nothing to undo")
        if self._done[1:]:
            self._undone.append(group := self._done.pop(-2))
            self._redo([(at, new, old) for at, old, new in reversed(group)])

    def edit_redo(self) -> None:
        if not self._undone and self.options["undo"]:
            raise TclError("nothing to redo")
        if self._undone:
            self._done.insert(-1, group := self._undone.pop())
            self._redo(group)

    def _redo(self, edits: list[_Edit]) -> None:
        for at, old, new in edits:
            self._splice(at, at + len(old), new)
            self._move_cursor(at + len(new), False)
        self.edit_modified(True)

    # Input

    def _keeps_tab(self) -> bool:
        return self._is_editable()

    def _goal(self, key: str, is_far: bool) -> int | None:
        if key not in ("Up", "Down", "Prior", "Next"):
            return super()._goal(key, is_far)
        x, top, _, bottom = self._caret_box()
        page = int(self._page(1))
        return self._offset_at(
            x, {"Up": top - 1, "Down": bottom, "Prior": top - page, "Next": top + page}[key]
        )

    def _on_key(self, event: Event) -> None:
        if event.keysym == "Return" and not event.state & (CONTROL | META):
            self._type("\n")
        elif event.keysym == "Tab" and not event.state:
            self._type("\t")
        else:
            super()._on_key(event)

    def _on_news(self, kind: str) -> None:
        if kind == "<<Undo>>" and any(self._done) and self._is_editable():
            self.edit_undo()
        elif kind == "<<Redo>>" and self._undone and self._is_editable():
            self.edit_redo()
        super()._on_news(kind)

    def _inner_bindings(self, kind: str, event: Event) -> Iterable[Bindings]:
        if not kind.startswith(("Button", "Motion", "Leave")):
            return ()
        at = self.marks["current"] = self._character_at(event.x, event.y)
        before, self._hovered_tags = (
            self._hovered_tags,
            [] if kind == "Leave" else list(self._tags_at(at)),
        )
        for change, one, other in (
            ("Leave", before, self._hovered_tags),
            ("Enter", self._hovered_tags, before),
        ):
            for name in [each for each in one if each not in other and each in self.tags]:
                run_handlers(self.tags[name].bindings, change, event)
        return [self.tags[name].bindings for name in self._hovered_tags if name in self.tags]
