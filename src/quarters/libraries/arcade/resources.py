"""arcade.resources: names such as ":resources:images/items/star.png", and a program's own."""

import errno
import os
import re
from pathlib import Path
from typing import Any

from quarters.core.built import BUNDLED, table
from quarters.core.program_files.finding import find_file
from quarters.libraries.assets import Name
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pyglet.font import allow_kenney

RESOURCE_PATH = RESOURCE_DIR = ASSET_PATH = SYSTEM_PATH = BUNDLED / "arcade"
handles = {name: [RESOURCE_PATH] for name in ("resources", "assets", "system")}

_HANDLE = re.compile(r":([^:]+):[/\\]*(.*)")
_TILESET = re.compile(r'"(?:source|template)"\s*:\s*"([^"]+)"')


def add_resource_handle(handle: str, path: Name) -> None:
    if not os.path.isdir(path):
        raise FileNotFoundError(errno.ENOENT, "No such folder", os.fspath(path))
    handles.setdefault(handle, []).append(Path(path).absolute())


def get_resource_handle_paths(handle: str) -> list[Path]:
    if handle not in handles:
        raise KeyError(f"There is no resource handle :{handle}:. add_resource_handle makes one.")
    return handles[handle]


def locate(name: Name) -> Name:
    """The name as `read_asset` takes it."""
    text = os.fspath(name).strip()
    if named := _HANDLE.fullmatch(text):
        folders = reversed(get_resource_handle_paths(named[1]))
        own = (find_file(each / named[2], each) for each in folders if each != RESOURCE_PATH)
        path = next(filter(None, own), None)
        return path or (f":resources:{named[2]}" if RESOURCE_PATH in handles[named[1]] else text)
    if text.startswith(str(RESOURCE_PATH)):
        return ":resources:" + Path(os.path.relpath(text, RESOURCE_PATH)).as_posix()
    return text


def resolve(path: Name) -> Path:
    name = locate(path)
    if isinstance(name, str) and name.startswith(":resources:"):
        found = _on_disk(name.removeprefix(":resources:").replace("\\", "/"))
    else:
        found = find_file(name, session.folder)
    if found is None and os.path.isdir(path):
        found = Path(path)
    if found is None:
        raise FileNotFoundError(errno.ENOENT, "No such file", os.fspath(path))
    return Path(os.path.abspath(found))


resolve_resource_path = resolve


def exists(path: Name) -> bool:
    try:
        return bool(resolve(path))
    except FileNotFoundError:
        return False


def _on_disk(name: str) -> Path | None:
    """The page has a resource only once it has asked for it."""
    path = Path(os.path.normpath(RESOURCE_PATH / name))
    if not path.is_relative_to(RESOURCE_PATH):
        return None
    if not path.exists():
        data = session.ask("bundled", path.relative_to(BUNDLED).as_posix())
        if data is None:
            return None
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        if path.suffix == ".json":  # pytiled-parser opens a map's tilesets by itself
            for tileset in _TILESET.findall(data.decode()):
                _on_disk(str(path.parent / tileset.replace("\\/", "/")))
    return path


def load_kenney_fonts() -> None:
    allow_kenney()


def load_liberation_fonts() -> None:
    """They are the fonts that Quarters always has."""


def __getattr__(name: str) -> Any:
    """arcade 2 has a constant for each resource."""
    return table("arcade.resources").get(name) or missing_from("arcade.resources")(name)
