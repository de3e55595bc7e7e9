from rig.oracles import INSTALLED
from suites.suite import Suite

EXAMPLES = INSTALLED / "pgzero-source" / "pgzero-1.2.1" / "examples"
OF_ONE_COLOUR = ("clicks", "demo1")  # which the player cannot tell from drawing nothing
# As the pgzrun command starts a file, which also suits one that calls pgzrun.go().
ORIGINALS = {
    "pgzero": {
        "oracle": INSTALLED / "pgzero",
        "prelude": "import os, sys; os.environ.update(SDL_AUDIODRIVER='dummy', SDL_VIDEO_WINDOW_POS='0,0')\n"
        "import pgzero.runner; pgzero.runner.main(); sys.exit()",
    }
}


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
