"""Borrows turtle.py from the Python that runs the build, since no package holds it."""

import shutil
import sysconfig
from pathlib import Path

from buildkit.borrowing import for_python_3_11
from buildkit.places import target


def build() -> None:
    library = Path(sysconfig.get_path("stdlib"))
    if not (library / "turtle.py").is_file():
        raise SystemExit(
            f"Quarters takes turtle.py from Python's standard library, but {library} has none. "
            "Install the package that holds it, such as python3-tkinter, and try again."
        )
    source = for_python_3_11((library / "turtle.py").read_text(encoding="utf-8"))
    target("python/turtle.py").write_text(source, encoding="utf-8")
    for licence in (library / "LICENSE.txt", library.parent / "LICENSE.txt"):
        if licence.is_file():
            shutil.copyfile(licence, target("licenses/cpython.txt"))
