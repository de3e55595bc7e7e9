"""simplegui under the name of a desktop port."""

from types import ModuleType

from quarters.libraries import simplegui as _simplegui
from quarters.libraries.simplegui.frame import _application

_application.is_a_port = True
__all__ = _simplegui.__all__
globals().update({name: getattr(_simplegui, name) for name in [*__all__, "__getattr__"]})
_load_local_image, _load_local_sound = _simplegui.load_image, _simplegui.load_sound
_joypads = ModuleType("_joypads")
vars(_joypads)["_joypad_nb"] = 0
