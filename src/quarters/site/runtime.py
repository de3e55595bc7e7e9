"""The files that every site has: the page, Python, and what programs may fetch."""

import importlib.util
import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path

from quarters.core.built import BUILT, BUNDLED
from quarters.core.messages import LANGUAGES

Contents = dict[str, Callable[[], bytes]]

# The parts of the package that the page's Python never imports.
_DESKTOP_ONLY = (
    "cli/", "course/", "site/", "games/", "lessons/", "locale/", "hosts/painter/", "hosts/window/",
    "_built/bundled/", "_built/site/", "_built/licenses/",
)  # fmt: skip


def runtime() -> Contents:
    return {
        **folder_as("", BUILT / "site"),
        **folder_as("bundled/", BUNDLED),
        **folder_as("licenses/", BUILT / "licenses"),
        **{
            f"messages/{language}.json": (BUILT / "tables" / f"messages.{language}.json").read_bytes
            for language in LANGUAGES[1:]
        },
        "python/quarters.zip": partial(_zip_of, "quarters", "tinytag"),
        "python/fissix.zip": partial(_zip_of, "fissix", "appdirs"),
    }


def folder_as(prefix: str, folder: Path) -> Contents:
    return {prefix + name: path.read_bytes for name, path in _files_in(folder)}


def _files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(folder).as_posix(), path


def _files_of(package: str) -> Iterable[tuple[str, Path]]:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin
    origin = Path(spec.origin)
    if spec.submodule_search_locations is None:
        return [(origin.name, origin)]
    unwanted = _DESKTOP_ONLY if package == "quarters" else ("tests/", "fixes/")
    files = _files_in(origin.parent)
    return [(f"{package}/{name}", path) for name, path in files if not name.startswith(unwanted)]


@cache
def _zip_of(*packages: str) -> bytes:
    """Without dates, so that the same files give the same bytes, and a browser keeps its copy."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for package in packages:
            for name, path in _files_of(package):
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()
