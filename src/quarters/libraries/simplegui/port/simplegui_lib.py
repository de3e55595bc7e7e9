"""All of the port's additions."""

from quarters.libraries.simplegui.port.simplegui_lib_draw import (
    draw_rect,
    draw_text_multi,
    draw_text_side,
)
from quarters.libraries.simplegui.port.simplegui_lib_fps import FPS
from quarters.libraries.simplegui.port.simplegui_lib_keys import Keys
from quarters.libraries.simplegui.port.simplegui_lib_loader import Loader

__all__ = ["FPS", "Keys", "Loader", "draw_rect", "draw_text_multi", "draw_text_side"]
