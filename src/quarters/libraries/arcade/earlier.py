"""What arcade 2.0 to 2.5 had, and the tutorials of their time use."""

from typing import Any

from quarters.libraries.arcade.resources import resolve
from quarters.libraries.arcade.sprites.sprite import Sprite
from quarters.libraries.arcade.sprites.sprite_list import SpriteList
from quarters.libraries.arcade.textures.outlines import DETAIL
from quarters.libraries.arcade.windows.commands import close_window, pause
from quarters.libraries.assets import Name
from quarters.libraries.borrowed import borrowed
from quarters.libraries.current import session


class AnimatedTimeSprite(Sprite):
    """Shows its next texture after every `texture_change_frames` calls of update_animation."""

    texture_change_frames = 5
    frame = 0

    def __init__(
        self,
        scale: float = 1,
        image_x: float = 0,
        image_y: float = 0,
        center_x: float = 0,
        center_y: float = 0,
    ) -> None:
        super().__init__(scale=scale, center_x=center_x, center_y=center_y)

    def update_animation(self, delta_time: float = 1 / 60, *args: Any, **kwargs: Any) -> None:
        if self.frame % self.texture_change_frames == 0:
            self.cur_texture_index = (self.cur_texture_index + 1) % len(self.textures)
            self.set_texture(self.cur_texture_index)
        self.frame += 1


def read_tmx(map_file: Name) -> Any:
    return borrowed("pytiled_parser").parse_map(resolve(map_file))


def process_layer(
    map_object: Any,
    layer_name: str,
    scaling: float = 1,
    base_directory: str = "",
    use_spatial_hash: bool | None = None,
    hit_box_algorithm: str = "Simple",
    hit_box_detail: float = DETAIL,
) -> SpriteList:
    tile_map = borrowed("arcade.tilemap").TileMap
    layers = map_object.layers
    map_object.layers = []
    try:
        empty = tile_map(tiled_map=map_object)
    finally:
        map_object.layers = layers
    layer = empty.get_tilemap_layer(layer_name)
    if layer is None:
        print(f"Warning, no layer named '{layer_name}'.")
    else:
        options = {"scaling": scaling, "use_spatial_hash": use_spatial_hash}
        options.update(hit_box_algorithm=hit_box_algorithm, hit_box_detail=hit_box_detail)  # type: ignore[call-overload]
        empty._process_layer(layer, options)
    return next(iter(empty.sprite_lists.values()), SpriteList())


def quick_run(time_to_pause: float) -> None:
    session.end_frame()
    pause(time_to_pause)
    close_window()
