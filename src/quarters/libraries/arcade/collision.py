"""arcade's questions about where sprites are."""

import math

from quarters.libraries.arcade.geometry import contains
from quarters.libraries.arcade.sprite import Sprite
from quarters.libraries.arcade.sprite_list import SpriteList
from quarters.libraries.arcade.types import Point


def check_for_collision(sprite1: Sprite, sprite2: Sprite) -> bool:
    if not (isinstance(sprite1, Sprite) and isinstance(sprite2, Sprite)):
        raise TypeError(
            "check_for_collision needs two sprites. For a list, use check_for_collision_with_list."
        )
    return Sprite.collides_with_sprite(sprite1, sprite2)


def check_for_collision_with_list(
    sprite: Sprite, sprite_list: SpriteList, method: int = 0
) -> list[Sprite]:
    if not (isinstance(sprite, Sprite) and isinstance(sprite_list, SpriteList)):
        raise TypeError("check_for_collision_with_list needs a sprite and a SpriteList.")
    return Sprite.collides_with_list(sprite, sprite_list)


def get_sprites_at_point(point: Point, sprite_list: SpriteList) -> list[Sprite]:
    x, y = point
    shapes = ((sprite, sprite.get_adjusted_hit_box()) for sprite in sprite_list)
    return [sprite for sprite, shape in shapes if shape and contains(shape, x, y)]


def get_distance_between_sprites(sprite1: Sprite, sprite2: Sprite) -> float:
    return math.dist(sprite1.position, sprite2.position)
