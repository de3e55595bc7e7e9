"""The libraries that programs import, and stand-ins for parts of the standard library.

The loader runs these modules anew for every run, so module-level state belongs to one run. They
reach that run through `current`. Each library is a folder with a library.toml.
"""

import sys

from quarters.core.library_table import DECLARED
from quarters.core.messages import Message

# The name that a program imports -> the module within this package.
COVERED: dict[str, str] = {}
PYTHON_2: dict[str, str] = {}
for _library in DECLARED.values():
    COVERED.update(_library.imports)
    PYTHON_2.update(_library.python2_imports)
    if sys.platform == "emscripten":
        COVERED.update(_library.browser_imports)
COPIED = {name for library in DECLARED.values() for name in library.copies}
*_OTHERS, _LAST = (library.name for library in DECLARED.values() if library.is_offered)


def needs_own_window(name: str) -> Message:
    return Message(
        "Quarters cannot run {name}, which needs a window of its own. Run this program with "
        "plain Python, or write it with {others} or {last}.",
        name=name,
        others=", ".join(_OTHERS),
        last=_LAST,
    )


# These would open windows of their own, outside the run's time, input and picture.
OUT_OF_REACH = {
    name: needs_own_window(name)
    for name in ("glfw", "kivy", "moderngl", "panda3d", "direct", "pyxel", "ursina", "vpython")
}
OUT_OF_REACH["simplemap"] = Message(
    "Quarters cannot run simplemap, which needs Google Maps. Draw a picture of a map instead."
)
