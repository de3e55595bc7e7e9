from rig.oracles import INSTALLED
from suites.suite import Suite

EXAMPLES = INSTALLED / "pgzero-source" / "pgzero-1.2.1" / "examples"
OF_ONE_COLOUR = ("clicks", "demo1")  # which the player cannot tell from drawing nothing
# As the pgzrun command starts a file. Its window starts small, and must not grow off the screen.
_COMMAND = """
import os, sys
os.environ.update(SDL_AUDIODRIVER="dummy", SDL_VIDEO_WINDOW_POS="0,0")
import pgzero.runner
sys.exit(pgzero.runner.main())
"""
ORIGINALS = {"pgzero": {"oracle": INSTALLED / "pgzero", "prelude": _COMMAND}}


def _examples():
    assert EXAMPLES.is_dir(), f"{EXAMPLES} is missing. scripts/check.py installs it."
    return {
        path.relative_to(EXAMPLES).with_suffix("").as_posix(): path
        for path in sorted(EXAMPLES.glob("*/*.py"))
        if path.stem == "main" or not path.with_name("main.py").exists()
        if path.stem not in OF_ONE_COLOUR
    }


SUITES = [
    Suite(
        "pgzero",
        "pgzero",
        "The examples of Pygame Zero 1.2.1 that show more than one colour",
        _examples,
        sample=("flappybird/flappybird", "basic/ptext"),
        page_sample=("basic/tones",),
        **ORIGINALS["pgzero"],
    )
]
