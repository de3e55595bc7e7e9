"""How time and memory grow from a usual size to ten times that. Linux only."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

PYGAME = "import pygame\npygame.init()\nscreen = pygame.display.set_mode((99, 99))\n"
FUNCTION = "def f{0}(x):\n    if x > {0}:\n        return 'a' + str(x / 2)\n    return [x]\n\n"


def source(lines: int) -> str:
    return "".join(map(FUNCTION.format, range(lines // 5))) + "print(1)\n"


# Each with its usual size, and the program for a size.
KINDS = {
    "lines of source": (2000, source),
    "lines of Python 2": (2000, lambda n: source(n) + "print 1"),
    "lines before a mistake": (2000, lambda n: source(n) + "print(“a”)"),
    "commands in a frame": (
        100_000,
        lambda n: PYGAME + f"for i in range({n}): screen.fill('red', (1, 1, 5, 5))",
    ),
    "pixels of a surface": (
        2_000_000,
        lambda n: PYGAME + f"pygame.Surface((8000, {n // 8000})).get_at((0, 0))",
    ),
    "lines of output": (10_000, lambda n: f"for i in range({n}): print(i)"),
    "recorded frames": (3600, lambda n: PYGAME + f"for i in range({n}): pygame.display.flip()"),
}


def cost(program: str) -> tuple[float, float]:
    """Seconds of CPU time and MB at the peak, the least of two runs."""
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.py").write_text(program, encoding="utf-8")
        words = ["run", "main.py", "--headless", "--timeout", "600", "--record", "a.qrec"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        for _ in range(2):
            process = subprocess.Popen(
                [sys.executable, "-m", "quarters", *words], cwd=folder, **quiet
            )
            _, process.returncode, used = os.wait4(process.pid, 0)
            costs.append((used.ru_utime + used.ru_stime, used.ru_maxrss / 1000))
    return min(costs)


def main() -> None:
    print("| What | Usual size | At that size | At ten times that |\n|---|---|---|---|")
    for name, (size, program) in KINDS.items():
        cells = ["{:.1f} s, {:.0f} MB".format(*cost(program(n))) for n in (size, 10 * size)]
        print(f"| {name} | {size:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
