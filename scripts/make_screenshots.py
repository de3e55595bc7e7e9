"""Takes the screenshots that the manual shows. Run it with .venv's Python."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from rig.browser import chromium  # noqa: E402
from rig.command import Command  # noqa: E402
from rig.solutions import WRAP  # noqa: E402
from rig.workshop import Profile  # noqa: E402

PICTURES = ROOT / "docs" / "pictures"


def workshop(profile: Profile) -> None:
    tab = profile.open("edit/snake")
    tab.press("Run")
    tab.until(lambda: tab.frame() > 2)
    tab.page.keyboard.press("ArrowUp")
    tab.until(lambda: tab.frame() > 12)
    tab.press("Pause")
    tab.press("Watch")
    tab.until(tab.watched)
    tab.page.screenshot(path=PICTURES / "workshop.png")


def marks(profile: Profile) -> None:
    right = WRAP.project("snake").files["snake.py"]
    untouched = (ROOT / "src/quarters/content/games/snake/snake.py").read_bytes()
    answers = {"Pupil A": right, "Pupil B": untouched, "Pupil C": right}
    tab = profile.open("class/snake/wrap-around")
    tab.page.locator(".classroom").wait_for(timeout=120_000)
    with tempfile.TemporaryDirectory() as folder:
        for name, source in answers.items():
            Path(folder, f"{name}.py").write_bytes(source)
        tab.drop(*Path(folder).iterdir())
        tab.page.get_by_role("button", name="Download the marks (CSV)").wait_for(timeout=120_000)
    tab.page.screenshot(path=PICTURES / "class.png")


with chromium() as browser, closing(Command("serve", "--no-open", "--port", 0)) as server:
    for take in (workshop, marks):
        with closing(
            Profile(browser, server.url(), viewport={"width": 1200, "height": 680})
        ) as one:
            take(one)
