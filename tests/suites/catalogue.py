"""All suites: those that the files of_*.py list, and the programs of a programs.tsv."""

import csv
import importlib
from pathlib import Path

from rig import SHARED
from rig.oracles import INSTALLED
from suites.of_simplegui import AS_SIMPLEGUI
from suites.suite import Suite

PUBLIC = [
    suite
    for path in sorted(Path(__file__).parent.glob("of_*.py"))
    for suite in importlib.import_module(f"suites.{path.stem}").SUITES
]
_ORIGINALS = {
    "simplegui": {"oracle": INSTALLED / "simplegui", "prelude": AS_SIMPLEGUI},
    "pygame": {"oracle": INSTALLED / "opengl"},
    "arcade": {"oracle": INSTALLED / "arcade3"},
}


def listed_programs(folder):
    """A suite for each library. The folder holds each repository's checkout as OWNER+NAME."""
    with open(SHARED / "reference" / "programs.tsv", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    found = {}
    for row in rows:
        path = folder / row["repo"].replace("/", "+") / row["entry"]
        found.setdefault(row["api"], {})[f"{row['repo']}: {row['entry']}"] = path
    return [
        Suite(
            f"github-{library}",
            library,
            "Learners' programs from GitHub",
            programs.copy,
            share=0.95,
            **_ORIGINALS.get(library, {}),
        )
        for library, programs in found.items()
    ]
