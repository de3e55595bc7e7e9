"""The buttons and fields that a check can use without knowing where they are."""

from collections.abc import Callable
from functools import partial

from quarters.core import events
from quarters.core.host import Control
from quarters.libraries.tk.delivery import call, deliver
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.routing import router
from quarters.libraries.tk.values import Box, holds


def listed() -> list[Control]:
    """The fields, each with its label as the caption, and then the buttons."""
    labels = [(_box(each), each._caption()) for each in _usable() if each._caption()]
    return [
        *(
            Control("entry" if each.control_kind == "entry" else "field", _label_of(each, labels))
            for each in _fields()
        ),
        *(Control("button", caption) for caption, _ in _actions()),
    ]


def use(event: events.Event, settle: Callable[[], None]) -> None:
    """As a player would. A field goes by its place in `listed`, and a button by its caption."""
    if event.kind == "button":
        if press := next((press for caption, press in _actions() if caption == event.text), None):
            call(press)
    elif 0 <= event.number < len(fields := _fields()):
        desktop.give_focus(field := fields[event.number])
        settle()  # a handler may take a placeholder away
        if event.kind == "fill" and field._caret() and not field._offers(event.text):
            deliver(field, "<<SelectAll>>")
            router.tap("backspace", "\b") if field._selected_text() else None
            router.type(event.text)
        elif field.exists:
            call(partial(field._fill, event.text))
        if event.kind == "entry":
            router.tap("return", "\r")


def meaning_of(event: events.Event) -> Callable[[], events.Event | None] | None:
    """What a check would do in the place of a player's event, to be asked once that is handled.

    The result then gives a "button" or a "fill", or None for a mere step on the way to one.
    """
    is_pointed = event.kind.startswith("mouse")
    peer = desktop.captor or (
        router.pressed or desktop.at(event.x, event.y) if is_pointed else desktop.focus
    )
    if not peer or (is_pointed and event.number > 1):
        return None
    caption = peer._caption_at(event.x, event.y) if is_pointed or event.key == "space" else None
    if caption and [text for text, _ in _actions(peer.is_button)].count(caption) == 1:
        meant = events.Event("button", text=caption, number=-1)
        return lambda: meant if event.kind in ("mouse down", "key down") else None
    is_for_all = event.key == "escape" or (event.key == "return" and peer.control_kind == "entry")
    if peer in _fields() and not is_for_all:
        at, before = _fields().index(peer), peer._filled()
        labels = [each.caption for each in listed() if each.kind != "button"]
        filling = events.Event("fill", labels[at] * (labels.index(labels[at]) == at), number=at)
        return lambda: None if peer._filled() == before else filling._replace(text=peer._filled())
    is_a_step = (caption == "" and not peer.is_button) or (event.key == "tab" and _fields())
    return (lambda: None) if is_a_step else None


def _usable() -> list[Peer]:
    return [each for each in desktop.reachable if each.exists and desktop.allows(each)]


def _fields() -> list[Peer]:
    return [each for each in _usable() if each.control_kind]


def _actions(only_buttons: bool = False) -> list[tuple[str, Callable[[], object]]]:
    """Those of the window on top come first, and buttons before tabs, lists and menus."""
    found: list[tuple[str, Callable[[], object]]] = []
    for peer in sorted(_usable(), key=lambda e: (e.window is not desktop.active, not e.is_button)):
        if peer.is_button or (peer._caption() and _is_clicked(peer) and not only_buttons):
            found.append((peer._caption_at(0, 0) or peer._caption(), partial(_click, peer)))
        elif not only_buttons:
            found += peer._actions()
    return [each for each in found if each[0]]


def _is_clicked(label: Peer) -> bool:
    return any("Button" in sequence for sequence in label.bindings.bind(None, None))


def _click(peer: Peer) -> None:
    left, top, right, bottom = _box(peer)
    router.click(peer, (left + right) // 2, (top + bottom) // 2)


def _box(peer: Peer) -> Box:
    x, y = peer._corner()
    return x, y, x + peer.width, y + peer.height


def _label_of(field: Peer, labels: list[tuple[Box, str]]) -> str:
    """The nearest to its left, or else the nearest above it. A frame's counts as above."""
    left, top, right, bottom = own = _box(field)
    beside, above = [], []
    for box, text in labels:
        middle = (box[1] + box[3]) / 2
        if holds(box, own):
            above.append((top - box[1], text))
        elif box[0] < left and box[2] < right and top <= middle <= bottom:
            beside.append((left - box[2], text))
        elif middle < top and box[0] < right and left < box[2]:
            above.append((top - box[3], text))
    return str(field.options.get("label") or min(beside or above, default=(0, ""))[1])
