"""Records a minute of each program on each host, and replays it on all three."""

import random
import re
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import PROGRAMS, heading, require_tutorials, row
from rewind import KEYS, play_until
from watched import exported_site

import quarters
from quarters.recordings.file import load
from rig.browser import InBrowser
from rig.command import quarters as command
from rig.desktop import Desktop, InWindow
from rig.web import Web

SECONDS = 60
HOSTS = ("headless", "window", "page")
# The window as it is, at eight times the pace.
HURRIED = """
from quarters.cli import main
from quarters.hosts.pacing import Pacer
def begin(self, *details, begin=Pacer.__init__):
    begin(self, *details)
    self.speed = 8
Pacer.__init__ = begin
raise SystemExit(main())
"""


class Hosts:
    def __init__(self, stack):
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        self.desktop = stack.enter_context(Desktop())
        self.web = stack.enter_context(Web())
        self.site = stack.enter_context(exported_site())
        self.profile = stack.enter_context(self.site.profile(None))

    def window(self, *words):
        hurried = (sys.executable, "-c", HURRIED)
        options = {"XDG_DATA_HOME": str(self.folder), **self.web.as_proxy}
        return closing(InWindow(self.desktop, *words, command=hurried, **options))

    def record_headless(self, program, file, chance):
        with quarters.start(program, seed=1, record=file) as game:
            while game.time < SECONDS and not game.finished:
                game.key_down(key := chance.choice(KEYS))
                game.wait(0.4)
                game.key_up(key)

    def record_window(self, program, file, chance):
        with self.window(
            "run", program, "--seed", 1, "--seconds", SECONDS, "--record", file
        ) as game:
            while game.process.poll() is None:
                game.key_down(key := chance.choice(KEYS))
                time.sleep(0.05)
                game.key_up(key)

    def record_page(self, program, file, chance):
        with closing(InBrowser(self.site.browser, "run", program, "--browser", "--seed", 1)) as tab:
            tab.until(lambda: tab.frame() > 1)
            tab.page.get_by_label("Speed").select_option("4")
            tab.canvas.focus()
            play_until(tab, SECONDS, chance)
            tab.press("Stop")
            tab.downloaded("Download the recording").save_as(file)

    def replay_headless(self, file):
        return command("replay", file, "--headless").stderr

    def replay_window(self, file):
        with self.window("replay", file) as game:
            game.process.wait()
        return game.messages()

    def replay_page(self, file):
        tab = self.profile.open()
        tab.choose("Open files or a zip", file)
        tab.press("Watch the recording")
        tab.until(lambda: tab.frame() > 1)
        tab.rewind(last := load(file).end.frame)
        tab.until(lambda: tab.state() == "Paused" and tab.frame() == last)
        time.sleep(0.5)
        tab.until(lambda: tab.state() == "Paused")
        with closing(tab.page):
            return tab.messages() + ("" if "parts from" in tab.messages() else "matches")


def verdict(said):
    parted = re.search(r"parts from its recording in (frame \d+: .*)\.", said)
    assert parted or "matches" in said, said
    return parted[1] if parted else "matches"


def main():
    require_tutorials()
    holds = True
    heading("Program", "Recorded", *(f"Replayed: {host}" for host in HOSTS))
    with ExitStack() as stack:
        hosts = Hosts(stack)
        for name, (program, _, _) in PROGRAMS.items():
            for first in HOSTS if not sys.argv[1:] or name in sys.argv else ():
                file = hosts.folder / f"{first}.qrec"
                getattr(hosts, f"record_{first}")(program, file, random.Random(1))
                assert load(file).arrivals, "no key has reached the game"
                verdicts = {host: verdict(getattr(hosts, f"replay_{host}")(file)) for host in HOSTS}
                row(name, first, *verdicts.values())
                holds &= verdicts[first] == "matches"
    return 0 if holds else "A recording parts on the host that made it."


if __name__ == "__main__":
    sys.exit(main())
