"""The buttons and fields that a check can use without knowing where they are."""

from collections.abc import Callable, Iterator
from functools import partial

from quarters.core import events
from quarters.core.host import Control
from quarters.libraries.tk.delivery import call
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.routing import router
from quarters.libraries.tk.values import Box


def listed() -> list[Control]:
    """A field's caption is that of its label."""
    usable = _usable()
    labels = [(_box(each), each._caption()) for each in usable if each._caption()]
    buttons = [Control("button", caption) for caption, _ in _actions()]
    return [
        *(
            Control("entry" if each.control_kind == "entry" else "field", _label_of(each, labels))
            for each in _fields()
        ),
        *buttons,
    ]


def use(event: events.Event) -> None:
    """The event names a field by its place in `listed`, and a button by its caption."""
    if event.kind == "button":
        if press := next((press for caption, press in _actions() if caption == event.text), None):
            call(press)
    elif 0 <= event.number < len(fields := _fields()):
        field = fields[event.number]
        desktop.give_focus(field)
        call(partial(field._fill, event.text))
        if event.kind == "entry":
            router.key(events.Event("key down", "return", "\r"), field)
            router.key(events.Event("key up", "return"), field)


def _usable() -> list[Peer]:
    return [each for each in desktop.reachable if each.exists and desktop.allows(each)]


def _fields() -> list[Peer]:
    return [each for each in _usable() if each.control_kind]


def _actions() -> Iterator[tuple[str, Callable[[], object]]]:
    """Those of the window on top come first."""
    for peer in sorted(_usable(), key=lambda peer: peer.window is not desktop.active):
        yield from (action for action in peer._actions() if action[0])


def _box(peer: Peer) -> Box:
    x, y = peer._corner()
    return x, y, x + peer.width, y + peer.height


def _label_of(field: Peer, labels: list[tuple[Box, str]]) -> str:
    """The nearest to its left, or else the nearest above it."""
    left, top, right, bottom = _box(field)
    beside = [
        (left - box[2], text)
        for box, text in labels
        if box[0] < left and box[2] < right and top <= (box[1] + box[3]) / 2 <= bottom
    ]
    above = [
        (top - box[3], text)
        for box, text in labels
        if (box[1] + box[3]) / 2 < top and box[0] < right and left < box[2]
    ]
    return str(field.options.get("label") or min(beside or above, default=(0, ""))[1])
