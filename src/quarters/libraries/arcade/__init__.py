"""arcade, as 2.6 or as 3.3.

The names of both are always there. The dialect decides only what is valid in both and differs,
such as which way a sprite turns.
"""

from quarters.libraries.arcade import color, csscolor, drawing, key, types
from quarters.libraries.arcade.collision import (
    check_for_collision,
    check_for_collision_with_list,
    get_distance_between_sprites,
    get_sprites_at_point,
)
from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.arcade.sound import Sound, load_sound, play_sound, stop_sound
from quarters.libraries.arcade.sprite import Sprite, SpriteSolidColor, draw_sprite
from quarters.libraries.arcade.sprite_list import SpriteList
from quarters.libraries.arcade.text import Text, draw_text
from quarters.libraries.arcade.texture import Texture, draw_texture_rect, load_texture
from quarters.libraries.arcade.types import LBWH, LRBT, XYWH, Rect
from quarters.libraries.arcade.window import (
    View,
    Window,
    close_window,
    exit,
    finish_render,
    get_window,
    open_window,
    run,
    schedule,
    schedule_once,
    set_background_color,
    start_render,
    unschedule,
)
from quarters.libraries.missing import missing_from

__version__ = VERSION = "2.6.17" if IS_2 else "3.3.3"
MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT = 1, 2, 4
_DRAWING = {name: value for name, value in vars(drawing).items() if name.startswith("draw_")}
globals().update(_DRAWING)

__all__ = [
    "LBWH", "LRBT", "MOUSE_BUTTON_LEFT", "MOUSE_BUTTON_MIDDLE", "MOUSE_BUTTON_RIGHT", "XYWH",
    "Rect", "Sound", "Sprite", "SpriteList", "SpriteSolidColor", "Text", "Texture", "View",
    "Window", "check_for_collision", "check_for_collision_with_list", "close_window", "color",
    "csscolor", "draw_sprite", "draw_text", "draw_texture_rect", "exit", "finish_render",
    "get_distance_between_sprites", "get_sprites_at_point", "get_window", "key", "load_sound",
    "load_texture", "open_window", "play_sound", "run", "schedule", "schedule_once",
    "set_background_color", "start_render", "stop_sound", "types", "unschedule",
]  # fmt: skip
__all__ += list(_DRAWING)
__getattr__ = missing_from("arcade")
