"""The large libraries come in zips of their own, which are fetched when a program imports them."""

import importlib
import io
import sys
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType

from quarters.core.parts import PART_OF
from quarters.core.settings import Settings
from quarters.hosts.browser.link import the_link
from quarters.hosts.headless import HeadlessHost
from quarters.loader.project import Project
from quarters.run import Run

PACKAGES = Path(__file__).parents[2]
_installed: set[str] = set()


def install(part: str, packed: bytes) -> None:
    zipfile.ZipFile(io.BytesIO(packed)).extractall(PACKAGES)
    _installed.add(part)
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, FileFinder):
            finder.invalidate_caches()


class _FetchingFinder(FileFinder):
    def find_spec(self, fullname: str, target: ModuleType | None = None) -> ModuleSpec | None:
        part = PART_OF.get(fullname)
        if part and part not in _installed:
            packed = the_link().fetch("site", f"python/{part}.zip")
            if packed is None:
                raise ImportError(f"python/{part}.zip cannot be fetched. Are you offline?")
            install(part, packed)
        return super().find_spec(fullname, target)


for _module in PART_OF:
    _folder = str(PACKAGES.joinpath(*_module.split(".")[:-1]))
    sys.path_importer_cache[_folder] = _FetchingFinder(_folder, (SourceFileLoader, [".py"]))

_REHEARSALS = {
    "python2": "print 1 / 2",
    "turtle": "import turtle\nturtle.Screen()",
    # Each part of arcade loads when it is first named.
    "arcade": "from arcade import Window, Sprite, Text, Sound, check_for_collision, draw_line, run",
    "OpenGL": "import OpenGL.GL, OpenGL.GLU",
}


class _NoViewer:
    def __getattr__(self, name: str) -> object:
        return lambda *details: None


def rehearse(needs: Sequence[str]) -> None:
    """Run a program that only imports, so that its libraries are compiled when they are needed."""
    for module in ("playing", "inspecting"):
        importlib.import_module(f"{__package__}.{module}")
    for need in needs:
        source = _REHEARSALS.get(need, f"import {need}")
        project = Project("main.py", {"main.py": f"import math, random, time\n{source}\n".encode()})
        host = HeadlessHost(_NoViewer(), lambda stream, text: None)  # type: ignore[arg-type]
        with suppress(ImportError):  # the real run reports that
            Run(project, Settings(last_frame=1), host).play()
