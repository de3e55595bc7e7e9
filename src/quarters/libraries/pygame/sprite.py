"""pygame.sprite: pygame-ce's own, with quicker tests for collisions.

The original leaves those to Rect, which is C there and Python here.
"""

from collections.abc import Iterable
from typing import Any

from quarters.libraries.pygame.borrowed import run_borrowed
from quarters.libraries.pygame.rect import Rect

_module = globals()
run_borrowed("sprite", _module)
_by_callback = {name: _module[name] for name in ("spritecollide", "groupcollide", "collide_mask")}
# As plain attributes, these are read several times as quickly as pygame-ce's properties.
_module["Sprite"].image = _module["Sprite"].rect = None
# Its warnings are about names that most tutorials teach, and that work.
_module["warn"] = lambda *warning, **more: None

Box = tuple[Any, Any, Any, Any, Any]  # left, top, right, bottom, the sprite


def _boxes(group: Iterable[Any]) -> list[Box] | None:
    """None unless each sprite has an upright Rect."""
    sprites = list(group)
    boxes = [
        (rect._x, rect._y, rect._x + rect._w, rect._y + rect._h, sprite)
        for sprite in sprites
        if (rect := sprite.rect).__class__ is Rect and rect._w > 0 and rect._h > 0
    ]
    return boxes if len(boxes) == len(sprites) else None


def spritecollide(sprite: Any, group: Any, dokill: bool, collided: Any = None) -> list[Any]:
    own = None if collided else sprite.rect
    if not (isinstance(own, Rect) and own.__class__ is Rect and own._w > 0 and own._h > 0):
        found: list[Any] = _by_callback["spritecollide"](sprite, group, dokill, collided)
        return found
    left, top, right, bottom = own._x, own._y, own._x + own._w, own._y + own._h
    found = [
        other
        for other in group
        if (
            (rect := other.rect).__class__ is not Rect
            or rect._w < 0
            or (rect._x < right and left < rect._x + rect._w)
        )
        and (
            rect.__class__ is not Rect
            or rect._h < 0
            or (rect._y < bottom and top < rect._y + rect._h)
        )
        and own.colliderect(rect)
    ]
    for other in found if dokill else ():
        other.kill()
    return found


def spritecollideany(sprite: Any, group: Any, collided: Any = None) -> Any:
    if collided is None:
        return next(iter(spritecollide(sprite, group, False)), None)
    return next((other for other in group if collided(sprite, other)), None)


def groupcollide(
    groupa: Any, groupb: Any, dokilla: bool, dokillb: bool, collided: Any = None
) -> dict[Any, list[Any]]:
    ours, theirs = (None, None) if collided else (_boxes(groupa), _boxes(groupb))
    hits: dict[Any, list[Any]] = {}
    if ours is None or theirs is None:
        return dict(_by_callback["groupcollide"](groupa, groupb, dokilla, dokillb, collided))
    for left, top, right, bottom, sprite in ours:
        for x1, y1, x2, y2, _ in theirs:
            if x1 < right and left < x2 and y1 < bottom and top < y2:
                if found := spritecollide(sprite, groupb, dokillb):
                    hits[sprite] = found
                    # A sprite's `kill` may add others to the group, as a rock that splits does.
                    theirs = (_boxes(groupb) or theirs) if dokillb else theirs
                break
    for sprite in hits if dokilla else ():
        sprite.kill()
    return hits


def collide_mask(left: Any, right: Any) -> tuple[int, int] | None:
    """Sprites that are apart need no masks, whose pixels would have to be fetched."""
    sizes = [
        (each.mask if hasattr(each, "mask") else each.image).get_size() for each in (left, right)
    ]
    dx, dy = right.rect[0] - left.rect[0], right.rect[1] - left.rect[1]
    if not (-sizes[1][0] < dx < sizes[0][0] and -sizes[1][1] < dy < sizes[0][1]):
        return None
    point: tuple[int, int] | None = _by_callback["collide_mask"](left, right)
    return point
