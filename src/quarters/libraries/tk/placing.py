"""`place`: each widget goes where it is told, in pixels or in shares of its holder."""

from typing import TYPE_CHECKING

from quarters.libraries.tk.layout import Manager
from quarters.libraries.tk.values import nearest_whole, shares_of

if TYPE_CHECKING:
    from quarters.libraries.tk.peer import Peer

_NAMES = (("x", "relx", "width", "relwidth"), ("y", "rely", "height", "relheight"))


class Placer(Manager):
    def measure(self, holder: "Peer", widgets: list["Peer"]) -> None:
        return None

    def arrange(self, holder: "Peer", widgets: list["Peer"]) -> None:
        for widget in widgets:
            room = holder._room() if widget.placing["bordermode"] == "inside" else holder._area()
            (x, width), (y, height) = (_span(widget, axis, *room[axis::2]) for axis in (0, 1))
            widget._put(x, y, max(1, width), max(1, height))


def _span(widget: "Peer", axis: int, start: int, end: int) -> tuple[int, int]:
    offset, share, pixels, size_share = (widget.placing[name] for name in _NAMES[axis])
    exact = offset + start + share * (end - start)
    at, size = (
        nearest_whole(exact),
        widget.wanted[axis] if pixels == size_share == "" else pixels or 0,
    )
    if size_share != "":  # both edges are rounded, so that neighbours meet
        size += nearest_whole(exact + size_share * (end - start)) - at
    return at - int(size * shares_of(widget.placing["anchor"])[axis]), size


PLACE = Placer("place")
