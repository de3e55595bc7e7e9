"""Finds the sprites of a list that are near a place.

Every list has one, whether or not it asked for a spatial hash. It files the sprites in order of x.
One that moves comes loose, and is looked at in every search until filing all anew is cheaper.
"""

from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from quarters.libraries.arcade.painting.easel import Point

if TYPE_CHECKING:
    from quarters.libraries.arcade.sprites.basic import BasicSprite

FILING_COST = 3  # of a sprite, in looks at one
FEW = 12
OVERSIZE = 4  # times the usual reach. Such a sprite would widen every search, so it stays loose.

_x, _reach = attrgetter("_cx"), attrgetter("_reach")


class Index:
    cell_size = 128

    def __init__(self) -> None:
        self.members: dict[BasicSprite, int] = {}  # each with a number that grows along the list
        self.loose: dict[BasicSprite, None] = {}
        self._filed: list[BasicSprite] = []
        self._xs: list[float] = []
        self._widest = 0.0
        self._oversize = 0
        self._looks = 0

    def add(self, sprite: "BasicSprite", rank: int) -> None:
        self.members[sprite] = rank
        self.loose[sprite] = None

    def remove(self, sprite: "BasicSprite") -> None:
        del self.members[sprite]
        self.loose.pop(sprite, None)
        if len(self._filed) > 2 * len(self.members):  # let go of those that have left
            self._filed, self._xs, self._oversize = [], [], 0
            self.loose = dict.fromkeys(self.members)

    def near(self, left: float, right: float, bottom: float, top: float) -> list["BasicSprite"]:
        """In the list's order, all whose hit boxes or pictures may reach into the box."""
        self._looks += len(self.loose) - self._oversize
        if len(self.members) > FEW and self._looks > FILING_COST * len(self.members):
            self._file()
        loose, members = self.loose, self.members
        found = [
            each
            for each in loose
            if (reach := each._reach if each._reach >= 0 else each._measure_reach()) >= 0
            and left - reach <= each._cx <= right + reach
            and bottom - reach <= each._cy <= top + reach
        ]
        if self._filed:
            xs, widest = self._xs, self._widest
            column = self._filed[bisect_left(xs, left - widest) : bisect_right(xs, right + widest)]
            low, high = bottom - widest, top + widest
            found += [
                each
                for each in column
                if low <= each._cy <= high and each not in loose and each in members
            ]
        if len(found) > 1:
            found.sort(key=members.__getitem__)
        return found

    def _file(self) -> None:
        for sprite in self.members:
            sprite._is_filed = True
            if sprite._reach < 0:
                sprite._measure_reach()
        reaches = sorted(map(_reach, self.members)) or [0]
        self._widest = reaches[bisect_right(reaches, OVERSIZE * reaches[len(reaches) // 2]) - 1]
        # An x that is not a number would spoil the order.
        self._filed = [s for s in self.members if s._reach <= self._widest and s._cx == s._cx]
        self.loose = {}
        if len(self._filed) < len(self.members):
            self.loose = {
                s: None for s in self.members if s._reach > self._widest or s._cx != s._cx
            }
        self._filed.sort(key=_x)
        self._xs = list(map(_x, self._filed))
        self._oversize, self._looks = len(self.loose), 0

    # As `sprite_list.spatial_hash`

    @property
    def count(self) -> int:
        return len(self.members)

    def get_sprites_near_sprite(self, sprite: Any) -> list["BasicSprite"]:
        return self.near(sprite.left, sprite.right, sprite.bottom, sprite.top)

    def get_sprites_near_point(self, point: Point) -> list["BasicSprite"]:
        return self.near(point[0], point[0], point[1], point[1])

    get_sprites_near_rect = get_objects_for_box = get_sprites_near_sprite
    get_objects_for_point = get_sprites_near_point
