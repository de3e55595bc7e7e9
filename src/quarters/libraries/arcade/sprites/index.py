"""Finds the sprites of a list that are near a place.

Every list has one, whether or not it asked for a spatial hash. It files the sprites in rows, each
in order of x. One that moves comes loose, and is looked at in every search until filing all anew is
cheaper.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Any

from quarters.libraries.arcade.painting.easel import Point

if TYPE_CHECKING:
    from quarters.libraries.arcade.sprites.basic import BasicSprite

FILING_COST = 3  # of a sprite, in looks at one
FEW = 12
OVERSIZE = 4  # times the usual reach. Such a sprite would widen every search, so it stays loose.

_x, _reach = attrgetter("_cx"), attrgetter("_reach")
_number = itemgetter(0)


class Index:
    cell_size = 128

    def __init__(self) -> None:
        self.members: dict[BasicSprite, int] = {}  # each with a number that grows along the list
        self.loose: dict[BasicSprite, None] = {}
        self._rows: list[tuple[float, list[BasicSprite], list[float]]] = []  # number, sprites, xs
        self._filed = self._oversize = self._looks = self._searches = 0
        self._widest = 0.0
        self._row_height = 1.0

    def add(self, sprite: "BasicSprite", rank: int) -> None:
        self.members[sprite] = rank
        self.loose[sprite] = None

    def remove(self, sprite: "BasicSprite") -> None:
        del self.members[sprite]
        self.loose.pop(sprite, None)
        if self._filed > 2 * len(self.members):  # let go of those that have left
            self._rows, self._filed, self._oversize = [], 0, 0
            self.loose = dict.fromkeys(self.members)

    def near(self, left: float, right: float, bottom: float, top: float) -> list["BasicSprite"]:
        """In the list's order, all whose hit boxes or pictures may reach into the box."""
        count, moved = len(self.members), len(self.loose) - self._oversize
        self._looks += moved
        # A filing that served many searches will likely be worth it again.
        is_due = self._searches > 2 * FILING_COST and 2 * moved > count
        if count > FEW and (is_due or self._looks > FILING_COST * count):
            self._file()
        self._searches += 1
        loose, members = self.loose, self.members
        found = [
            each
            for each in loose
            if (reach := each._reach if each._reach >= 0 else each._measure_reach()) >= 0
            and left - reach <= each._cx <= right + reach
            and bottom - reach <= each._cy <= top + reach
        ]
        if rows := self._rows:
            widest, height = self._widest, self._row_height
            low, high = bottom - widest, top + widest
            first = bisect_left(rows, low / height - 1, key=_number)
            for _, row, xs in rows[first : bisect_right(rows, high / height, key=_number)]:
                found += [
                    each
                    for each in row[
                        bisect_left(xs, left - widest) : bisect_right(xs, right + widest)
                    ]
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
        reaches = sorted(map(_reach, self.members))
        widest = reaches[bisect_right(reaches, OVERSIZE * reaches[len(reaches) // 2]) - 1]
        height, rows, self.loose = max(2 * widest, 1.0), defaultdict(list), {}
        for sprite in self.members:
            number = sprite._cy // height
            # A place that is not a number would spoil the order.
            if sprite._reach <= widest and number == number and sprite._cx == sprite._cx:
                rows[number].append(sprite)
            else:
                self.loose[sprite] = None
        for row in rows.values():
            row.sort(key=_x)
        self._rows = [
            (number, rows[number], list(map(_x, rows[number]))) for number in sorted(rows)
        ]
        self._widest, self._row_height = widest, height
        self._filed, self._oversize = len(self.members), len(self.loose)
        self._looks = self._searches = 0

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
