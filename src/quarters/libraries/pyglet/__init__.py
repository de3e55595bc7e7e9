"""The parts of pyglet that arcade's programs use. Its own windows are not among them."""

from typing import Any

from quarters.libraries.borrowed import children_of, submodule
from quarters.libraries.current import arcade


class _Options(dict[str, Any]):
    """They are about drivers and debugging, and change nothing here."""

    __getattr__, __setattr__ = dict.get, dict.__setitem__


version = __version__ = "2.0.dev23" if arcade == 2 else "2.1.19"
compat_platform = "linux"  # on every host, so that a run is the same on each
options = _Options()
__submodule__ = submodule
__getattr__ = children_of("pyglet")
