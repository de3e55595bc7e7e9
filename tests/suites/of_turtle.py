import sysconfig
from pathlib import Path

from rig.oracles import INSTALLED
from suites.suite import Suite, programs_in

DEMOS = Path(sysconfig.get_path("stdlib")) / "turtledemo"
FREEGAMES = INSTALLED / "freegames"

SUITES = [
    Suite(
        "turtledemo",
        "turtle",
        "CPython's `turtledemo`",
        lambda: programs_in(DEMOS),
        sample=("clock", "colormixer", "nim"),
        page_sample=("yinyang",),
    ),
    Suite(
        "freegames",
        "turtle",
        "The turtle games of `freegames` 2.5.3",
        lambda: programs_in(FREEGAMES / "freegames", holding="from turtle import"),
        sample=("pacman", "memory", "tron"),
        page_sample=("memory",),
        importable=FREEGAMES,
        oracle=FREEGAMES,
    ),
]
