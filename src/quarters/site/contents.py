"""Every file of the site, by its path. Nothing else can be served."""

import base64
import importlib.util
import io
import json
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path

from quarters.core.built import BUILT, BUNDLED
from quarters.core.messages import LANGUAGES
from quarters.loader.manifest import read_manifest
from quarters.loader.project import GAMES, GAMES_FOLDER, Project, open_project

Contents = dict[str, Callable[[], bytes]]

# The parts of the package that the page's Python never imports.
_DESKTOP_ONLY = (
    "cli/", "course/", "site/", "games/", "locale/", "hosts/painter/", "hosts/window/",
    "_built/bundled/", "_built/site/", "_built/licenses/",
)  # fmt: skip


def contents(configuration: Callable[[], Mapping[str, object]]) -> Contents:
    files = {
        **{name: path.read_bytes for name, path in _files_in(BUILT / "site")},
        **{f"bundled/{name}": path.read_bytes for name, path in _files_in(BUNDLED)},
        **{f"licenses/{name}": path.read_bytes for name, path in _files_in(BUILT / "licenses")},
        **{
            f"messages/{language}.json": (BUILT / "tables" / f"messages.{language}.json").read_bytes
            for language in LANGUAGES[1:]
        },
    }
    return {
        **files,
        **{f"games/{name}.json": partial(_game, name) for name in GAMES},
        **{f"games/{name}": path.read_bytes for name, path in _files_in(GAMES_FOLDER / "pictures")},
        "python/quarters.zip": partial(_zip_of, "quarters", "tinytag"),
        "python/fissix.zip": partial(_zip_of, "fissix", "appdirs"),
        "config.json": lambda: json.dumps(configuration()).encode(),
    }


def describe(project: Project, settings: Mapping[str, object]) -> dict[str, object]:
    """A run as the page takes it."""
    files = {name: base64.b64encode(data).decode() for name, data in project.files.items()}
    return {
        "entry": project.entry,
        "files": files,
        "settings": settings,
        "touch": read_manifest(project.files).touch,
        "game": project.game,
    }


def _game(name: str) -> bytes:
    return json.dumps(describe(open_project(GAMES_FOLDER / name), {})).encode()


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
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for package in packages:
            for name, path in _files_of(package):
                archive.writestr(name, path.read_bytes())
    return packed.getvalue()
