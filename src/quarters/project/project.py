"""A program and the files that belong to it."""

import os
import posixpath
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from quarters.core.disk import no_such_file, unreadable
from quarters.core.messages import InputError, Message
from quarters.core.program_files.finding import MANIFEST, as_stored
from quarters.project.decoding import LARGEST_SOURCE, skim
from quarters.project.earlier_outputs import earlier_outputs
from quarters.project.entries import MAIN_FILES, entry_among
from quarters.project.folders import files_in
from quarters.project.installed import package_for_games
from quarters.project.lexing import imported_by
from quarters.project.tidying import tidy

GAMES = ("lander", "snake", "tank", "asteroids")
PROGRAMS = (*GAMES, "evolution")  # all that come with Quarters
CONTENT_FOLDER = Path(__file__).resolve().parent.parent / "content"
GAMES_FOLDER = CONTENT_FOLDER / "games"
MOST_FILES = 2000
MOST_MEGABYTES = 100
LARGEST_PACKAGE = 2_000_000

Named = tuple[str, Path]  # a file, after its path within the project


@dataclass(frozen=True)
class Project:
    """A program's files in memory, and which of them is run. Every run starts from one."""

    entry: str
    files: Mapping[str, bytes]  # by their path within the project, with / between its parts
    origin: Path | None = None  # the folder that they were read from
    # Where each file lies on this computer. For a zip, that is the zip.
    places: Mapping[str, Path] = field(default_factory=dict, compare=False, repr=False)
    has_empty_listing: bool = field(default=False, compare=False)  # see `Companions`

    @property
    def game(self) -> str | None:
        """Its name, if it is one of the games that come with Quarters."""
        return self.origin.name if self.origin and self.origin.parent == GAMES_FOLDER else None

    @property
    def name(self) -> str:
        """Its file's name, or its folder's where that says more."""
        folder, _, file = self.entry.rpartition("/")
        around = posixpath.basename(folder) or (self.origin.name if self.origin else "")
        return around if around and file in MAIN_FILES else file.removesuffix(".py")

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
            return _of_folder(path.resolve(), encoding, entry)
        if not path.is_file():
            raise no_such_file(program)
        path = path.resolve()
        if path.suffix.lower() == ".zip":
            return _unpacked(path, entry)
    except OSError as error:
        raise unreadable(error.filename or program, error.strerror) from error
    if entry not in (None, path.name):
        raise InputError(
            Message(
                "--entry picks the program in a folder or a zip, and {name} is neither.",
                name=path.name,
            )
        )
    return open_lone_file(path, encoding)


def open_lone_file(
    path: Path, encoding: str | None, withheld: Collection[Path] = (), looks_above: bool = True
) -> Project:
    """No string of the program fetches the `withheld` files, or any in those folders."""
    from quarters.project.lone_file.companions import Companions

    try:
        found = Companions(path, lambda each: _skim(each, encoding), withheld, looks_above)
        places = _within_limits(path.parent, found.files())
        packages = _packages(found.modules, {name.partition("/")[0] for name in places})
        places = _within_limits(path.parent, [*places.items(), *packages])
        files = _read(places) | dict.fromkeys(found.placeholders(), b"")
        return Project(path.name, files, path.parent, places, found.has_empty_listing())
    except OSError as error:
        raise unreadable(error.filename or path, error.strerror) from error


def _of_folder(folder: Path, encoding: str | None, entry: str | None) -> Project:
    places = _within_limits(folder, _named(folder, folder))
    outputs = earlier_outputs(places.values())
    places = {name: path for name, path in places.items() if path not in outputs}
    entry = entry_among(places, folder.name, entry)
    sources = (_skim(path, encoding) for path in places.values() if path.suffix == ".py")
    modules = {name for source in sources for name in imported_by(source)}
    own = {*os.listdir(folder), *os.listdir((folder / entry).parent)}
    places = _within_limits(folder, [*places.items(), *_packages(modules, own)])
    return Project(entry, _with_manifest(_read(places), entry), folder, places)


def _with_manifest(files: dict[str, bytes], entry: str) -> dict[str, bytes]:
    """game.toml is read at the project's top, but it lies beside the program."""
    beside = posixpath.join(posixpath.dirname(entry), MANIFEST)
    return files | {MANIFEST: files[beside]} if beside in files else files


def _unpacked(path: Path, entry: str | None) -> Project:
    from quarters.project.archives import NOTE, open_zip, project_in, read_note

    with open_zip(path) as archive:
        top, entries = project_in(archive, path.name)
        _check_size(path.name, len(entries), sum(each.file_size for each in entries.values()))
        files = {name: archive.read(each) for name, each in entries.items()}
    said = (read_note(files.pop(NOTE, b""), path.name) or {}).get("entry")
    entry = entry or next((name for name in files if name == said), None)
    entry = entry_among(files, posixpath.basename(top) or path.stem, entry, top)
    return Project(entry, _with_manifest(files, entry), places=dict.fromkeys(files, path))


def _packages(modules: set[str], taken: set[str]) -> Iterator[Named]:
    """Small installed packages for games travel with the program, as to the page."""
    for module in sorted(modules):
        path = None if {module, f"{module}.py"} & taken else package_for_games(module)
        files = list(_named(path, path.parent)) if path else []
        if sum(file.stat().st_size for _, file in files) <= LARGEST_PACKAGE:
            yield from files


def _skim(path: Path, encoding: str | None) -> str:
    with path.open("rb") as file:
        return tidy(skim(file.read(LARGEST_SOURCE + 1), encoding))


def _named(path: Path, root: Path) -> Iterator[Named]:
    return ((file.relative_to(root).as_posix(), file) for file in files_in(path, root))


def _within_limits(folder: Path, paths: Iterable[Named]) -> dict[str, Path]:
    places: dict[str, Path] = {}
    size = 0
    for name, path in paths:
        size += path.stat().st_size
        _check_size(folder.name, len(places) + 1, size)
        places[name] = path
    return places


def _read(places: Mapping[str, Path]) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in places.items()}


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
