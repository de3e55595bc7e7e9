"""A text's tags: stretches of it that look different, or have handlers."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import Any, ClassVar

from quarters.libraries.tk import options
from quarters.libraries.tk.bindings import Bindings
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tkinter.widgets.editing import Span
from quarters.libraries.tkinter.widgets.text.content import Content

_OPTIONS = table(
    "background= foreground= font= justify= underline= overstrike= elide= lmargin1= lmargin2= "
    "rmargin= spacing1= spacing2= spacing3= wrap= offset= relief= borderwidth= tabs= tabstyle= "
    "bgstipple= fgstipple= selectbackground= selectforeground= underlinefg= overstrikefg= "
    "lmargincolor= rmargincolor="
)


class Tag:
    def __init__(self) -> None:
        self.edges: list[int] = []  # in order: a start, an end, a start, ...
        self.options: Options = {}
        self.bindings = Bindings()

    def covers(self, at: int) -> bool:
        return bisect_right(self.edges, at) % 2 == 1

    def set(self, start: int, end: int, is_on: bool) -> None:
        if start < end:
            first, last = bisect_left(self.edges, start), bisect_right(self.edges, end)
            new = [at for at, count in ((start, first), (end, last)) if count % 2 != is_on]
            self.edges[first:last] = new

    def splice(self, start: int, end: int, length: int) -> None:
        """New text has the tag if both its neighbours do."""
        if not self.edges or self.edges[-1] < start:
            return
        is_inside = start > 0 and self.covers(start - 1) and self.covers(end)
        self.set(start, end, False)
        shift = length - (end - start)
        spans = [
            (a, b) if b <= start else (a + shift * (a >= start), b + shift) for a, b in self.spans()
        ]
        self.edges = []
        for span in spans:
            self.set(*span, True)
        self.set(start, start + length, is_inside)

    def spans(self) -> list[Span]:
        return list(zip(self.edges[::2], self.edges[1::2], strict=True))


class Tagged(Content):
    aliases: ClassVar = {"tag_config": "tag_configure"}

    def _set_up(self) -> None:
        super()._set_up()
        self.tags = {"sel": Tag()}  # the last one wins

    def _restyle(self) -> None:
        raise NotImplementedError

    def _tag(self, name: object) -> Tag:
        return self.tags.setdefault(str(name), Tag())

    def _tags_at(self, at: int) -> Iterable[str]:
        return [name for name, tag in self.tags.items() if tag.covers(at)]

    def _span_of_tag(self, name: str) -> Span | None:
        edges = self.tags[name].edges if name in self.tags else []
        return (edges[0], edges[-1]) if edges else None

    def _selection(self) -> Span | None:
        span = self._span_of_tag("sel")
        return span and (span[0], min(span[1], len(self.text)))

    def _select(self, span: Span | None) -> None:
        edges = list(span) if span and span[0] < span[1] else []
        if edges != self.tags["sel"].edges:
            self.tags["sel"].edges = edges
            layout.tell(self, "<<Selection>>")
        self._repaint()

    def _splice(self, start: int, end: int, new: str) -> None:
        super()._splice(start, end, new)
        for tag in self.tags.values():
            tag.splice(start, end, len(new))
        self._restyle()

    def _set_tag(self, name: object, indices: tuple[object, ...], is_on: bool) -> None:
        places = [self._at(each) for each in indices if each is not None]
        places += [places[-1] + 1] * (len(places) % 2)
        for start, end in zip(places[::2], places[1::2], strict=True):
            self._tag(name).set(start, min(end, len(self.text) + 1), is_on)
        self._restyle()

    def tag_add(self, tagName: object, index1: object, *args: object) -> None:
        self._set_tag(tagName, (index1, *args), True)

    def tag_remove(self, tagName: object, index1: object, index2: object = None) -> None:
        self._set_tag(tagName, (index1, index2), False)

    def tag_delete(self, *tagNames: str) -> None:
        self.tags = {n: tag for n, tag in self.tags.items() if n == "sel" or n not in tagNames}
        self._restyle()

    def tag_configure(self, tagName: object, cnf: Any = None, **given: Any) -> Any:
        tag = self._tag(tagName)
        if isinstance(cnf, str) or not (cnf or given):
            return options.listed(_OPTIONS | tag.options, _OPTIONS, cnf)
        merged = tag.options | options.checked(options.given_in(cnf, given), _OPTIONS)
        tag.options = {name: value for name, value in merged.items() if value != ""}
        self._restyle()
        return None

    def tag_cget(self, tagName: object, option: str) -> Any:
        return self.tag_configure(tagName, option)[-1]

    def tag_names(self, index: object = None) -> tuple[str, ...]:
        return tuple(self.tags if index is None else self._tags_at(self._at(index)))

    def tag_ranges(self, tagName: str) -> tuple[str, ...]:
        return tuple(map(self._name_of, self.tags.get(tagName, Tag()).edges))

    def tag_nextrange(self, tagName: str, index1: object, index2: object = None) -> tuple[str, ...]:
        return self._first_span(tagName, self._at(index1), self._at(index2 or "end"), 1)

    def tag_prevrange(self, tagName: str, index1: object, index2: object = None) -> tuple[str, ...]:
        return self._first_span(tagName, self._at(index2 or "1.0"), self._at(index1), -1)

    def _first_span(self, name: str, start: int, end: int, way: int) -> tuple[str, ...]:
        spans = (
            each for each in self.tags.get(name, Tag()).spans()[::way] if start <= each[0] < end
        )
        return tuple(map(self._name_of, next(spans, ())))

    def tag_raise(self, tagName: str, aboveThis: str | None = None) -> None:
        self._reorder(tagName, aboveThis, 1)

    def tag_lower(self, tagName: str, belowThis: str | None = None) -> None:
        self._reorder(tagName, belowThis, 0)

    def _reorder(self, name: str, neighbour: str | None, is_above: int) -> None:
        names = [each for each in self.tags if each != name]
        names.insert(
            names.index(neighbour) + is_above if neighbour else len(names) * is_above, name
        )
        self.tags = {each: self._tag(each) for each in names}
        self._restyle()

    def tag_bind(self, tagName: object, sequence: str, func: Any, add: Any = None) -> Any:
        return self._tag(tagName).bindings.bind(sequence, func, add)

    def tag_unbind(self, tagName: object, sequence: str, funcid: str | None = None) -> None:
        self._tag(tagName).bindings.unbind(sequence, funcid)
