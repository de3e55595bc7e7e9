"""A program and the files that belong to it."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from quarters.core.messages import InputError, Message
from quarters.loader.decoding import decode
from quarters.loader.manifest import FILE_NAME as MANIFEST
from quarters.loader.mentions import Mentions

GAMES = ("lander", "snake", "tank", "asteroids")
GAMES_FOLDER = Path(__file__).resolve().parent.parent / "games"
MOST_FILES = 2000
MOST_MEGABYTES = 100
_NOT_THE_PROGRAMS = {"__pycache__", "__MACOSX", "node_modules"}


@dataclass(frozen=True)
class Project:
    entry: str
    files: Mapping[str, bytes]  # by their path within the project, with / between its parts
    origin: Path | None = None  # the folder that they were read from

    @property
    def game(self) -> str | None:
        """Its name, if it is one of the games that come with Quarters."""
        return self.origin.name if self.origin and self.origin.parent == GAMES_FOLDER else None

    def write_to(self, folder: Path) -> None:
        for name, data in self.files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


def open_project(program: "str | os.PathLike[str]", encoding: str | None = None) -> Project:
    """A folder is taken whole. A lone file may sit among thousands, and takes what it mentions."""
    path = Path(program)
    if program in GAMES and not (path.is_dir() and any(path.glob("*.py"))):
        path = GAMES_FOLDER / path
    try:
        if path.is_dir():
            folder = path.resolve()
            return Project(_entry_of(folder), _read(folder, _walk(folder, folder)), folder)
        if not path.is_file():
            raise InputError(Message('There is no file or folder named "{name}".', name=program))
        path = path.resolve()
        return Project(path.name, _read(path.parent, _companions(path, encoding)), path.parent)
    except OSError as error:
        raise InputError(
            Message(
                "{name} cannot be read: {reason}",
                name=error.filename or program,
                reason=error.strerror,
            )
        ) from error


def _entry_of(folder: Path) -> str:
    programs = [path.name for path in _children(folder, folder) if path.suffix == ".py"]
    for name in ("main.py", "__main__.py", f"{folder.name}.py"):
        if name in programs:
            return name
    if len(programs) == 1:
        return programs[0]
    if not programs:
        raise InputError(Message("The folder {name} holds no Python file.", name=folder.name))
    raise InputError(
        Message(
            "The folder {name} has no main.py. Name the file to run: {files}",
            name=folder.name,
            files=", ".join(programs),
        )
    )


def _children(folder: Path, root: Path) -> list[Path]:
    """Without hidden files, tools' folders and links that lead out of the root."""
    return [
        path
        for path in sorted(folder.iterdir())
        if not path.name.startswith(".")
        and path.name not in _NOT_THE_PROGRAMS
        and not (path.is_symlink() and (path.is_dir() or not path.resolve().is_relative_to(root)))
        and not os.path.exists(path / "pyvenv.cfg")
    ]


def _walk(path: Path, root: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.is_dir():
        for child in _children(path, root):
            yield from _walk(child, root)


def _companions(entry: Path, encoding: str | None) -> Iterator[Path]:
    folder = entry.parent
    candidates = [path for path in _children(folder, folder) if path != entry]
    mentions = Mentions()
    unread = [entry]
    yield entry
    while unread:
        source = unread.pop()
        mentions.read(decode(source.name, source.read_bytes(), encoding))
        for candidate in [
            path for path in candidates if mentions.cover(path) or path.name == MANIFEST
        ]:
            candidates.remove(candidate)
            for path in _walk(candidate, folder):
                yield path
                if path.suffix == ".py" and mentions.imports(candidate):
                    unread.append(path)


def _read(folder: Path, paths: Iterator[Path]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    size = 0
    for path in paths:
        size += path.stat().st_size
        if len(files) == MOST_FILES or size > MOST_MEGABYTES * 1_000_000:
            raise InputError(
                Message(
                    "{name} holds more than {files} files or {megabytes} MB for this program. "
                    "Move the program and what it needs into a folder of their own.",
                    name=folder.name,
                    files=MOST_FILES,
                    megabytes=MOST_MEGABYTES,
                )
            )
        files[path.relative_to(folder).as_posix()] = path.read_bytes()
    return files
