"""What the tests and benchmarks play programs with: a real window, a real browser, or neither."""

import os
import time
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
TUTORIALS = SHARED / "tutorials"
PATIENCE = 60


def eventually(condition, pause=time.sleep, describe=lambda: ""):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    pauses = (0.02 * min(number, 12) for number in count(1))  # looking costs the game time
    while not (value := condition()):
        assert time.monotonic() < deadline, f"It never happened. {describe()}"
        pause(next(pauses))
    return value


def environment(**changes):
    """For a process of Quarters: English, no display, and no way off this machine."""
    dropped = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "LANGUAGE", "LC_ALL")
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in dropped and not name.lower().endswith("_proxy")
    }
    return {**kept, "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy", **changes}
