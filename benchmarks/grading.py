"""How long a class takes to grade on two cores, with both reports."""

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
MOST_FOR_SANDBOX = 2.5  # times as long as with --trusted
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


def seconds_for(size: int, folder: Path, *words: str) -> float:
    right = write_class(folder / "class.zip", size)
    started = time.perf_counter()
    options = ("--workers", 2, "--csv", "a.csv", "--html", "a.html", *words)
    command = Command("check", EXERCISE, "class.zip", *options, cwd=folder)
    command.process.wait()
    seconds = time.perf_counter() - started
    command.close()
    assert f"{right} of {size}" in command.messages(), command.output()
    return seconds


def seconds_in_the_page(folder: Path) -> float:
    """Thirty, of which one hangs, from the drop to the marks."""
    right = write_class(folder / "class.zip", 29)
    with zipfile.ZipFile(folder / "class.zip", "a") as archive:
        archive.writestr("Learner_29_assignsubmission_file/snake.py", "while True: pass")
    with exported_site() as site, site.profile(None) as profile:
        tab = profile.open(f"class/{EXERCISE}")
        tab.page.locator(".classroom").wait_for(timeout=120_000)
        started = time.perf_counter()
        tab.choose("Open files or a zip", folder / "class.zip")
        tab.page.get_by_text(f"Passed every check: {right} of 30").wait_for(timeout=900_000)
        return time.perf_counter() - started


def main() -> bool:
    heading("Submissions", "Time", "Ratio", "Bound")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        seconds_for(2, folder)  # the sandbox's snapshot is made once
        trusted = seconds_for(30, folder, "--trusted")
        row("30 with --trusted", f"{trusted:.1f} s", "", "")
        few = seconds_for(30, folder)
        row("30 in the sandbox", f"{few:.1f} s", f"{few / trusted:.1f}", MOST_FOR_SANDBOX)
        many = seconds_for(300, folder)
        row("300 in the sandbox, against 30", f"{many:.1f} s", f"{many / few:.1f}", 10)
        in_page = seconds_in_the_page(folder)
        row(
            "30 in the page, of which one hangs", f"{in_page:.1f} s", f"{in_page / trusted:.1f}", ""
        )
    return few <= MOST_FOR_SANDBOX * trusted and many <= 10 * few


if __name__ == "__main__":
    sys.exit(not main())
