"""A menu as a window's bar or as a list that drops down, and the input while one is open."""

import math
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from quarters.libraries.tk.bindings import BUTTONS, Event
from quarters.libraries.tk.delivery import command
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.lettering import Face, face_of
from quarters.libraries.tk.peer import Action, Peer
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.values import Box, is_within, text_of
from quarters.libraries.tkinter.widgets.buttons import paint_indicator

if TYPE_CHECKING:
    from quarters.libraries.tkinter.widgets.menu import Entry, Menu

PAD, MARGIN, SEPARATOR = 4, 22, 7
ARROW = 16  # the height of the strips that scroll a long menu
TALL_ENOUGH = 260  # a menu may make the picture this high before it scrolls


class Shown(Peer):
    def __init__(self, parent: Peer | None, menu: "Menu") -> None:
        super().__init__(parent)
        self.menu, self.options, self.is_placed = menu, menu.options, True
        self.boxes: dict[Entry, Box] = {}
        self.active: Entry | None = None

    def face_for(self, entry: "Entry") -> Face:
        return face_of(entry.options.get("font") or self.options["font"])

    def entry_at(self, x: int, y: int) -> "Entry | None":
        """By a place in the picture."""
        left, top = self._corner()
        boxes = self.boxes.items()
        return next(
            (e for e, box in boxes if e.is_usable() and is_within(box, x - left, y - top)), None
        )

    def _caption_at(self, x: int, y: int) -> str:
        entry = self.entry_at(x, y)
        return entry.label if entry and not entry.submenu() else ""

    def activate(self, entry: "Entry | None") -> None:
        if entry is not self.active:
            self.active = entry
            self._repaint()

    def step(self, way: int) -> None:
        usable = [each for each in self.menu.entries if each.is_usable()][::way]
        at = usable.index(self.active) + 1 if self.active in usable else 0
        self.activate(usable[at % len(usable)] if usable else None)

    def paint_entry(self, pen: Pen, entry: "Entry", indent: int) -> str:
        """Gives the colour of its text."""
        (left, top, _, bottom), face = self.boxes[entry], self.face_for(entry)
        look = self.options | {name: value for name, value in entry.options.items() if value}
        prefix = "active" if entry is self.active else "" if entry.is_usable() else "disabled"
        pen.rect(self.boxes[entry], look.get(f"{prefix}background") or look["background"])
        if image := look.get("image"):
            pen.image(image, left + indent, (top + bottom - image.height()) // 2)
            indent += image.width() + PAD
        ink = str(look[f"{prefix}foreground"])
        pen.text(entry.label, left + indent, (top + bottom - face.linespace) // 2, face, ink)
        return ink

    def size_of(self, entry: "Entry") -> tuple[int, int]:
        face, image = self.face_for(entry), entry.options.get("image")
        width, height = (image.width() + PAD, image.height()) if image else (0, 0)
        return width + face.measure(entry.label), max(height, face.linespace) + 2 * PAD


class MenuBar(Shown):
    def _resized(self) -> None:
        """What does not fit goes into a further row."""
        self.boxes, x, top, self.height = {}, 0, 0, 1
        for entry in (each for each in self.menu.entries if "label" in each.options):
            width, height = self.size_of(entry)
            if x and x + width + 4 * PAD > self.width:
                x, top = 0, self.height - 1
            self.boxes[entry] = x, top, (x := x + width + 4 * PAD), top + height
            self.height = max(self.height, top + height + 1)

    def _paint_content(self, pen: Pen) -> None:
        for entry in self.boxes:
            self.paint_entry(pen, entry, 2 * PAD)

    def _paint_border(self, pen: Pen) -> None:
        pen.rect((0, self.height - 1, self.width, self.height), "#a0a0a0")

    def _actions(self) -> Iterable[Action]:
        return self.menu._choices()

    def _on_press(self, event: Event, clicks: int) -> None:
        if (entry := self.entry_at(event.x_root, event.y_root)) and entry.submenu():
            tracker.open_from(self, entry)

    def _on_release(self, event: Event) -> None:
        if (entry := self.entry_at(event.x_root, event.y_root)) and not entry.submenu():
            entry.invoke()


class Popup(Shown):
    is_window = True

    def __init__(self, menu: "Menu", x: int, y: int, least_width: int) -> None:
        super().__init__(None, menu)
        self.x, self.y = x, y
        self._entries = [each for each in menu.entries if each.kind != "tearoff"]
        sizes = [self.size_of(each) for each in self._entries]
        keys = (
            self.face_for(e).measure(text_of(e.options.get("accelerator", "")))
            for e in self._entries
        )
        widest = max((size[0] for size in sizes), default=0) + max(keys, default=0)
        self.width = max(least_width, widest + 2 * MARGIN + 3 * PAD)
        rows = zip(self._entries, sizes, strict=True)
        self._heights = [SEPARATOR if e.kind == "separator" else size[1] for e, size in rows]
        self.height = min(sum(self._heights) + 2, max(TALL_ENOUGH, desktop.size[1]))
        self._strip = ARROW * (self.height < sum(self._heights) + 2)
        self._first = 0
        self.scroll(0)

    def scroll(self, by: int) -> None:
        room, last = self.height - 2 - 2 * self._strip, len(self._entries)
        while last and (room := room - self._heights[last - 1]) >= 0:
            last -= 1
        self._first = max(0, min(self._first + by, last))
        self.boxes = dict(self._rows())
        self._repaint()

    def _rows(self) -> Iterator[tuple["Entry", Box]]:
        top = 1 + self._strip
        for entry, height in list(zip(self._entries, self._heights, strict=True))[self._first :]:
            if top + height >= self.height - self._strip:
                return
            yield entry, (1, top, self.width - 1, top := top + height)

    def activate(self, entry: "Entry | None") -> None:
        super().activate(entry)
        if entry in self._entries and entry not in self.boxes:
            self.scroll(self._entries.index(entry) - self._first)

    def press_strip(self, y: int) -> None:
        way = (y - self.y >= self.height - self._strip) - (y - self.y < self._strip)
        self.scroll(way * max(1, len(self.boxes) - 1))

    def _paint_content(self, pen: Pen) -> None:
        for entry, (left, top, right, bottom) in self.boxes.items():
            middle = (top + bottom) // 2
            if entry.kind == "separator":
                pen.rect((left + PAD, middle, right - PAD, middle + 1), "#a0a0a0")
                continue
            ink, face = self.paint_entry(pen, entry, MARGIN), self.face_for(entry)
            keys = text_of(entry.options["accelerator"])
            pen.text(
                keys, right - 2 * PAD - face.measure(keys), middle - face.linespace // 2, face, ink
            )
            if entry.is_on():
                paint_indicator(
                    pen, MARGIN // 2, middle, entry.kind == "radiobutton", "white", "black"
                )
            if entry.kind == "cascade":
                pen.arrow((right - ARROW, top, right, bottom), "right", ink)
        for way, top in (("up", 0), ("down", self.height - ARROW)) if self._strip else ():
            pen.arrow((0, top, self.width, top + ARROW), way, self.options["foreground"])

    def _paint_border(self, pen: Pen) -> None:
        pen.ring(self._area(), 1, "#707070")


class Tracker(Peer):
    """Gets all input while a menu is open. Its coordinates are those of the picture."""

    def __init__(self) -> None:
        super().__init__(None)
        self._popups: list[Any] = desktop.menus
        self._bar: Shown | None = None
        self._start: tuple[int, int] | None = None  # of the pointer
        self._is_armed = False  # the click that opens a menu must not choose from it

    def open(self, menu: "Menu", x: int, y: int, least_width: int = 0) -> Popup:
        self.close()
        self._start, self._is_armed = None, False
        return self._add(menu, x, y, least_width)

    def open_from(self, bar: Shown, entry: "Entry") -> None:
        (x, y), box = bar._corner(), bar.boxes[entry]
        if submenu := entry.submenu():
            self.open(submenu, x + box[0], y + box[3])
            self._bar = bar
            bar.activate(entry)

    def _add(self, menu: "Menu", x: int, y: int, least_width: int = 0) -> Popup:
        command(menu.options["postcommand"])
        self._popups.append(popup := Popup(menu, x, y, least_width))
        desktop.captor, layout.has_moved = self, True
        return popup

    def close(self, keep: int = 0) -> None:
        if self._popups[keep:]:
            del self._popups[keep:]
            layout.has_moved = True
        if not keep:
            self._bar.activate(None) if self._bar else None
            desktop.captor = self._bar = None

    def _caption_at(self, x: int, y: int) -> str:
        return next(filter(None, (each._caption_at(x, y) for each in reversed(self._popups))), "")

    def _behave(self, kind: str, event: Event, clicks: int) -> None:
        if not self._popups or kind == "KeyRelease":
            return
        if kind == "KeyPress":
            self._on_key(event)
            return
        x, y = event.x, event.y
        boxes = ((e, (e.x, e.y, e.x + e.width, e.y + e.height)) for e in reversed(self._popups))
        popup = next((each for each, box in boxes if is_within(box, x, y)), None)
        self._start = self._start or (x, y)
        is_dragged = event.state & BUTTONS and math.dist(self._start, (x, y)) > 8
        self._is_armed |= bool(kind == "ButtonPress" or is_dragged)
        if popup:
            self._point_in(popup, kind, event)
        elif (bar := self._bar) and (entry := bar.entry_at(x, y)) not in (None, bar.active):
            self.open_from(bar, entry) if entry and entry.submenu() else None
        elif kind == "ButtonPress":
            self.close()

    def _point_in(self, popup: Popup, kind: str, event: Event) -> None:
        entry = popup.entry_at(event.x, event.y)
        if kind == "MouseWheel":
            popup.scroll(-event.delta // 40)
        elif kind == "ButtonPress" and not entry:
            popup.press_strip(event.y)
        elif entry is not popup.active:
            self.close(self._popups.index(popup) + 1)
            popup.activate(entry)
            self._descend(popup)
        if kind == "ButtonRelease" and self._is_armed:
            self._choose(entry)

    def _descend(self, popup: Popup) -> Popup | None:
        submenu = popup.active and popup.active.submenu()
        if not (popup.active and submenu):
            return None
        return self._add(submenu, popup.x + popup.width - 2, popup.y + popup.boxes[popup.active][1])

    def _choose(self, entry: "Entry | None") -> None:
        if entry and not entry.submenu():
            self.close()
            entry.invoke()

    def _on_key(self, event: Event) -> None:
        key, popup, bar = event.keysym, self._popups[-1], self._bar
        if key in ("Up", "Down"):
            popup.step(1 if key == "Down" else -1)
        elif key in ("Escape", "Tab") or (key == "Left" and self._popups[1:]):
            self.close(len(self._popups) - 1)
        elif key in ("Right", "Return", "space") and (inner := self._descend(popup)):
            inner.step(1)
        elif key in ("Return", "space"):
            self._choose(popup.active)
        elif key in ("Left", "Right") and bar:
            bar.step(1 if key == "Right" else -1)
            self.open_from(bar, bar.active) if bar.active else None
        elif event.char.strip():
            starts = (
                e for e in popup.menu.entries if e.label.lower().startswith(event.char.lower())
            )
            popup.activate(next(filter(lambda each: each.is_usable(), starts), popup.active))


tracker = Tracker()
