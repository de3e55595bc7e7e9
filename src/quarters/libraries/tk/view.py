"""Which widgets show, where, and in what order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.values import Box, holds, shared

_SQUARE = 64  # pixels. What may cover a widget is looked up by the square of its corner.


class Seen(NamedTuple):
    peer: Peer
    x: int
    y: int
    clip: Box  # the part of it that lies within all that holds it


def _laid_out(peer: Peer, around: Box, clips: dict[Peer, Box]) -> Iterator[Seen]:
    x, y = peer._corner()
    clip = clips[peer] = shared(around, (x, y, x + peer.width, y + peer.height))
    yield Seen(peer, x, y, clip)
    for child in peer.children:
        if child.is_window or not child.is_placed:
            continue
        if child.holder is peer:
            yield from _laid_out(child, clip, clips)
        elif child.holder and child._is_viewable():
            yield from _laid_out(child, shared(clip, clips.get(child.holder, clip)), clips)


def view_of(outermost: Iterable[Peer], picture: Box) -> tuple[list[Seen], list[Peer]]:
    """What is painted, from the bottom up, and what a player could reach, perhaps by scrolling.

    Programs stack whole pages and raise one, so what is wholly covered belongs to neither.
    """
    everything = [seen for peer in outermost for seen in _laid_out(peer, picture, {})]
    painted, reachable = [], []
    covers: dict[tuple[int, int], list[Box]] = defaultdict(list)
    for seen in reversed(everything):
        left, top, right, bottom = clip = seen.clip
        if left < right and top < bottom:
            if any(holds(each, clip) for each in covers[left // _SQUARE, top // _SQUARE]):
                continue
            painted.append(seen)
            for column in range(left // _SQUARE, right // _SQUARE + 1):
                for row in range(top // _SQUARE, bottom // _SQUARE + 1):
                    covers[column, row].append(clip)
        reachable.append(seen.peer)
    return painted[::-1], reachable[::-1]
