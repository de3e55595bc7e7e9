"""The names that a program gets, as the editor should suggest them. No program imports this.

Pygame Zero makes many of its attributes up when they are asked for, so they are spelled out here.
"""

from typing import Any

from quarters.libraries.current import import_module

_builtins = vars(import_module("pgzero.builtins"))
_screen: Any = import_module("pgzero.screen")
_text: Any = import_module("pgzero.ptext")
_pygame: Any = import_module("pygame")
globals().update({name: each for name, each in _builtins.items() if name[0] != "_"})


def _described(name: str, *bases: type, **members: object) -> Any:
    return type(name, bases, {"__module__": __name__, **members})


_keys = {key.lower(): False for key in _builtins["keys"].__members__}
keyboard = _described("Keyboard", **_keys)()
images, sounds = _described("Images")(), _described("Sounds")()
Actor = _described("Actor", _builtins["Actor"], _builtins["ZRect"])
_Painter = _described(
    "Painter",
    _screen.SurfacePainter,
    text=staticmethod(_text.draw),
    textbox=staticmethod(_text.drawbox),
)
screen = _described("Screen", _screen.Screen, draw=_Painter(None))(_pygame.Surface((1, 1)))
clock = _described("Clock", _builtins["clock"].Clock)()
_music = [*_builtins["music"].__all__, "play_once", "is_playing"]
music = _described("Music", **{n: staticmethod(getattr(_builtins["music"], n)) for n in _music})()
