"""Screenshots of programs on the real libraries."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from PIL import Image
from Xlib import X, error

from quarters.project.project import open_project
from rig import environment

SECONDS = 3
LONGEST_START = 20
_LAUNCH = "import runpy, sys; sys.argv.pop(0); runpy.run_path(sys.argv[0], run_name='__main__')"


def screenshot(suite, name, desktop, web):
    """After some seconds without input, or None if the program does not get that far."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as copy:
        path = suite.find()[name]
        if path.is_file():
            project = open_project(path)
            project.write_to(Path(copy))
            path = Path(copy) / project.entry
        variables = {"DISPLAY": desktop.name, "PYTHONPATH": str(suite.oracle or ""), **web.as_proxy}
        process = subprocess.Popen(
            [sys.executable, "-B", "-c", f"{suite.prelude}\n{_LAUNCH}", path.name],
            cwd=path.parent if path.is_file() else copy,
            env=environment(**variables),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # a dialog may be a process of its own
        )
        with process:
            try:
                return _watch(process, desktop)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def _watch(process, desktop):
    deadline = time.monotonic() + LONGEST_START
    while not desktop.visible_window() and process.poll() is None and time.monotonic() < deadline:
        time.sleep(0.1)
    time.sleep(SECONDS * (process.poll() is None))
    with suppress(error.XError):
        if window := desktop.visible_window():
            place = window.get_geometry()
            size = place.width, place.height
            pixels = window.get_image(0, 0, *size, X.ZPixmap, 0xFFFFFFFF).data
            return Image.frombytes("RGB", size, pixels, "raw", "BGRX")
    return None
