"""Borrows numpy's own wheel for our Pyodide, without what only its developers need."""

import re
import subprocess
import sys
import zipfile

from buildkit.places import WORK, target

WANTED = "numpy==2.6.0"
PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
_NEEDLESS = re.compile(r"/(?:tests|f2py|_pyinstaller|include|_examples)/|\.(?:pyi|pxd|a)$|_tests\.")


def build() -> None:
    folder = WORK / WANTED.replace("==", "-")
    if not any(folder.glob("*.whl")):
        fetch = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *PLATFORM]
        subprocess.run([*fetch, "--only-binary", ":all:", "--dest", folder, WANTED], check=True)
    with (
        zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel,
        zipfile.ZipFile(target("wheels/numpy.whl"), "w") as kept,
    ):
        for name in wheel.namelist():  # its licences are among them
            if not _NEEDLESS.search(name):
                kept.writestr(zipfile.ZipInfo(name), wheel.read(name), zipfile.ZIP_DEFLATED)
