"""Resident memory after 100,000 frames beside that after 10,000, in the same run."""

import contextlib
import io
import multiprocessing
import random
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil
from bench import PROGRAMS, heading, require_tutorials, row
from watched import chromiums

import quarters
from rig.browser import InBrowser, chromium
from rig.desktop import Desktop, InWindow

MARKS = (10_000, 100_000)
# The tutorials would take half an hour on a live host. This hurries through the same frames, and
# makes a short-lived surface in each.
HURRIED = f"""
import pygame
screen = pygame.display.set_mode((800, 600))
font, clock = pygame.font.Font(None, 40), pygame.time.Clock()
for frame in range(1, {MARKS[-1]} + 1):
    screen.fill("navy")
    screen.blit(font.render(str(frame), True, "white"), (frame % 700, 300))
    pygame.display.flip()
    clock.tick(4000)
    if frame % 2000 == 0:
        print(frame)
    while frame in {MARKS} and not pygame.event.get(pygame.KEYDOWN):
        clock.tick(20)
"""


def headless(program):
    chance, sizes = random.Random(1), []
    is_ours = isinstance(program, str)  # the tutorial's tank keeps every shot for ever
    with contextlib.redirect_stderr(io.StringIO()), quarters.start(program, seed=1) as game:
        for mark in MARKS:
            while game.frame < mark:
                game.tap(chance.choice(["left", "right", "up", "down", *["space"] * is_ours]))
                game.step(50)
            sizes.append(psutil.Process().memory_info().rss)
    return sizes


def live(game, processes):
    sizes = []
    for mark in MARKS:
        for frame in range(2000, mark + 1, 2000):
            game.until(lambda frame=frame: str(frame) in game.output().split())
        sizes.append(sum(process.memory_info().rss for process in processes()))
        game.tap("space")
    game.close()
    return sizes


def measure():
    for name, (program, _, _) in PROGRAMS.items():
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            yield f"{name}, headless", fresh.submit(headless, program).result()
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop, chromium() as browser:
        (Path(folder) / "main.py").write_text(HURRIED)
        window = InWindow(desktop, "run", folder)
        yield "text, window", live(window, lambda: [psutil.Process(window.process.pid)])
        yield (
            "text, page",
            live(InBrowser(browser, "run", folder, "--browser"), lambda: chromiums("renderer")),
        )


def main():
    require_tutorials()
    holds = True
    heading("Program", *(f"{mark:,} frames" for mark in MARKS), "Ratio")
    for name, (early, late) in measure():
        row(name, f"{early / 1e6:.1f} MB", f"{late / 1e6:.1f} MB", f"{late / early:.2f}")
        holds &= late / early <= 1.1
    return 0 if holds else "Memory grew by more than 10%."


if __name__ == "__main__":
    sys.exit(main())
