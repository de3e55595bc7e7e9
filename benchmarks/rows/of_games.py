import contextlib
import io
import sys
import time
from pathlib import Path

from comparison import Row, duration

import quarters

SECONDS = 120
HELD_KEYS = {"lander": "up", "snake": "space", "tank": "left", "asteroids": "left"}


def headless(name):
    def measure(bench):
        """From start to close. Space starts each new round, and a key is held."""
        clock = time.process_time if bench.by_cpu else time.perf_counter
        began = clock()
        with contextlib.redirect_stderr(io.StringIO()), quarters.start(name, seed=1) as game:
            game.step()
            for _ in range(SECONDS // 2):
                game.tap("space")
                game.key_down(HELD_KEYS[name])
                game.wait(2)
        return game.time / (clock() - began)

    return measure


QUARTERS = Path(sys.executable).with_name("quarters")
ROWS = [
    *(
        Row(f"{name}, headless", "real time", "s/s", headless(name), lambda _: 1, at_least=100)
        for name in HELD_KEYS
    ),
    Row(
        "`quarters run snake --headless --frames 1`",
        '`python -c "import pygame"`',
        "ms",
        duration(QUARTERS, "run", "snake", "--headless", "--frames", 1),
        duration(sys.executable, "-c", "import pygame"),
        at_most=2,
    ),
]
