"""`platform`. Programs choose their way of playing sounds by it, and know of no browser."""

import platform as _platform

from quarters.libraries.standard import stand_in_for


def system() -> str:
    return _platform.system().replace("Emscripten", "Linux")


stand_in_for(_platform, globals())
