"""Plays many programs in one boot of the page's Python."""

import json
import shutil
from pathlib import Path

from quarters.project.project import open_project
from suites import player

DRIVER = """
import json, player
with open("jobs.json") as jobs:
    for name, path, settings in json.load(jobs):
        print(json.dumps([name, player.play(path, **settings).fault]))
"""


def stage(folder: Path, programs, seconds=player.SECONDS):
    """Makes the folder a program that plays each (suite, name)."""
    jobs = []
    for number, (suite, name) in enumerate(programs):
        with suite.installed():
            project = open_project(suite.find()[name])
        project.write_to(folder / f"p{number}")
        settings = {**suite.settings, "seconds": seconds}
        jobs.append((f"{suite.name}/{name}", f"p{number}/{project.entry}", settings))
    shutil.copy(player.__file__, folder)
    (folder / "jobs.json").write_text(json.dumps(jobs))
    (folder / "main.py").write_text(DRIVER)
    return folder


def faults(page, count):
    """By "suite/name", from a page that runs a staged folder."""
    for done in range(1, count + 1):
        page.until(lambda done=done: page.output().count("\n") >= done or _has_failed(page))
        assert not _has_failed(page), page.messages()
    return dict(map(json.loads, page.output().splitlines()))


def _has_failed(page):
    return page.state() == "Ended with an error"
