"""Tk's canvas, which is the run's picture."""

import math
from collections.abc import Iterator
from functools import partialmethod
from typing import Any

from quarters.core.picture import Surface
from quarters.libraries.current import session
from quarters.libraries.tkinter import items
from quarters.libraries.tkinter.application import application
from quarters.libraries.tkinter.bindings import Bindings, Event, Handler
from quarters.libraries.tkinter.items import Item
from quarters.libraries.tkinter.stack import Stack
from quarters.libraries.tkinter.values import TclError, colour_of, flat
from quarters.libraries.tkinter.widgets import Widget, refusing

Tag = Any  # an item's number, a tag, "all" or "current"


class Canvas(Widget):
    def __init__(self, master: Widget | None = None, cnf: Any = None, **options: Any) -> None:
        if application.canvas and application.canvas._exists:
            refusing("Canvas (2)")()
        self._stack = Stack()
        self._size = (0, 0)
        self._corner = [0.0, 0.0]  # the canvas's coordinates of the picture's top left
        self._surface: Surface | None = None
        self._tag_bindings: dict[Tag, Bindings] = {}
        self._current: Item | None = None
        super().__init__(master, cnf, **options)
        application.canvas = self
        self._fit()

    # Items

    def _create(self, kind: type[Item], *points: Any, **options: Any) -> int:
        self._require_open()
        if points and isinstance(points[-1], dict):
            points, options = points[:-1], {**points[-1], **options}
        item = kind(_checked(kind, flat(points)))
        item.configure({name: value for name, value in options.items() if value is not None})
        if widget := options.get("window"):
            widget.pack()
        return self._stack.add(item)

    create_arc = partialmethod(_create, items.Arc)
    create_image = partialmethod(_create, items.Image)
    create_line = partialmethod(_create, items.Line)
    create_oval = partialmethod(_create, items.Oval)
    create_polygon = partialmethod(_create, items.Polygon)
    create_rectangle = partialmethod(_create, items.Rectangle)
    create_text = partialmethod(_create, items.Text)
    create_window = partialmethod(_create, items.Window)

    def _find(self, tag: Tag) -> list[Item]:
        """From the bottom up. Tk ignores items that are gone."""
        if type(tag) is int or str(tag).isdecimal():
            item = self._stack.by_number.get(int(tag))
            return [item] if item else []
        if isinstance(tag, tuple | list):
            return [item for each in tag for item in self._find(each)]
        if tag == "current":
            return self._find(self._current.number) if self._current else []
        return [item for item in self._stack if tag == "all" or tag in item.tags]

    def coords(self, tag: Tag, *points: Any) -> list[float]:
        for item in self._find(tag)[:1]:
            if not points:
                return item.coords()
            self._place(item, _checked(type(item), flat(points)))
        return []

    def _place(self, item: Item, points: list[float]) -> None:
        item.place(points)
        self._stack.touch(item, item.is_shown)

    def move(self, tag: Tag, x: float, y: float) -> None:
        for item in self._find(tag):
            self._place(item, flat((at + x, down + y) for at, down in _pairs(item)))

    def moveto(self, tag: Tag, x: float, y: float) -> None:
        if box := self.bbox(*self.find_withtag(tag)[:1]):
            self.move(tag, x - box[0], y - box[1])

    def scale(self, tag: Tag, x: float, y: float, across: float, down: float) -> None:
        for item in self._find(tag):
            pairs = ((x + (px - x) * across, y + (py - y) * down) for px, py in _pairs(item))
            self._place(item, flat(pairs))

    def itemconfigure(self, tagOrId: Tag, cnf: Any = None, **options: Any) -> None:
        for item in self._find(tagOrId):
            was_shown = item.is_shown
            item.configure({**(cnf or {}), **options})
            self._stack.touch(item, was_shown)

    itemconfig = itemconfigure

    def itemcget(self, tagOrId: Tag, option: str) -> str:
        return next((str(item.options.get(option, "")) for item in self._find(tagOrId)), "")

    def tag_raise(self, tag: Tag, above: Tag = None) -> None:
        if above is None:
            for item in self._find(tag):
                self._stack.lift(item)
        elif neighbours := self._find(above):
            self._stack.put(self._find(tag), neighbours[-1], is_above=True)

    def tag_lower(self, tag: Tag, below: Tag = 0) -> None:
        self._stack.put(self._find(tag), next(iter(self._find(below)), None), is_above=False)

    lift = tkraise = tag_raise
    lower = tag_lower

    def delete(self, *tags: Tag) -> None:
        for tag in tags:
            for item in self._find(tag):
                self._stack.remove(item)
                self._tag_bindings.pop(item.number, None)
                if widget := item.options.get("window"):
                    widget.pack_forget()

    def type(self, tagOrId: Tag) -> str | None:
        return next((item.kind for item in self._find(tagOrId)), None)

    def bbox(self, *tags: Tag) -> tuple[int, ...] | None:
        boxes = [
            item.bounds() for item in self._find(tags) if item.options.get("state") != "hidden"
        ]
        if not boxes:
            return None
        left, top, right, bottom = zip(*boxes, strict=True)
        return (*map(math.floor, (min(left), min(top))), *map(math.ceil, (max(right), max(bottom))))

    def gettags(self, tag: Tag) -> tuple[str, ...]:
        return next((item.tags for item in self._find(tag)), ())

    def addtag_withtag(self, newtag: str, tagOrId: Tag) -> None:
        for item in self._find(tagOrId):
            item.tags = tuple(dict.fromkeys((*item.tags, newtag)))

    def dtag(self, tag: Tag, unwanted: str | None = None) -> None:
        for item in self._find(tag):
            item.tags = tuple(each for each in item.tags if each != (unwanted or tag))

    def find_withtag(self, tagOrId: Tag) -> tuple[int, ...]:
        return tuple(item.number for item in self._find(tagOrId))

    def find_all(self) -> tuple[int, ...]:
        return self.find_withtag("all")

    def _gaps(self, x1: float, y1: float, x2: float, y2: float) -> Iterator[tuple[float, int]]:
        """How far each item's box is from this box."""
        for item in self._stack:
            if item.is_shown:
                left, top, right, bottom = item.bounds()
                yield (
                    math.hypot(max(left - x2, x1 - right, 0), max(top - y2, y1 - bottom, 0)),
                    item.number,
                )

    def find_overlapping(self, x1: float, y1: float, x2: float, y2: float) -> tuple[int, ...]:
        return tuple(number for gap, number in self._gaps(x1, y1, x2, y2) if not gap)

    def find_closest(self, x: float, y: float, halo: float = 0) -> tuple[int, ...]:
        topmost_first = reversed(list(self._gaps(x, y, x, y)))
        return min(topmost_first, key=lambda each: each[0], default=(0,))[1:]

    def find_enclosed(self, x1: float, y1: float, x2: float, y2: float) -> tuple[int, ...]:
        boxes = ((item.number, *item.bounds()) for item in self._stack if item.is_shown)
        return tuple(n for n, a, b, c, d in boxes if x1 <= a and y1 <= b and c <= x2 and d <= y2)

    def postscript(self, *args: object, **options: object) -> None:
        refusing("postscript")()

    # The view

    def _reconfigure(self, changes: dict[str, Any]) -> None:
        self._stack.has_changed = True
        if not changes.keys().isdisjoint(("width", "height", "scrollregion")):
            self._fit()

    def _wanted_size(self) -> tuple[int, int]:
        options = {"width": 378, "height": 265, **self.winfo_toplevel()._options, **self._options}
        return int(float(options["width"])), int(float(options["height"]))

    def _fit(self) -> None:
        if self._size != self._wanted_size():
            self._size, self._surface = self._wanted_size(), None
        for axis in (0, 1):
            self._scroll_to(axis, self._corner[axis])

    def _region(self, axis: int) -> list[float]:
        region = self.cget("scrollregion")
        return flat(region.split() if isinstance(region, str) else region)[axis::2]

    def _scroll_to(self, axis: int, edge: float) -> None:
        if region := self._region(axis):
            low, high = sorted((region[0], region[1] - self._size[axis]))
            edge = min(max(edge, low), high)
        self._corner[axis] = float(math.ceil(edge))
        self._stack.has_changed = True

    def _move_view(self, axis: int, fraction: float) -> None:
        start, end = self._region(axis) or (0, 0)
        self._scroll_to(axis, start + float(fraction) * (end - start))

    def _scroll(self, axis: int, number: int, what: str) -> None:
        unit = float(self.cget("xy"[axis] + "scrollincrement") or 0) or self._size[axis] / 10
        step = unit if what.startswith("u") else 0.9 * self._size[axis]
        self._scroll_to(axis, self._corner[axis] + int(number) * step)

    xview_moveto, yview_moveto = partialmethod(_move_view, 0), partialmethod(_move_view, 1)
    xview_scroll, yview_scroll = partialmethod(_scroll, 0), partialmethod(_scroll, 1)

    def canvasx(self, screenx: float) -> float:
        return screenx + self._corner[0]

    def canvasy(self, screeny: float) -> float:
        return screeny + self._corner[1]

    def _draw(self) -> None:
        if self._stack.has_changed:
            self._surface = self._surface or session.picture.open_screen(*self._size)
            background = colour_of(self.cget("bg") or "white")
            self._stack.draw(self._surface, background, -self._corner[0], -self._corner[1])

    # Handlers

    def tag_bind(self, tagOrId: Tag, sequence: str, func: Handler, add: object = None) -> None:
        for tag in tagOrId if isinstance(tagOrId, list | tuple) else [tagOrId]:
            self._tag_bindings.setdefault(tag, Bindings()).bind(sequence, func, add)

    def tag_unbind(self, tagOrId: Tag, sequence: str, funcid: object = None) -> None:
        for tag in tagOrId if isinstance(tagOrId, list | tuple) else [tagOrId]:
            self._tag_bindings.get(tag, Bindings()).unbind(sequence)

    def _has_handlers(self) -> bool:
        return super()._has_handlers() or any(self._tag_bindings.values())

    def _bindings_of(self, item: Item | None) -> list[Bindings]:
        tags = ("all", *item.tags, item.number) if item else ()
        return list(filter(None, map(self._tag_bindings.get, tags)))

    def _bindings_for(self, event: Event) -> Iterator[Bindings]:
        if not event.type.startswith("Key"):
            is_dragging = event.state >> 8  # the item that was pressed keeps the mouse
            if not is_dragging and (self._tag_bindings or event.type == "ButtonPress"):
                self._point_at(event)
            yield from self._bindings_of(self._current)
        yield from super()._bindings_for(event)

    def _point_at(self, event: Event) -> None:
        """Unlike in Tk, a caption or a line without handlers does not shield a button below it."""
        x, y = self.canvasx(event.x), self.canvasy(event.y)
        solid = (
            item
            for item in reversed(list(self._stack))
            if item.is_shown and (item.kind not in ("line", "text") or self._bindings_of(item))
        )
        before, self._current = self._current, next((e for e in solid if e.covers(x, y)), None)
        if before is not self._current:
            for kind, item in (("Leave", before), ("Enter", self._current)):
                for bindings in self._bindings_of(item):
                    for handler in bindings.matching(kind, (), set()):
                        handler(event)


def _pairs(item: Item) -> Iterator[tuple[float, float]]:
    points = item.coords()
    return zip(points[::2], points[1::2], strict=True)


def _checked(kind: type[Item], points: list[float]) -> list[float]:
    is_box = issubclass(kind, items.Rectangle)
    is_path = not is_box and issubclass(kind, items.Line | items.Polygon)
    if len(points) % 2 or not (points if is_path else len(points) == (4 if is_box else 2)):
        raise TclError(f"wrong # coordinates: got {len(points)}")
    return points
