"""What the benchmarks share: the tests' rig, and the programs to measure."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from rig import TUTORIALS

# Each program, its own frames a second, and a key to hold so that it plays on without a pause.
PROGRAMS = {
    "lander_v1": (TUTORIALS / "lander/lander_v1.py", 80, "down"),
    "lander_v2": (TUTORIALS / "lander/lander_v2.py", 80, "down"),
    "lander_c4f": (TUTORIALS / "lander/lander_c4f.py", 80, "down"),
    "snake": (TUTORIALS / "snake/snake.py", 10, "space"),
    "tank": (TUTORIALS / "tank/tank.py", 60, "left"),
    "tank_shooting": (TUTORIALS / "tank/tank_shooting.py", 60, "left"),
    "spaceship": (TUTORIALS / "spaceship/spaceship.py", 60, "left"),
    "lander (ours)": ("lander", 80, "up"),
    "snake (ours)": ("snake", 10, "space"),
    "tank (ours)": ("tank", 60, "left"),
    "asteroids (ours)": ("asteroids", 60, "left"),
}


def require_tutorials() -> None:
    if not TUTORIALS.is_dir():
        sys.exit("This benchmark plays the programs in ../shared/tutorials, which is not there.")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    print("|" + "---|" * len(cells))
