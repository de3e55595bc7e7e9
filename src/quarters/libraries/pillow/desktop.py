"""The real Pillow, but with our ImageTk, since its own would reach for the real Tk."""

import importlib
from types import ModuleType
from typing import Any

from quarters.libraries.standard import stand_in_for

_real = importlib.import_module("PIL")
_image = importlib.import_module("PIL.Image")
vars(_image).setdefault("ANTIALIAS", _image.LANCZOS)  # many programs are older than Pillow 10


def __load_submodule__(name: str) -> ModuleType:
    if name != "PIL.ImageTk":
        return importlib.import_module(name)
    from quarters.libraries.pillow import ImageTk

    return ImageTk


def _find(name: str) -> Any:
    return __load_submodule__("PIL.ImageTk") if name == "ImageTk" else getattr(_real, name)


stand_in_for(_real, globals())
globals().update(__getattr__=_find, __path__=_real.__path__, __all__=[])
