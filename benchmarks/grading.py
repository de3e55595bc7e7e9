"""How long a class takes to grade on two cores, with both reports. Sizes may be given as words."""

import sys
import tempfile
import time
import zipfile
from pathlib import Path

from bench import heading, row

from rig.command import Command
from rig.solutions import ANSWERS, Answer

EXERCISE = "snake/wrap-around"
SECONDS_EACH = 1
# Three in seven are right, and one is the untouched game.
KINDS = [*ANSWERS[EXERCISE], ANSWERS[EXERCISE][0], Answer(fails="sides")]


def write_class(path: Path, size: int) -> int:
    """As Moodle exports it. How many are right."""
    answers = [KINDS[number % len(KINDS)] for number in range(size)]
    with zipfile.ZipFile(path, "w") as archive:
        for number, answer in enumerate(answers):
            source = answer.project("snake").files["snake.py"] + f"# {number}\n".encode()
            archive.writestr(f"Learner {number}_{number}_assignsubmission_file/snake.py", source)
    return sum(not answer.fails for answer in answers)


def seconds_for(size: int, workers: int, folder: Path) -> float:
    right = write_class(folder / "class.zip", size)
    started = time.perf_counter()
    options = ("--workers", workers, "--csv", "a.csv", "--html", "a.html")
    command = Command("check", EXERCISE, "class.zip", *options, cwd=folder)
    command.process.wait()
    seconds = time.perf_counter() - started
    command.close()
    assert f"{right} of {size}" in command.messages(), command.output()
    return seconds


def main() -> bool:
    heading("Submissions", "Two workers", "Against one worker", "The HTML report")
    holds = True
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        alone = seconds_for(2 * len(KINDS), 1, folder) / (2 * len(KINDS))
        for size in list(map(int, sys.argv[1:])) or [30, 300]:
            seconds = seconds_for(size, 2, folder)
            megabytes = (folder / "a.html").stat().st_size / 1e6
            row(size, f"{seconds:.1f} s", f"{alone * size / seconds:.1f} ×", f"{megabytes:.1f} MB")
            holds &= seconds < size * SECONDS_EACH
    return holds


if __name__ == "__main__":
    sys.exit(not main())
