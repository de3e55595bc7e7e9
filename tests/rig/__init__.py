"""What the tests and benchmarks play programs with: a real window, a real browser, or neither."""

import os
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
TUTORIALS = SHARED / "tutorials"
PATIENCE = 60


def eventually(condition, pause=time.sleep, describe=lambda: ""):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"It never happened. {describe()}"
        pause(0.02)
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
