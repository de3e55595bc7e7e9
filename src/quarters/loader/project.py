"""A program and the files that belong to it."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path, PurePosixPath

from quarters.core.disk import no_such_file, unreadable
from quarters.core.files import MANIFEST, as_stored, folders_above
from quarters.core.messages import InputError, Message
from quarters.loader.decoding import LARGEST_SOURCE, skim
from quarters.loader.installed import STOOD_IN_FOR, is_installed, package_for_games
from quarters.loader.lexing import imported_by
from quarters.loader.mentions import Mentions, is_data
from quarters.loader.tidying import tidy

GAMES = ("lander", "snake", "tank", "asteroids")
PROGRAMS = (*GAMES, "evolution")  # all that come with Quarters
GAMES_FOLDER = Path(__file__).resolve().parent.parent / "games"
MOST_FILES = 2000
MOST_MEGABYTES = 100
LARGEST_PACKAGE = 2_000_000
LONGEST_NAME = 255  # bytes
MAIN_FILES = ("main.py", "__main__.py")
_NOT_THE_PROGRAMS = {"__pycache__", "__MACOSX", "node_modules"}

Named = tuple[str, Path]  # a file, after its path within the project


@dataclass(frozen=True)
class Project:
    entry: str
    files: Mapping[str, bytes]  # by their path within the project, with / between its parts
    origin: Path | None = None  # the folder that they were read from

    @property
    def game(self) -> str | None:
        """Its name, if it is one of the games that come with Quarters."""
        return self.origin.name if self.origin and self.origin.parent == GAMES_FOLDER else None

    @property
    def name(self) -> str:
        """Its file's name, or its folder's where that says more."""
        is_main = self.entry in MAIN_FILES
        return self.origin.name if self.origin and is_main else self.entry.removesuffix(".py")

    def write_to(self, folder: Path) -> None:
        for name, data in self.files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


def open_project(
    program: "str | os.PathLike[str]", encoding: str | None = None, entry: str | None = None
) -> Project:
    """A folder is taken whole. A lone file may sit among thousands, and takes what it mentions."""
    path = Path(program)
    if program in PROGRAMS and not (path.is_dir() and any(path.glob("*.py"))):
        path = GAMES_FOLDER / path
    try:
        path = as_stored(path) or path
        if path.is_dir():
            folder = path.resolve()
            entry = entry or _entry_of(folder.name, [p.name for p in children_of(folder, folder)])
            return Project(entry, _read(folder, _whole(folder)), folder)
        if not path.is_file():
            raise no_such_file(program)
        path = path.resolve()
        if path.suffix.lower() == ".zip":
            return _unpacked(path)
        return Project(path.name, _read(path.parent, _companions(path, encoding)), path.parent)
    except OSError as error:
        raise unreadable(error.filename or program, error.strerror) from error


def _unpacked(path: Path) -> Project:
    from quarters.loader.archives import NOTE, open_zip, read_note

    with open_zip(path) as archive:
        entries = {PurePosixPath(each.filename): each for each in archive.infolist()}
        notes = [archive.open(each).read(10_000) for at, each in entries.items() if at.name == NOTE]
        entries = {at: each for at, each in entries.items() if _is_wanted(at, each.is_dir())}
        _check_size(path.name, len(entries), sum(each.file_size for each in entries.values()))
        if not {folder for at in entries for folder in at.parents}.isdisjoint(entries):
            raise InputError(Message("{name} is damaged, or is not a zip file.", name=path.name))
        top = PurePosixPath(posixpath.commonpath([str(at.parent) for at in entries] or [""]))
        files = {str(at.relative_to(top)): archive.read(each) for at, each in entries.items()}
    said = [(read_note(note, path.name) or {}).get("entry") for note in notes]
    noted = [name for name in files if name in said]
    beside = [name for name in files if "/" not in name]
    return Project(noted[0] if noted else _entry_of(top.name or path.stem, beside), files)


def _is_wanted(path: PurePosixPath, is_folder: bool) -> bool:
    if ".." in path.parts or re.match(r"/|\w:", str(path)):
        raise InputError(Message("The path {path} leads out of the project.", path=path))
    if "\0" in str(path) or any(len(part.encode()) > LONGEST_NAME for part in path.parts):
        raise InputError(Message("“{path}” cannot be the name of a file.", path=path))
    is_clutter = any(part[0] == "." or part in _NOT_THE_PROGRAMS for part in path.parts)
    return bool(path.parts) and not (is_folder or is_clutter)


def _entry_of(folder: str, names: list[str]) -> str:
    programs = [name for name in names if name.lower().endswith(".py")]
    for name in (*MAIN_FILES, f"{folder}.py"):
        if name in programs:
            return name
    if len(programs) == 1:
        return programs[0]
    if not programs:
        raise InputError(Message("The folder {name} holds no Python file.", name=folder))
    raise InputError(
        Message(
            "The folder {name} has no main.py. Name the file to run: {files}",
            name=folder,
            files=", ".join(programs),
        )
    )


def children_of(folder: Path, root: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if _belongs(path, root)]


def _belongs(path: Path, root: Path) -> bool:
    """Hidden files, tools' folders and links that lead out of the root do not."""
    return (
        not path.name.startswith(".")
        and path.name not in _NOT_THE_PROGRAMS
        and not (path.is_symlink() and (path.is_dir() or not path.resolve().is_relative_to(root)))
        and not os.path.exists(path / "pyvenv.cfg")
    )


