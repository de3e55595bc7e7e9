"""`pack`: each widget takes a strip from one side of the room that is left."""

from typing import TYPE_CHECKING

from quarters.libraries.tk.layout import Manager, Size
from quarters.libraries.tk.values import shares_of

if TYPE_CHECKING:
    from quarters.libraries.tk.peer import Peer

PADS, INNER_PADS = ("padx", "pady"), ("ipadx", "ipady")  # by axis: 0 is across, and 1 down


def inner_size(widget: "Peer", axis: int) -> int:
    return int(widget.wanted[axis] + 2 * widget.placing[INNER_PADS[axis]])


def outer_size(widget: "Peer", axis: int) -> int:
    return inner_size(widget, axis) + int(sum(widget.placing[PADS[axis]]))


def with_borders(holder: "Peer", size: list[int]) -> Size:
    return size[0] + sum(holder.borders[::2]), size[1] + sum(holder.borders[1::2])


def _axis(widget: "Peer") -> int:
    """Along which it uses room up."""
    return int(widget.placing["side"] in ("top", "bottom"))


class Packer(Manager):
    def measure(self, holder: "Peer", widgets: list["Peer"]) -> Size | None:
        used, needed = [0, 0], [0, 0]
        for widget in widgets:
            along = _axis(widget)
            needed[1 - along] = max(
                needed[1 - along], used[1 - along] + outer_size(widget, 1 - along)
            )
            used[along] += outer_size(widget, along)
        is_allowed = self.name not in getattr(holder, "not_propagating", ())
        return with_borders(holder, list(map(max, used, needed))) if is_allowed else None

    def arrange(self, holder: "Peer", widgets: list["Peer"]) -> None:
        room = holder._room()
        free = [[room[0], room[2]], [room[1], room[3]]]  # its start and end on each axis
        for at, widget in enumerate(widgets):
            along, placing = _axis(widget), widget.placing
            start, end = free[along]
            extra = _share(widgets[at:], along, end - start) if placing["expand"] else 0
            length = min(outer_size(widget, along) + extra, end - start)
            strip = [free[0], free[1]]
            if placing["side"] in ("top", "left"):
                strip[along], free[along] = [start, start + length], [start + length, end]
            else:
                strip[along], free[along] = [end - length, end], [start, end - length]
            (x, width), (y, height) = (_fitted(widget, axis, *strip[axis]) for axis in (0, 1))
            widget._put(x, y, width, height)


def _share(widgets: list["Peer"], axis: int, room: int) -> int:
    """What each that expands gets, so that those which lie across them still fit."""
    shares, growing = [], 0
    for widget in widgets:
        if _axis(widget) == axis:
            room -= outer_size(widget, axis)
            growing += widget.placing["expand"]
        else:
            shares.append((room - outer_size(widget, axis)) // growing)
    return max(0, min([*shares, room // growing]))


def _fitted(widget: "Peer", axis: int, start: int, end: int) -> tuple[int, int]:
    before, after = widget.placing[PADS[axis]]
    room = end - start - before - after
    is_filling = widget.placing["fill"] in ("both", "xy"[axis])
    size = room if is_filling else min(room, inner_size(widget, axis))
    return start + before + int((room - size) * shares_of(widget.placing["anchor"])[axis]), size


PACK = Packer("pack")
