"""Finds what Quarters has written into a program's folder, which is no part of the program."""

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from quarters.core.outputs import START
from quarters.core.own_files import is_recording, is_report, is_table
from quarters.project.file_kinds import ASSETS


def is_named(path: Path, sources: Iterable[bytes]) -> bool:
    named = rb"""["'/\\]%s["']""" % re.escape(os.fsencode(path.name))
    return any(re.search(named, source) for source in sources)


def earlier_outputs(paths: Collection[Path]) -> set[Path]:
    """The recordings, tables and reports that no source names."""
    found = [path for path in paths if path.suffix not in (".py", *ASSETS) and _is_output(path)]
    sources = [path.read_bytes() for path in paths if path.suffix == ".py"] if found else []
    return {path for path in found if not is_named(path, sources)}


def _is_output(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(START)
    return is_recording(start) or is_report(start) or is_table(start)
