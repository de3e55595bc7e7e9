"""`cmu_cs3_graphics`, which once had `runApp`. It leaves Python's `round` and `random` alone.

It has no screens, because programs for it bring their own.
"""

from quarters.libraries.cmu_graphics.originals import front
from quarters.libraries.current import import_module

__all__ = [
    *(f"draw{shape.__name__}" for shape in front.SHAPES),
    *(f"{shape.__name__}Shape" for shape in front.SHAPES),
    *("CMUImage", "MvcException", "Sound", "gradient", "rgb", "runApp"),
]
_names = {**vars(front), **vars(import_module("cmu_graphics"))}
globals().update({name: _names[name] for name in __all__})
