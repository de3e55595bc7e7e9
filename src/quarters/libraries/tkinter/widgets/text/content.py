"""A text's characters, its marks, and the indices that name places in it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from quarters.libraries.tk.values import TclError, text_of
from quarters.libraries.tkinter.widgets.editing import Editing, Span, word_around

_BASE = re.compile(r"(-?\d+)\.(\d+|end)|@(-?\d+),(-?\d+)|[^\s+-]+")
_STEP = re.compile(
    r"\s*(?:([+-])\s*(-?\d+)\s*(?:(?:any|display)\s+)?([cil])[a-z]*|(?:display\s+)?([lw][a-z]+))"
)


class Content(Editing):
    """Tk's text ends in a line end that cannot be deleted. `text` is without it."""

    def _set_up(self) -> None:
        super()._set_up()
        self.marks: dict[str, int] = {"current": 0}  # but for "insert", which is the cursor
        self.leaning_left: set[str] = set()  # marks that stay before what is inserted at them
        self._starts: list[int] = []

    def _line_starts(self) -> list[int]:
        """With that of the line after the last."""
        if not self._starts:
            lengths = (len(line) + 1 for line in self.text.split("\n"))
            self._starts = list(accumulate(lengths, initial=0))
        return self._starts

    def _span_of_tag(self, name: str) -> Span | None:
        raise NotImplementedError

    def _character_at(self, x: int, y: int) -> int:
        raise NotImplementedError

    def _at(self, index: object) -> int:
        name = text_of(index).strip()
        found = _BASE.match(name)
        at = self._base(found) if found else None
        position = found.end() if found else 0
        while at is not None and position < len(name):
            if not (step := _STEP.match(name, position)):
                break
            at, position = self._stepped(at, *step.groups()), step.end()
        if at is None or position < len(name):
            raise TclError(f'bad text index "{name}"')
        return at

    def _base(self, found: re.Match[str]) -> int | None:
        name = found[0]
        if found[1]:
            return self._on_line(
                int(found[1]), len(self.text) if found[2] == "end" else int(found[2])
            )
        if found[3]:
            return self._character_at(int(found[3]), int(found[4]))
        tag, _, side = name.rpartition(".")
        if tag and side in ("first", "last"):
            if not (span := self._span_of_tag(tag)):
                raise TclError(f'text doesn\'t contain any characters tagged with "{tag}"')
            return span[side == "last"]
        return {"end": len(self.text) + 1, "insert": self.cursor}.get(name, self.marks.get(name))

    def _on_line(self, line: int, column: int) -> int:
        starts = self._line_starts()
        if not 0 < line < len(starts):
            return 0 if line < 1 else starts[-1]
        return min(starts[line - 1] + column, starts[line] - 1)

    def _line_and_column(self, at: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts(), at)
        return line, at - self._line_starts()[line - 1]

    def _stepped(self, at: int, sign: str, count: str, unit: str, word: str) -> int | None:
        if sign:
            by = int(count) if sign == "+" else -int(count)
            if unit != "l":
                return max(0, min(at + by, len(self.text) + 1))
            line, column = self._line_and_column(at)
            return self._on_line(max(1, line + by), column)
        if at > len(self.text):
            return at
        whole, around = self._line_around(at), word_around(self.text + "\n", at)
        ends = {
            "linestart": whole[0],
            "lineend": whole[1],
            "wordstart": around[0],
            "wordend": around[1],
        }
        return ends.get(word)

    def _name_of(self, at: int) -> str:
        return "{}.{}".format(*self._line_and_column(at))

    def _splice(self, start: int, end: int, new: str) -> None:
        self.text, self._starts = self.text[:start] + new + self.text[end:], []

        def moved(name: str, at: int) -> int:
            if start <= at <= end and name in self.leaning_left:
                return start
            return at if at < start else max(at, end) - end + start + len(new)

        self.cursor = moved("insert", self.cursor)
        self.marks = {name: moved(name, at) for name, at in self.marks.items()}

    # For the program

    def index(self, index: object) -> str:
        return self._name_of(self._at(index))

    def compare(self, index1: object, op: str, index2: object) -> bool:
        one, other = self._at(index1), self._at(index2)
        sign = "=" if one == other else "<" if one < other else ">"
        return sign != "=" if op == "!=" else sign in op

    def count(self, index1: object, index2: object, *options: str) -> Any:
        start, end = self._at(index1), self._at(index2)
        lines = self._line_and_column(end)[0] - self._line_and_column(start)[0]
        wanted = [each for each in options if each != "update"] or ["chars"]
        counts = tuple(lines if "lines" in each else end - start for each in wanted)
        return counts if any(counts) or len(counts) > 1 else None

    def search(self, pattern: str, index: object, stopindex: object = None, **options: Any) -> str:
        flags = re.MULTILINE | re.IGNORECASE * bool(options.get("nocase"))
        sought = pattern if options.get("regexp") else re.escape(pattern)
        expression = re.compile(
            re.sub(r"\\[ymM]", r"\\b", sought) if options.get("regexp") else sought, flags
        )
        at, text, is_back = self._at(index), self.text + "\n", bool(options.get("backwards"))

        def between(start: int, end: int) -> Iterator[re.Match[str]]:
            found = (each for each in expression.finditer(text, start) if each.start() < end)
            return reversed(list(found)) if is_back else found

        if stopindex:
            spans = [(self._at(stopindex), at) if is_back else (at, self._at(stopindex))]
        else:
            spans = [(at, len(text)), (0, at)][:: -1 if is_back else 1]
        for match in (each for span in spans for each in between(*span)):
            if (count := options.get("count")) is not None:
                count.set(len(match[0]))
            return self._name_of(match.start())
        return ""

    def mark_set(self, markName: str, index: object) -> None:
        if markName == "insert":
            self.cursor = min(self._at(index), len(self.text))
            self._repaint()
        else:
            self.marks[markName] = self._at(index)

    def mark_unset(self, *markNames: str) -> None:
        for name in set(markNames) - {"current"}:
            self.marks.pop(name, None)

    def mark_names(self) -> tuple[str, ...]:
        return "insert", *self.marks

    def mark_gravity(self, markName: str, direction: str | None = None) -> str:
        if direction:
            (self.leaning_left.add if direction == "left" else self.leaning_left.discard)(markName)
        return "" if direction else "left" if markName in self.leaning_left else "right"
