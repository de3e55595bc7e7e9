"""Tk as a recording of edition 1 or 2 knew it, so that its input still means what it did.

There the picture is the latest canvas alone, and gets all clicks. Labels, buttons and entries stand
beside it, and events name them by their place in that list. Sizes and overlaps go by plain boxes.
"""

import math
from typing import Any

from quarters.core import events
from quarters.core.host import Control
from quarters.libraries.current import session
from quarters.libraries.tk import items
from quarters.libraries.tk.application import application
from quarters.libraries.tk.canvas import Canvas
from quarters.libraries.tk.canvas_search import Searching
from quarters.libraries.tk.delivery import call
from quarters.libraries.tk.desktop import Desktop, desktop
from quarters.libraries.tk.geometry import Held
from quarters.libraries.tk.layout import Manager, layout
from quarters.libraries.tk.listening import Listening
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.questions import Questions
from quarters.libraries.tk.routing import router
from quarters.libraries.tk.view import Seen
from quarters.libraries.tk.widget import Misc

_KINDS = {"Label": "label", "Button": "button", "Entry": "entry"}
_POINTER = ("mouse down", "mouse up", "mouse move", "wheel")
_canvases: list[Any] = []
_beside: list[Any] = []


def _kind(peer: Any) -> Any:
    return _KINDS.get(getattr(peer, "class_name", "").removeprefix("T"))


def _text(peer: Any) -> str:
    return str(peer.text if _kind(peer) == "entry" else peer._text())


def _list(peer: Peer, is_shown: bool) -> None:
    if not _kind(peer):
        for child in peer.children:
            _list(child, is_shown and bool(child.holder))
    elif is_shown != (peer in _beside):
        (_beside.append if is_shown else _beside.remove)(peer)


def _size(widget: Any) -> tuple[int, int]:
    if not _canvases:
        return 200, 200
    canvas = _canvases[-1]
    stated = canvas.window.stated_size or (378, 265)
    width, height = (canvas.own_size.get(n, stated[at]) for at, n in enumerate(("width", "height")))
    return width, height


def _look(self: Desktop) -> None:
    layout.has_moved = False
    shown = [(_kind(each), _text(each)) for each in _beside]
    rows = (Control(k, "", text) if k == "entry" else Control(k, text) for k, text in shown)
    session.decorate(controls=tuple(rows))
    self._canvases = [each for each in _canvases[-1:] if each.exists]
    for canvas in self._canvases:
        if self.size != _size(canvas):
            self.size = _size(canvas)
            canvas._resized()
        canvas.width, canvas.height = self.size
        self.view = [Seen(canvas, 0, 0, (0, 0, *self.size))]


def _dispatch(event: events.Event) -> None:
    root = desktop.roots[0]
    if event.kind == "quit":
        root._close()
    elif event.kind in _POINTER:
        router.pointer(event, next(iter(desktop._canvases), root))
    elif event.kind.startswith("key"):
        router.key(event, desktop.focus or root)
    for at, peer in enumerate(_beside[:]):
        is_named = at == event.number if event.number >= 0 else _text(peer) == event.text
        if is_named and event.kind == _kind(peer) and not peer._is_disabled():
            call(peer.invoke if event.kind == "button" else lambda peer=peer: _enter(peer, event))


def _enter(entry: Any, event: events.Event) -> None:
    entry._store(event.text)
    router.key(events.Event("key down", "return", "\r"), entry)


def _gap(item: items.Item, x1: float, y1: float, x2: float, y2: float) -> float:
    left, top, right, bottom = item.bounds()
    return math.hypot(max(left - x2, x1 - right, 0), max(top - y2, y1 - bottom, 0))


def _find_overlapping(self: Searching, *corners: float) -> tuple[int, ...]:
    return tuple(e.number for e in self.stack if e.is_shown and not _gap(e, *corners))


def _find_closest(self: Searching, x: float, y: float, halo: object = 0) -> tuple[int, ...]:
    shown = [item for item in self.stack if item.is_shown][::-1]
    return tuple(item.number for item in sorted(shown, key=lambda e: _gap(e, x, y, x, y))[:1])


def install() -> None:
    hand_to, let_go, reconfigure = Peer._hand_to, Peer._let_go, Canvas._reconfigure
    set_up, focus_set = Canvas._set_up, Listening.focus_set

    def _hand_to(self: Peer, manager: Manager, holder: Peer, at: int | None = None) -> None:
        if self.holder is None:
            hand_to(self, manager, holder)
        _list(self, True)

    def _let_go(self: Peer) -> None:
        let_go(self)
        _list(self, False)

    def _set_up(self: Any) -> None:
        set_up(self)
        _canvases.append(self)
        self.own_size, self.stack.has_turtles = {}, True
        self.options.update(highlightthickness=0, borderwidth=0)

    def _reconfigure(self: Any, changes: dict[str, Any]) -> None:
        stated = (name for name in ("width", "height") if name in changes)
        self.own_size |= {n: changes[n] for n in stated if changes[n] != self.defaults[n]}
        reconfigure(self, changes)

    def _focus_set(self: Listening) -> None:
        None if _kind(self) else focus_set(self)

    changes: dict[Any, dict[str, Any]] = {
        Peer: {"_hand_to": _hand_to, "_let_go": _let_go, "_corner": lambda self: (0, 0)},
        Questions: {"_size": _size, "winfo_reqwidth": Questions.winfo_width},
        Listening: dict.fromkeys(("focus", "focus_set", "focus_force"), _focus_set),
        Held: {"_check_holder": lambda *given: None},
        Misc: {"_require_open": lambda self: None, "_takes_focus": lambda self: False},
        Canvas: {
            "_set_up": _set_up,
            "_reconfigure": _reconfigure,
            "_require_open": Listening._require_open,
        },
        Searching: {"find_overlapping": _find_overlapping, "find_closest": _find_closest},
        Desktop: {"look": _look},
        layout: {"tell": lambda *given: None, "settle": layout.stale.clear},
        application: {"dispatch": _dispatch, "after_idle": lambda *a: application.after(0, *a)},
        session: {"painted_controls": tuple},
        **{
            kind: {"box": items.Item.box}
            for kind in (items.Line, items.Polygon, items.Rectangle, items.Arc)
        },
    }
    changes[Questions]["winfo_reqheight"] = Questions.winfo_height
    for owner, members in changes.items():
        for name, member in members.items():
            setattr(owner, name, member)
