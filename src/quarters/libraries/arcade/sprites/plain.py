"""Sprites of one colour. In arcade 2 that is their texture's colour; in 3 it tints a white one."""

from functools import lru_cache
from typing import Any

from quarters.libraries.arcade.colours import RGB
from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.arcade.sprites.sprite import Sprite
from quarters.libraries.arcade.textures.generated import (
    make_circle_texture,
    make_soft_circle_texture,
)
from quarters.libraries.arcade.textures.texture import Texture

_WHITE = (255, 255, 255)


@lru_cache(1024)
def _filled(width: int, height: int, color: RGB) -> Texture:
    return Texture.create_filled("", (width, height), color)


class SpriteSolidColor(Sprite):
    def __init__(self, width: int, height: int, *rest: Any, **named: Any) -> None:
        starts_with_colour = rest and hasattr(rest[0], "__len__")
        order = ("color",) if starts_with_colour else ("center_x", "center_y", "color", "angle")
        named.update(zip(order, rest, strict=False))
        color = tuple(named.pop("color", _WHITE))
        super().__init__(_filled(width, height, color if IS_2 else _WHITE), **named)
        if not IS_2:
            self.color = color

    @classmethod
    def from_rect(cls, rect: Any, color: RGB, angle: float = 0.0) -> "SpriteSolidColor":
        return cls(int(rect.width), int(rect.height), rect.x, rect.y, color, angle)


class SpriteCircle(Sprite):
    def __init__(
        self,
        radius: int,
        color: RGB,
        soft: bool = False,
        center_x: float = 0,
        center_y: float = 0,
        **named: object,
    ) -> None:
        make = make_soft_circle_texture if soft else make_circle_texture
        texture = make(2 * int(radius), color if IS_2 else _WHITE)
        super().__init__(texture, center_x=center_x, center_y=center_y)
        if not IS_2:
            self.color = color
