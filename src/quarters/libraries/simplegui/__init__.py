"""CodeSkulptor's simplegui."""

from quarters.libraries.key_codes import KEY_MAP
from quarters.libraries.missing import missing_from
from quarters.libraries.simplegui.canvas import Canvas, create_invisible_canvas
from quarters.libraries.simplegui.controls import Control, TextAreaControl
from quarters.libraries.simplegui.frame import Frame, Timer, create_frame, create_timer
from quarters.libraries.simplegui.media import Image, Sound, create_sound, load_image, load_sound

__all__ = [
    "KEY_MAP", "Canvas", "Control", "Frame", "Image", "Sound", "TextAreaControl", "Timer",
    "create_frame", "create_invisible_canvas", "create_sound", "create_timer", "load_image",
    "load_sound",
]  # fmt: skip
__getattr__ = missing_from("simplegui")
