"""How a canvas finds its items, and their tags."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from quarters.libraries.tk.items import Item
from quarters.libraries.tk.scrolling import Scrolling
from quarters.libraries.tk.stack import Stack
from quarters.libraries.tk.values import Bounds, flat, holds, text_of

Tag = Any  # an item's number, a tag, "all", "current", or an expression such as "a&&!b"


def _numbers(items: Iterable[Item]) -> tuple[int, ...]:
    return tuple(item.number for item in items)


def _ordered(corners: Iterable[Any]) -> Bounds:
    x1, y1, x2, y2 = flat(corners)
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)


def _test_for(expression: str) -> Callable[[Item], bool]:
    """From the loosest operator to the tightest. There are no brackets."""
    for sign, join in (("||", any), ("^", lambda truths: sum(truths) % 2 == 1), ("&&", all)):
        if sign in expression:
            tests = [_test_for(part.strip()) for part in expression.split(sign)]
            return lambda item: join(test(item) for test in tests)
    name = expression.lstrip("! ")
    return lambda item: (name == "all" or name in item.tags) != expression.startswith("!")


class Searching(Scrolling):
    stack: Stack

    def _pointed_at(self) -> Item | None:
        raise NotImplementedError

    def _find(self, tag: Tag) -> list[Item]:
        """From the bottom up. Tk ignores items that are gone."""
        if type(tag) is int:
            item = self.stack.by_number.get(tag)
            return [item] if item else []
        if (name := text_of(tag)).isdecimal():
            return self._find(int(name))
        if name == "current":
            item = self._pointed_at()
            return self._find(item.number) if item else []
        if name == "all":
            return list(self.stack)
        if re.search(r"&&|\|\||\^|^!", name):
            return list(filter(_test_for(name), self.stack))
        found = [item for item in self.stack if name in item.tags]
        if not found and isinstance(tag, tuple | list):
            return [item for each in tag for item in self._find(each)]
        return found

    def _present(self) -> list[Item]:
        return [item for item in self.stack if not item.is_hidden]

    def find(self, how: str, *words: Any) -> tuple[int, ...]:
        return getattr(self, f"find_{how}")(*words)  # type: ignore[no-any-return]

    def find_withtag(self, tagOrId: Tag) -> tuple[int, ...]:
        return _numbers(self._find(tagOrId))

    def find_all(self) -> tuple[int, ...]:
        return _numbers(self.stack)

    def find_above(self, tagOrId: Tag) -> tuple[int, ...]:
        order = self.find_all()
        return next((order[order.index(n) + 1 :][:1] for n in self.find_withtag(tagOrId)[-1:]), ())

    def find_below(self, tagOrId: Tag) -> tuple[int, ...]:
        order = self.find_all()
        return next((order[: order.index(n)][-1:] for n in self.find_withtag(tagOrId)), ())

    def find_overlapping(self, x1: float, y1: float, x2: float, y2: float) -> tuple[int, ...]:
        box = _ordered((x1, y1, x2, y2))
        return _numbers(item for item in self._present() if item.touches(box))

    def find_enclosed(self, x1: float, y1: float, x2: float, y2: float) -> tuple[int, ...]:
        box = _ordered((x1, y1, x2, y2))
        return _numbers(item for item in self._present() if holds(box, item.bounds()))

    def find_closest(
        self, x: float, y: float, halo: Any = None, start: Tag = None
    ) -> tuple[int, ...]:
        """Of several, the topmost, or else the topmost below `start`."""
        items = self._present()[::-1]
        if first := next((each for each in self._find(start) if each in items), None):
            items = items[items.index(first) + 1 :] + items[: items.index(first) + 1]
        items.sort(key=lambda item: max(0, item.distance(x, y) - (halo or 0)))
        return _numbers(items[:1])

    def bbox(self, *tags: Tag) -> tuple[int, ...] | None:
        boxes = [item.box() for tag in tags for item in self._find(tag) if not item.is_hidden]
        if not boxes:
            return None
        left, top, right, bottom = zip(*boxes, strict=True)
        return min(left), min(top), max(right), max(bottom)

    def gettags(self, tag: Tag) -> tuple[str, ...]:
        for item in self._find(tag):
            return item.tags + ("current",) * (item is self._pointed_at())
        return ()

    def addtag(self, newtag: object, how: str, *words: Any) -> None:
        for number in self.find(how, *words):
            item = self.stack.by_number[number]
            item.tags = tuple(dict.fromkeys((*item.tags, text_of(newtag))))

    def addtag_withtag(self, newtag: object, tagOrId: Tag) -> None:
        self.addtag(newtag, "withtag", tagOrId)

    def addtag_all(self, newtag: object) -> None:
        self.addtag(newtag, "all")

    def addtag_above(self, newtag: object, tagOrId: Tag) -> None:
        self.addtag(newtag, "above", tagOrId)

    def addtag_below(self, newtag: object, tagOrId: Tag) -> None:
        self.addtag(newtag, "below", tagOrId)

    def addtag_closest(self, newtag: object, *place: Any) -> None:
        self.addtag(newtag, "closest", *place)

    def addtag_enclosed(self, newtag: object, *corners: float) -> None:
        self.addtag(newtag, "enclosed", *corners)

    def addtag_overlapping(self, newtag: object, *corners: float) -> None:
        self.addtag(newtag, "overlapping", *corners)

    def dtag(self, tag: Tag, unwanted: object = None) -> None:
        name = text_of(tag if unwanted is None else unwanted)
        for item in self._find(tag):
            item.tags = tuple(each for each in item.tags if each != name)
