"""The part of Tk's canvas that turtle.py draws on."""

from collections.abc import Callable
from itertools import count
from typing import Any

from quarters.core.clock import MILLISECOND, REFRESH, ticks
from quarters.core.commands import channels
from quarters.core.events import Event
from quarters.core.loop import run_loop
from quarters.core.picture import Surface
from quarters.core.timers import Timers
from quarters.libraries.current import session
from quarters.libraries.turtle.bindings import Bindings, Handler, TkEvent, key_sequences, symbol_of
from quarters.libraries.turtle.items import Bounds, Image, Item, Line, Polygon, Text, colour_of

# Without animation delays, drawing would take no time at all and never show a frame.
UPDATE_COST = MILLISECOND // 10


def _flat(points: tuple[Any, ...]) -> list[float]:
    return list(map(float, points[0] if len(points) == 1 else points))


class Canvas:
    def __init__(self, canvwidth: int, canvheight: int) -> None:
        self.canvwidth, self.canvheight = canvwidth, canvheight
        self.tk = self
        self.timers = Timers()
        self.asked_to_update = False
        self._items: dict[int, Item] = {}  # from the bottom up
        self._numbers = count(1)
        self._background = "white"
        self._size = (canvwidth, canvheight)
        self._centre = (0.0, 0.0)
        self._surface: Surface | None = None
        self._changed = True
        self._show_is_owed = False
        self._is_set_up = False
        self._has_been_asked = False
        self._is_open = True
        self._listens = False
        self._bindings = Bindings()
        self._item_bindings: dict[int, Bindings] = {}
        self._grabbed: Bindings | None = None
        session.on_rest.append(self._show_if_owed)
        session.after_main.append(self._outlive_program)

    # Items

    def _add(self, item: Item, **options: Any) -> int:
        item.configure(**options)
        number = next(self._numbers)
        self._items[number] = item
        self._changed = True
        return number

    def create_polygon(self, *points: Any, **options: Any) -> int:
        return self._add(Polygon(_flat(points)), **options)

    def create_line(self, *points: Any, capstyle: str = "round", **options: Any) -> int:
        return self._add(Line(_flat(points)), **options)

    def create_text(self, *place: Any, text: str, anchor: str, fill: str, font: Any) -> int:
        return self._add(Text(_flat(place), text, anchor, font), fill=fill)

    def create_image(self, *place: Any, image: Any) -> int:
        item = Image(_flat(place))
        item.set_image(image)
        return self._add(item)

    def coords(self, number: int, *points: Any) -> list[float]:
        item = self._items.get(number)  # Tk ignores items that are gone
        if item and points:
            item.points = _flat(points)
            self._changed = True
        return item.points if item else []

    def itemconfigure(self, number: int, image: Any = None, **options: Any) -> None:
        item = self._items.get(number)
        if isinstance(item, Image):
            item.set_image(image)
        elif item:
            item.configure(**options)
        self._changed = True

    itemconfig = itemconfigure

    def tag_raise(self, number: int) -> None:
        if number in self._items:
            self._items[number] = self._items.pop(number)
            self._changed = True

    def tag_lower(self, number: int) -> None:
        if number in self._items:
            self._items = {number: self._items[number], **self._items}
            self._changed = True

    def delete(self, number: Any) -> None:
        for each in list(self._items) if number == "all" else [number]:
            self._items.pop(each, None)
            self._item_bindings.pop(each, None)
        self._changed = True

    def find_all(self) -> tuple[int, ...]:
        return tuple(self._items)

    def bbox(self, number: int) -> Bounds:
        return self._items[number].bounds()

    def type(self, number: int) -> str | None:
        return self._items[number].kind if number in self._items else None

    # The window

    def config(self, bg: str | None = None, scrollregion: Bounds | None = None) -> None:
        if bg is not None:
            colour_of(bg)
            self._background = bg
        if scrollregion:
            left, top, right, bottom = scrollregion
            self._centre = ((left + right) / 2, (top + bottom) / 2)
        self._changed = True

    def cget(self, option: str) -> Any:
        return {"bg": self._background, "width": self._size[0], "height": self._size[1]}[option]

    __getitem__ = cget

    def reset(self, canvwidth: int | None, canvheight: int | None, bg: str | None) -> None:
        self.canvwidth = canvwidth or self.canvwidth
        self.canvheight = canvheight or self.canvheight
        self.config(bg, (0, 0, 0, 0))

    def resize(self, width: int, height: int) -> None:
        self._size, self._surface = (width, height), None
        self._changed = True

    def winfo_width(self) -> int:
        return self._size[0]

    def winfo_height(self) -> int:
        return self._size[1]

    def winfo_rgb(self, name: str) -> tuple[int, ...]:
        return tuple(channel * 257 for channel in channels(colour_of(name))[:3])

    def winfo_toplevel(self) -> "Canvas":
        return self

    def call(self, *words: str) -> None:
        """On macOS, turtle.py raises its window with this. Hosts do that by themselves."""

    def canvasx(self, x: float) -> float:
        return x - self._size[0] // 2 + self._centre[0]

    def canvasy(self, y: float) -> float:
        return y - self._size[1] // 2 + self._centre[1]

    def destroy(self) -> None:
        self._is_open = False

    # Handlers

    def bind(self, sequence: str, handler: Handler, add: object = None) -> None:
        self._bindings.bind(sequence, handler, add)

    def unbind(self, sequence: str, name: object = None) -> None:
        self._bindings.unbind(sequence)

    def tag_bind(self, number: int, sequence: str, handler: Handler, add: object = None) -> None:
        self._item_bindings.setdefault(number, Bindings()).bind(sequence, handler, add)

    def tag_unbind(self, number: int, sequence: str) -> None:
        self._item_bindings.get(number, Bindings()).unbind(sequence)

    def focus_force(self) -> None:
        self._listens = True

    def after(self, milliseconds: float, action: Callable[[], object] | None = None) -> None:
        delay = ticks(float(milliseconds) / 1000)
        if action:
            self.timers.add(session.clock.now + max(delay, MILLISECOND), action)
        elif delay > 0:
            session.sleep_until(session.clock.now + delay)

    def after_idle(self, action: Callable[[], object]) -> None:
        self.after(0, action)

    def handle(self, event: Event) -> None:
        tk_event = TkEvent(event.x, event.y, symbol_of(event.key), event.text)
        if event.kind == "quit":
            session.quit()
        elif event.kind.startswith("key") and self._listens:
            shift = not session.input.held().isdisjoint(("left shift", "right shift"))
            self._bindings.fire(key_sequences(event, shift), tk_event)
        elif event.kind.startswith("mouse"):
            self._handle_mouse(event, tk_event)

    def _handle_mouse(self, event: Event, tk_event: TkEvent) -> None:
        if event.kind == "mouse down":
            x, y = self.canvasx(event.x), self.canvasy(event.y)
            under = (number for number in reversed(self._items) if self._items[number].covers(x, y))
            self._grabbed = self._item_bindings.get(next(under, 0))
            sequences = [f"<Button-{event.number}>"]
        elif event.kind == "mouse up":
            sequences = [f"<Button{event.number}-ButtonRelease>"]
        else:
            sequences = [f"<Button{button}-Motion>" for button in sorted(session.input.buttons)]
            sequences.append("<Motion>")
        if self._grabbed:
            self._grabbed.fire(sequences, tk_event)
        self._bindings.fire(sequences, tk_event)

    # Frames

    def update(self) -> None:
        """Tk's own. Where the screen's update() makes the frames, this only takes in input."""
        if self._has_been_asked:
            self._show_is_owed = True
            session.now()
            self._catch_up()
        else:
            self.refresh()

    def refresh(self) -> None:
        """The program's first update() ends the set-up, and each later one a frame. The updates
        that turtle.py makes as it animates end a frame once a display's refresh has passed."""
        asked, self.asked_to_update = self.asked_to_update, False
        self._has_been_asked |= asked
        if not asked:
            session.spend(UPDATE_COST)
            if session.clock.now - session.frame_ended_at < REFRESH:
                self._show_is_owed = True
                return
        self.draw_frame()
        if asked and not self._is_set_up:
            self._is_set_up = True
            session.picture.show()
        else:
            session.end_frame()
        self._catch_up()

    def _catch_up(self) -> None:
        for event in session.take_events():
            self.handle(event)
        self.timers.fire_due(session.clock.now)

    def draw_frame(self) -> None:
        self._show_is_owed = False
        if not self._changed:
            return
        self._changed = False
        if self._surface is None:
            self._surface = session.picture.open_screen(*self._size)
        self._surface.fill(colour_of(self._background))
        dx, dy = -self.canvasx(0), -self.canvasy(0)
        for item in self._items.values():
            item.draw(self._surface, dx, dy)

    def is_alive(self) -> bool:
        return self._is_open

    def is_animated(self) -> bool:
        return False

    def mainloop(self) -> None:
        self._is_set_up = True
        run_loop(session, self)

    def _show_if_owed(self) -> None:
        if self._show_is_owed:
            self.draw_frame()
            session.picture.show()

    def _outlive_program(self) -> None:
        if self._bindings or any(self._item_bindings.values()) or self.timers.next_due():
            self.mainloop()
