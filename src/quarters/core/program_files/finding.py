"""Finding a program's files by the names that it uses for them."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import unquote

Name = str | os.PathLike[str]
MANIFEST = "game.toml"
MOST_LEVELS = 3
COPY_PREFIX = "quarters-copy-"  # of the temporary folder that holds a run's copy of its project
COPY_PARENT = f"{COPY_PREFIX}0"  # the folder within that, right above the copy
_AUTHORS_COMPUTER = re.compile(r"[A-Za-z]:/|/(?:Users|home|storage)/")


def fold(name: str) -> str:
    """A name without what differs between systems: letter case, and how accents are stored."""
    return unicodedata.normalize("NFC", name).casefold()


def folders_above(folder: Path) -> Iterator[Path]:
    """Those that may still be the project's, where its author's editor started it from."""
    for parent in () if is_a_copy(folder) else folder.parents[:MOST_LEVELS]:
        if parent == parent.parent or os.path.expanduser("~") in map(str, (parent, folder)):
            return
        yield parent
        folder = parent


def find_file(name: Name, folder: Path) -> Path | None:
    """The file that the name meant on its author's computer. The folder is the program's."""
    return _find(name, folder, os.path.isfile)


def find_folder(name: Name, folder: Path) -> Path | None:
    return _find(name, folder, os.path.isdir)


def place_for(name: Name, folder: Path) -> Path:
    """Where to write a file, so that `find_file` finds it again."""
    path = Path(os.fspath(name).replace("\\", "/"))
    if os.path.isfile(name):
        return Path(name)
    parent = as_stored(Path.cwd() / path.parent)
    if parent and not _has_left(parent, folder):
        return as_stored(parent / path.name) or parent / path.name
    if found := find_file(name, folder):
        return found
    if parent or (parent := find_folder(path.parent, folder)):
        return parent / path.name
    return folder / path.name if _AUTHORS_COMPUTER.match(path.as_posix()) else Path(name)


def _find(name: Name, folder: Path, is_wanted: Callable[[Path], bool]) -> Path | None:
    if is_wanted(Path(name)):
        return Path(name).absolute()
    found = map(as_stored, _readings(os.fspath(name).replace("\\", "/"), folder))
    return next((path for path in found if path and is_wanted(path)), None)


def _readings(name: str, folder: Path) -> Iterator[Path]:
    """From the working folder, the program's folder and those above; then by its last parts."""
    yield Path.cwd() / name
    yield folder / name
    yield from (above / name for above in folders_above(folder))
    whole = Path.cwd() / name
    is_foreign = _AUTHORS_COMPUTER.match(name) and not os.path.isdir(whole.parent)
    if (is_foreign and not Path(name).is_relative_to(folder)) or _has_left(whole, folder):
        parts = os.path.normpath(name).replace("\\", "/").split("/")
        yield from (folder.joinpath(*parts[at:]) for at in range(1, len(parts)))
    elif inner := name.partition(f"/{folder.name}/")[2]:  # the folders above had other names
        yield folder / inner


def is_a_copy(folder: Path) -> bool:
    return folder.parent.name.startswith(COPY_PREFIX)


def root_of_copy(folder: Path) -> Path:
    """The temporary folder that holds a run's copy, a few levels above it."""
    named = [each for each in folder.parents if each.name.startswith(COPY_PREFIX)]
    return next((each for each in named if each.name != COPY_PARENT), named[0])


def _has_left(path: Path, folder: Path) -> bool:
    """Whether the path leads out of a run's copy, which has beside the program what lay above."""
    end = Path(os.path.normpath(path))
    is_near = is_a_copy(folder) and path.is_relative_to(root_of_copy(folder))
    return is_near and not end.is_relative_to(folder)


def as_stored(path: Path) -> Path | None:
    """The path that is there, though its letter case or the form of its accents may differ."""
    if os.path.exists(path):
        return path
    parent = as_stored(path.parent) if path.parent != path else None
    if parent is None or not os.access(parent, os.R_OK) or not parent.is_dir():
        return None
    if path.name == "..":
        return parent.parent
    names = (name for name in sorted(os.listdir(parent)) if fold(name) == fold(path.name))
    return next((parent / name for name in names), None)


def find_within(folder: Path, name: str) -> Path | None:
    """The file of exactly this name, if it lies inside the folder."""
    path = (folder / name).resolve()
    return path if path.is_relative_to(folder.resolve()) and path.is_file() else None


# Where a picture or a sound is looked for when its web address is dead.
ASSET_FOLDERS = ("", "images/", "img/", "pictures/", "assets/", "sounds/")


def namesakes_of(url: str) -> list[str]:
    """The paths at which to look for it. In an address, a + may stand for a space."""
    name = file_name_in(url)
    names = dict.fromkeys((name, name.replace("+", " "))) if name else ()
    return [folder + each for each in names for folder in ASSET_FOLDERS]


def file_name_in(url: str) -> str:
    """Empty unless the address ends in the name of a picture or a sound."""
    name = re.split(r"[/\\]", unquote(re.split("[?#]", url)[0]))[-1]
    is_asset = re.fullmatch(r"(?i)[^.:].*\.(?:png|jpe?g|gif|bmp|webp|wav|ogg|mp3|flac)", name)
    return name if is_asset else ""