def _walk(path: Path, root: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.is_dir():
        for child in children_of(path, root):
            yield from _walk(child, root)


def _companions(entry: Path, encoding: str | None) -> Iterator[Named]:
    """What the program takes from a folder above its own comes to lie beside it."""
    folder = entry.parent
    candidates = {path.name: path for path in children_of(folder, folder) if path != entry}
    mentions = Mentions(folder.name)
    taken = {entry.name}
    unread = [entry]
    yield entry.name, entry
    while unread:
        source = unread.pop()
        if source == entry or source.suffix == ".py":
            mentions.read(_skim(source, encoding))
        elif not mentions.read_data(source) and unread:
            continue
        near = (
            path for path in candidates.values() if mentions.cover(path) or path.name == MANIFEST
        )
        for candidate in chain(near, () if unread else _from_above(folder, mentions, taken)):
            if candidate.name not in taken:
                taken.add(candidate.name)
                for name, path in _named(candidate, candidate.parent):
                    yield name, path
                    if mentions.imports(candidate) if path.suffix == ".py" else is_data(path):
                        unread.append(path)
    yield from _packages(mentions.modules, taken)


def _from_above(folder: Path, mentions: Mentions, taken: set[str]) -> Iterator[Path]:
    """Up there a mere word is no evidence: it takes a path, a file's full name or an import."""
    for above in folders_above(folder):
        for path in sorted(above.iterdir()) if os.access(above, os.R_OK) else ():
            if path.name in taken or not mentions.cover(path) or not _belongs(path, above):
                continue
            if mentions.imports(path):
                is_there = path.stem in STOOD_IN_FOR or is_installed(path.stem)
                is_wanted = f"{path.stem}.py" not in taken and not is_there
            elif path.is_dir():
                inside = islice(_walk(path, above), MOST_FILES)
                is_wanted = mentions.name_as_folder(path) or (
                    not folder.is_relative_to(path)
                    and any(
                        each.suffix not in ("", ".py") and mentions.cover(each) for each in inside
                    )
                )
            else:
                is_wanted = path.suffix not in ("", ".py")
            if is_wanted:
                yield path


def _packages(modules: set[str], taken: set[str]) -> Iterator[Named]:
    """Small installed packages for games travel with the program, as to the page."""
    for module in sorted(modules):
        path = None if {module, f"{module}.py"} & taken else package_for_games(module)
        files = list(_named(path, path.parent)) if path else []
        if sum(file.stat().st_size for _, file in files) <= LARGEST_PACKAGE:
            yield from files


def _whole(folder: Path) -> Iterator[Named]:
    modules: set[str] = set()
    for name, path in _named(folder, folder):
        yield name, path
        if path.suffix == ".py":
            modules |= imported_by(_skim(path))
    yield from _packages(modules, set(os.listdir(folder)))


def _skim(path: Path, encoding: str | None = None) -> str:
    with path.open("rb") as file:
        return tidy(skim(file.read(LARGEST_SOURCE + 1), encoding))


def _named(path: Path, root: Path) -> Iterator[Named]:
    return ((file.relative_to(root).as_posix(), file) for file in _walk(path, root))


def _read(folder: Path, paths: Iterator[Named]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    size = 0
    for name, path in paths:
        size += path.stat().st_size
        _check_size(folder.name, len(files) + 1, size)
        files[name] = path.read_bytes()
    return files


def _check_size(name: str, files: int, size: int) -> None:
    if files > MOST_FILES or size > MOST_MEGABYTES * 1_000_000:
        raise InputError(
            Message(
                "{name} holds more than {files} files or {megabytes} MB for this program. "
                "Move the program and what it needs into a folder of their own.",
                name=name,
                files=MOST_FILES,
                megabytes=MOST_MEGABYTES,
            )
        )
