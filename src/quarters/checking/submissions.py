"""Finds whose program is where, in files, folders and the zips of learning platforms."""

import re
import shutil
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from quarters.checking.handin import entry_in, is_hand_in, pupil_in
from quarters.core.disk import no_such_file
from quarters.core.messages import InputError, Message
from quarters.project.archives import open_zip
from quarters.project.decoding import skim
from quarters.project.entries import MAIN_FILES
from quarters.project.folders import children_of
from quarters.project.installed import LIBRARIES
from quarters.project.lexing import imported_by
from quarters.project.project import Project, open_lone_file, open_project

MOST_MEGABYTES = 2000  # in all the zips of one check, unpacked
MOST_ENTRIES = 50_000
DEEPEST_ZIP = 3
# Each has the learner's name, their number, and the name that they gave the file.
_PLATFORMS = (
    re.compile(r"(.+?)_(\d+)_assignsubmission_[a-z]*_?(.*)"),  # Moodle
    re.compile(r"([^_]+?)(?:_LATE|_late)?_(\d+)_\d+_(.*)"),  # Canvas
)
_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas numbers a name that it has been given before


@dataclass(frozen=True)
class Submission:
    """One learner's work as `Finder` has found it, or the reason why it cannot be run."""

    name: str
    place: str  # as the teacher knows it
    path: Path | None = None  # the file that runs
    problem: Message | None = None
    top: Path | None = None  # the folder that holds this work and nobody else's, if there is one
    is_in_class: bool = False  # a lone file among a class's, for which nothing lies above
    withheld: frozenset[Path] = frozenset()  # other people's work

    def project(self, encoding: str | None = None) -> Project:
        if self.path is None:
            assert self.problem
            raise InputError(self.problem)
        if self.top:
            project = open_project(self.top, encoding, self.path.relative_to(self.top).as_posix())
        else:
            project = open_lone_file(self.path, encoding, self.withheld, not self.is_in_class)
        return replace(project, origin=None)


class Finder:
    """Turns the paths that a teacher gives into submissions, for the command and the page.

    Zips are unpacked into the scratch folder, which must outlive the submissions.
    """

    def __init__(self, scratch: Path, game: str | None) -> None:
        self._scratch = scratch
        self._usual = (*MAIN_FILES, f"{game}.py") if game else MAIN_FILES
        self._bytes = self._entries = 0
        self._handed_in: set[Path] = set()

    def find(self, paths: Sequence[str], withheld: Iterable[Path] = ()) -> list[Submission]:
        """A lone file gets nobody else's work by naming it, and none of the `withheld` files."""
        found: list[Submission] = []
        for text in dict.fromkeys(paths):
            path = Path(text)
            if not path.exists():
                raise no_such_file(text)
            name = _person(path.resolve())
            if path.is_file() and not _is_zip(path):
                found.append(Submission(name, text, path.resolve()))
                continue
            if is_hand_in(path):
                found.append(self._of_one(path, name, Path(text)))
                continue
            folder = self._unpack(path) if path.is_file() else path.resolve()
            found += sorted(self._in_class(folder, name, Path(text)), key=_in_order)
        if not any(each.path for each in found) and len(found) < 2:
            names = ", ".join(paths)
            raise InputError(Message("There is no Python file in {names}.", names=names))
        others = self._handed_in | {each.path for each in found if each.path}
        others |= {each.resolve() for each in withheld}
        return [
            replace(each, withheld=frozenset(others - {*each.path.parents})) if each.path else each
            for each in _told_apart(found, paths)
        ]

    def _in_class(self, folder: Path, name: str, place: Path) -> Iterator[Submission]:
        children = children_of(folder, folder)
        programs = _programs_in(folder)
        others = [each for each in children if each.is_dir() or _is_zip(each)]
        packages = _imported_in(folder)
        others = [each for each in others if each.name not in packages]
        with_python = [each for each in others if _is_zip(each) or any(_python_files(each))]
        is_project = entry_in(folder, place.name) or any(
            each.name in MAIN_FILES for each in programs
        )
        if is_project or (
            len(programs) == 1 and not with_python and not _platform_name(programs[0].stem)
        ):
            yield self._of_one(folder, name, place)
        elif len(others) == 1 and not programs and others[0].is_dir():
            only = others[0]
            yield from self._in_class(
                only, _platform_name(name) or _person(only), place / only.name
            )
        elif piles := _by_learner(children):
            self._handed_in.update(children)
            yield from (self._of_pile(pile, place) for pile in piles)
        else:
            for path in programs:
                where = (place / path.name).as_posix()
                yield Submission(_person(path), where, path, is_in_class=True)
            self._handed_in.update(each for each in children if _platform_name(each.name))
            # Beside programs, a folder without one holds their pictures. Otherwise it is someone's.
            for path in with_python if programs else others:
                yield self._of_one(path, _person(path), place / path.name)

    def _of_pile(self, pile: dict[Path, str], place: Path) -> Submission:
        """One learner's files, which a platform has renamed and laid among everybody's."""
        first = min(pile)
        name = _person(first)
        if len(pile) == 1 and first.suffix.lower() == ".py":
            return Submission(name, (place / first.name).as_posix(), first, is_in_class=True)
        if len(pile) == 1 and _is_zip(first):
            return self._of_one(first, name, place / first.name)
        folder = Path(tempfile.mkdtemp(dir=self._scratch)).resolve() / "files"
        folder.mkdir()
        for path, own in pile.items():
            plain = _AGAIN.sub("", own)
            if plain in pile.values() or (folder / plain).exists():
                plain = own
            # A picture's number may be the learner's own, as in "ship-1.png".
            for each in {plain} if path.suffix.lower() in (".py", ".zip") else {plain, own}:
                shutil.copyfile(path, folder / each)
        return self._of_one(folder, name, place / name)

    def _of_one(self, path: Path, name: str, place: Path) -> Submission:
        self._handed_in.add(path.resolve())
        try:
            folder = self._unpack(path) if path.is_file() else path
            name = _platform_name(path.name) or pupil_in(folder, path.name) or name
            candidates = list(self._candidates(folder, place, DEEPEST_ZIP))
        except InputError as error:
            return Submission(name, place.as_posix(), problem=error.message)
        for wanted in (*self._usual, f"{path.stem}.py"):
            candidates = [each for each in candidates if each[0].name == wanted] or candidates
        if len(candidates) == 1:
            program, where, top = candidates[0]
            return Submission(name, where.as_posix(), program, top=_unwrapped(top, program))
        problem = Message("There is no Python file in {names}.", names=place.name)
        if candidates:
            problem = Message(
                "It is not clear which file to run: {files}. Name it main.py, or leave only one.",
                files=", ".join(each.relative_to(place).as_posix() for _, each, _ in candidates),
            )
        return Submission(name, place.as_posix(), problem=problem)

    def _candidates(
        self, path: Path, place: Path, zips: int, top: Path | None = None
    ) -> Iterator[tuple[Path, Path, Path]]:
        """The programs that lie nearest to the top, each with its place and its project's top."""
        folder = self._unpack(path) if path.is_file() else path
        top = top if top and path.is_dir() else folder
        entry = entry_in(folder, place.name)
        programs = [entry] if entry else _programs_in(folder)
        yield from ((each, place / each.relative_to(folder), top) for each in programs)
        for child in () if programs else children_of(folder, folder):
            if child.is_dir() or (zips and _is_zip(child)):
                yield from self._candidates(child, place / child.name, zips - child.is_file(), top)

    def _unpack(self, path: Path) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self._scratch)).resolve()
        with open_zip(path) as archive:
            entries = archive.infolist()
            size = self._bytes + sum(entry.file_size for entry in entries)
            count = self._entries + len(entries)
            if size > MOST_MEGABYTES * 1_000_000 or count > MOST_ENTRIES:
                raise OSError(f"more than {MOST_MEGABYTES} MB or {MOST_ENTRIES} files")
            self._bytes, self._entries = size, count
            for entry in entries:
                archive.extract(entry, folder)  # which drops ".." and a leading "/"
        return folder


