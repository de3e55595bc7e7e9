"""The real libraries, to compare with."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from rig import ROOT, environment

INSTALLED = ROOT / "build" / "oracles"


@cache
def python2():
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv")) / "versions"
    for path in (
        shutil.which("python2.7"),
        shutil.which("python2"),
        *versions.glob("2.7*/bin/python"),
    ):
        if path and subprocess.run([path, "-c", "print 1"], capture_output=True).returncode == 0:
            return path
    return pytest.skip("no Python 2.7 is installed")


def on_the_real_library(folder, *, oracle=None, desktop=None, script="main.py", **variables):
    """What the program prints on plain Python, with one of scripts/check.py's oracles."""
    variables["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    variables.update({"DISPLAY": desktop.name} if desktop else {"SDL_VIDEODRIVER": "dummy"})
    if oracle:
        assert (INSTALLED / oracle).is_dir(), f"{oracle} is missing. scripts/check.py installs it."
        variables["PYTHONPATH"] = str(INSTALLED / oracle)
    result = subprocess.run(
        [sys.executable, "-B", script],
        cwd=folder,
        env=environment(**variables),
        capture_output=True,
        encoding="utf-8",
        timeout=180,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()
