"""Each program's pace in a window and in the page, and its headless speed beside real time."""

import contextlib
import io
import statistics
import sys
import time
from tempfile import TemporaryDirectory

from bench import PROGRAMS, heading, require_tutorials, row
from watched import WATCHED_PAGE

import quarters
from rig.browser import InBrowser, chromium
from rig.desktop import Desktop, InWindow
from rig.web import Web

SECONDS = 5
# The quarters command, noting when each frame is painted, and which frame that is.
WATCHED_WINDOW = """
import sys, time
from quarters.cli import main
from quarters.hosts.window.display import Display
from quarters.hosts.window.host import WindowHost

def frame_ended(self, number, now, idle):
    Display.frame = number

def show(self, *details, show=Display.show):
    show(self, *details)
    print("painted", time.perf_counter(), self.frame, file=sys.__stderr__, flush=True)

WindowHost.frame_ended, Display.show, Display.frame = frame_ended, show, 0
main()
"""


def pace(game, key, painted):
    """Frames a second, and the share of them that were painted."""
    game.until(painted)
    game.tap("space")
    game.key_down(key)
    time.sleep(1)
    skipped = len(painted())
    time.sleep(SECONDS)
    (start, first), *between, (end, last) = painted()[skipped:]
    game.close()
    return (last - first) / (end - start), min(1, (len(between) + 1) / (last - first))


def in_window(desktop, web, home, program, key):
    command = (sys.executable, "-c", WATCHED_WINDOW)
    game = InWindow(desktop, "run", program, command=command, XDG_DATA_HOME=home, **web.as_proxy)

    def painted():
        lines = (line.split() for line in game.messages().splitlines())
        return [tuple(map(float, words[1:])) for words in lines if words[0] == "painted"]

    return pace(game, key, painted)


def in_page(browser, program, key):
    game = InBrowser(browser, "run", program, "--browser", script=WATCHED_PAGE)
    return pace(game, key, lambda: game.page.evaluate("painted"))


def headless(program, key):
    """Game time over real time, from start to close."""
    started = time.perf_counter()
    with contextlib.redirect_stderr(io.StringIO()), quarters.start(program, seed=1) as game:
        game.step()
        game.tap("space")
        game.key_down(key)
        game.wait(120)
    return game.time / (time.perf_counter() - started)


def main():
    require_tutorials()
    holds = True
    heading("Program", "Own pace", "Window", "Page", "Headless")
    with Desktop() as desktop, chromium() as browser, Web() as web, TemporaryDirectory() as home:
        for name, (program, own, key) in PROGRAMS.items():
            paces = [in_window(desktop, web, home, program, key), in_page(browser, program, key)]
            cells = [f"{rate:.1f} ({share:.0%} painted)" for rate, share in paces]
            if "ours" in name:  # peers.py has these headless
                row(name, own, *cells, "above")
            else:
                speed = statistics.median(headless(program, key) for _ in range(3))
                row(name, own, *cells, f"{speed:.0f} × real time")
                holds &= speed >= 50
            holds &= all(abs(rate / own - 1) <= 0.05 for rate, _ in paces)
    return 0 if holds else "A pace is more than 5% off, or a headless run is under 50 × real time."


sys.exit(main())
