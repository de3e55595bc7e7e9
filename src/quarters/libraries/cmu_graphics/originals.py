"""The borrowed modules, once they have run."""

from typing import Any

from quarters.libraries.current import import_module

# What programs see: `app`, and shapes that each wrap one of `logic`'s as their `_shape`.
front: Any = import_module("cmu_graphics.cmu_graphics")
logic: Any = import_module("cmu_graphics.shape_logic")
app: Any = front.app._app