def is_added_for_all(name: str) -> bool:
    """Whether a starter's file joins each submission. Most learners hand in the program alone."""
    return not name.endswith((".py", ".toml", ".md"))


def _unwrapped(top: Path, program: Path) -> Path:
    """Without the folders that hold nothing but the next."""
    while top != program.parent and len(inside := children_of(top, top)) == 1:
        top = inside[0]
    return top


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def _python_files(folder: Path) -> Iterator[Path]:
    for child in children_of(folder, folder):
        if child.is_dir():
            yield from _python_files(child)
        elif child.suffix.lower() == ".py" or _is_zip(child):
            yield child


def _sources_in(folder: Path) -> list[Path]:
    children = children_of(folder, folder)
    return [each for each in children if each.suffix.lower() == ".py" and each.is_file()]


def _imported_in(folder: Path) -> set[str]:
    names: set[str] = set()
    for path in _sources_in(folder):
        with suppress(OSError):
            names |= imported_by(skim(path.read_bytes())) - {path.stem}
    # A learner who names their game turtle.py has still handed in a game.
    return names - {*LIBRARIES, "random", "time", "math"}


def _programs_in(folder: Path) -> list[Path]:
    imported = _imported_in(folder) - {"main"}
    sources = _sources_in(folder)
    return [each for each in sources if each.stem not in {*imported, "__init__"}] or sources


def _renamed(text: str) -> re.Match[str] | None:
    return next(filter(None, (each.fullmatch(text) for each in _PLATFORMS)), None)


def _platform_name(text: str) -> str | None:
    return found[1] if (found := _renamed(text)) else None


def _by_learner(children: list[Path]) -> list[dict[Path, str]]:
    """Each file with the name that it had before. Empty unless a platform has renamed them all."""
    piles: dict[tuple[str, str], dict[Path, str]] = {}
    for path in children:
        if not (path.is_file() and (found := _renamed(path.name))):
            return []
        piles.setdefault((found[1], found[2]), {})[path] = found[3].lstrip(".") or path.name
    return list(piles.values())


def _person(path: Path) -> str:
    text = path.name if path.is_dir() else path.stem
    text = text.encode(errors="replace").decode()  # a file's name need not be valid text
    return unicodedata.normalize("NFC", _platform_name(text) or text)


def _in_order(submission: Submission) -> str:
    """Émile stands among the E's, and 9 before 10."""
    letters = unicodedata.normalize("NFD", submission.name.casefold())
    plain = "".join(sign for sign in letters if not unicodedata.combining(sign))
    return re.sub(r"\d+", lambda number: number[0].zfill(20), plain)


def _told_apart(found: list[Submission], given: Sequence[str]) -> list[Submission]:
    """`anna/snake.py ben/snake.py` are Anna's and Ben's. Two classes may each have an anna.py."""
    names = [each.name for each in found]
    return [
        replace(each, name=_person(each.path.parent))
        if each.path
        and each.place in given
        and names.count(each.name) > 1
        and each.name == each.path.stem
        else each
        for each in found
    ]
