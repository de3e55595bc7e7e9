"""arcade.SpriteList."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.arcade.sprite import Sprite, draw_sprite


@cache
def _wants_time(update: Callable[..., Any], given: bool) -> bool:
    """Programs mix the dialects, so each sprite's update gets what its signature can take."""
    rest = list(inspect.signature(update).parameters.values())[1:]
    required = rest and rest[0].default is rest[0].empty and rest[0].kind != rest[0].VAR_POSITIONAL
    return bool(required or (rest and (given or not IS_2)))


class SpriteList:
    def __init__(
        self, use_spatial_hash: bool | None = False, *hints: object, **more: object
    ) -> None:
        """The arguments are hints on speed, and change no result."""
        self.sprite_list: list[Sprite] = []
        self.visible = more.get("visible", True)

    def __class_getitem__(cls, item: object) -> type:
        return cls

    def __len__(self) -> int:
        return len(self.sprite_list)

    def __iter__(self) -> Iterator[Sprite]:
        return iter(self.sprite_list)

    def __contains__(self, sprite: object) -> bool:
        return isinstance(sprite, Sprite) and self in sprite.sprite_lists

    def __getitem__(self, index: Any) -> Any:
        return self.sprite_list[index]

    def index(self, sprite: Sprite) -> int:
        return self.sprite_list.index(sprite)

    def insert(self, index: int, sprite: Sprite) -> None:
        if not isinstance(sprite, Sprite):
            raise TypeError(f"A SpriteList holds sprites, not {sprite!r}.")
        if sprite in self:
            raise ValueError("Sprite already in SpriteList")
        self.sprite_list.insert(index, sprite)
        sprite.sprite_lists.append(self)

    def append(self, sprite: Sprite) -> None:
        self.insert(len(self.sprite_list), sprite)

    def extend(self, sprites: Iterable[Sprite]) -> None:
        for sprite in sprites:
            self.append(sprite)

    def remove(self, sprite: Sprite) -> None:
        if sprite not in self:
            raise ValueError("Sprite is not in the SpriteList")
        self.pop(self.index(sprite))

    def pop(self, index: int = -1) -> Sprite:
        sprite = self.sprite_list.pop(index)
        sprite.sprite_lists.remove(self)
        return sprite

    def clear(self, **options: object) -> None:
        while self.sprite_list:
            self.pop()

    def sort(self, *, key: Any, reverse: bool = False) -> None:
        self.sprite_list.sort(key=key, reverse=reverse)

    def reverse(self) -> None:
        self.sprite_list.reverse()

    def move(self, change_x: float, change_y: float) -> None:
        for sprite in self.sprite_list:
            sprite.center_x += change_x
            sprite.center_y += change_y

    def update(self, delta_time: float | None = None, *args: Any, **kwargs: Any) -> None:
        # As in arcade, a sprite that removes itself makes the next one miss its turn.
        for sprite in self.sprite_list:
            if _wants_time(type(sprite).update, delta_time is not None):
                sprite.update(1 / 60 if delta_time is None else delta_time, *args, **kwargs)
            else:
                sprite.update()

    def on_update(self, delta_time: float = 1 / 60) -> None:
        for sprite in self.sprite_list:
            sprite.on_update(delta_time)

    def update_animation(self, delta_time: float = 1 / 60, *args: Any, **kwargs: Any) -> None:
        for sprite in self.sprite_list:
            sprite.update_animation(delta_time, *args, **kwargs)

    def draw(self, **options: object) -> None:
        if self.visible:
            for sprite in self.sprite_list:
                draw_sprite(sprite)
