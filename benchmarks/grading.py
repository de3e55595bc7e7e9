"""How long a class takes to grade on two cores, with both reports. Sizes may be given as words."""

import sys
import tempfile
import time
import zipfile
from pathlib import Path

from bench import heading, row
from watched import exported_site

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


def seconds_in_the_page(folder: Path) -> float:
    """Thirty, of which one hangs, on a first visit: from the drop to the marks."""
    right = write_class(folder / "class.zip", 29)
    with zipfile.ZipFile(folder / "class.zip", "a") as archive:
        archive.writestr("Learner_29_assignsubmission_file/snake.py", "while True: pass")
    with exported_site() as site, site.profile(None) as profile:
        tab = profile.open("class")
        tab.page.get_by_label("Checks").select_option(EXERCISE)
        started = time.perf_counter()
        tab.choose("Open files or a zip", folder / "class.zip")
        tab.page.get_by_text(f"Passed every check: {right} of 30").wait_for(timeout=900_000)
        return time.perf_counter() - started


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
        seconds = seconds_in_the_page(folder)
        row("30 in the page, of which one hangs", f"{seconds:.1f} s", "", "")
    return holds and seconds < 120


if __name__ == "__main__":
    sys.exit(not main())
