"""Finds the answer within the files that are known to be one learner's."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from quarters.checking.pile import names
from quarters.checking.pile.notes import HandIn, entry_in, game_of, hand_in_of
from quarters.checking.pile.programs import programs_among
from quarters.checking.pile.submissions import Program, Submission
from quarters.checking.pile.unpacking import Entry, Unpacker, is_zip
from quarters.core.messages import InputError, Message
from quarters.project.entries import MAIN_FILES
from quarters.project.folders import children_of
from quarters.project.project import GAMES

DEEPEST_ZIP = 3
MOST_PROGRAMS = 6
_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas numbers a name that it has been given before


class Work:
    """Looks through one learner's files, folders and zips. `submission` gives the result."""

    def __init__(self, unpacker: Unpacker, game: str | None) -> None:
        self._unpacker, self._game = unpacker, game
        self._flags: list[Message] = []
        self._troubles: list[Message] = []
        self._games: set[str] = set()  # those that its projects began as
        self._hand_in: HandIn | None = None

    def of_platform(self, found: Mapping[Path, names.Renamed]) -> Submission:
        """Files that a platform has laid among everybody's come together under their own names."""
        unpacker, (learner, number, *_) = self._unpacker, found[min(found)]
        if any(each.is_late for each in found.values()):
            self._flags.append(Message("It was handed in late."))
        own_names = {path: each.own_name.lstrip(".") or path.name for path, each in found.items()}
        files = [path for path in found if path.is_file() and path not in unpacker.damaged]
        entries: dict[str, Entry] = {}
        for path in files:
            own = own_names[path]
            plain = _AGAIN.sub("", own)
            if plain in own_names.values() or plain in entries:
                plain = own
            # A picture's number may be the learner's own, as in "ship-1.png".
            for name in {plain} if path.suffix.lower() in (".py", ".zip") else {plain, own}:
                entries[name] = Entry(name, path.stat().st_size, path.read_bytes)
        roots = [path for path in found if path not in files]
        if files:
            place = f"{unpacker.place_of(files[0].parent)}/{learner}".lstrip("/")
            roots.append(unpacker.write(entries.values(), place))
        return self.submission(learner, tuple(found), roots, number)

    def submission(
        self, name: str, own: tuple[Path, ...], roots: Sequence[Path] = (), number: str = ""
    ) -> Submission:
        roots = roots or own
        programs = [each for root in roots for each in self._programs_in(root, DEEPEST_ZIP)]
        usual = (*MAIN_FILES, f"{self._game}.py", *(f"{root.stem}.py" for root in roots))
        if not self._hand_in:
            programs.sort(key=lambda each: (*usual, each.path.name).index(each.path.name))
        if self._hand_in and not number:
            name = self._hand_in.pupil or name
        place = programs[0].place if len(programs) == 1 else self._unpacker.place_of(roots[0])
        problem = self._problem(programs, roots)
        if len(programs) > MOST_PROGRAMS:
            rest = ", ".join(each.place for each in programs[MOST_PROGRAMS:])
            self._flags.append(
                Message("There are too many programs. Not marked: {files}", files=rest)
            )
        flags = (*self._flags, *(each for each in self._troubles if each is not problem))
        kept = () if problem else tuple(programs[:MOST_PROGRAMS])
        return Submission(name, place, own, kept, problem, flags, number, self._hand_in)

    def _problem(self, programs: list[Program], roots: Sequence[Path]) -> Message | None:
        if not programs:
            inside = [each for root in roots for each in self._listed(root)]
            files = ", ".join(inside[:MOST_PROGRAMS] or map(self._unpacker.name_of, roots))
            return next(iter(self._troubles), no_program(files))
        games = self._games or {each.path.stem.lower() for each in programs}
        return other_game(games, self._game)

    def _listed(self, path: Path) -> list[str]:
        if not (path.is_dir() or is_zip(path)) or self._troubles:
            return [self._unpacker.name_of(path)]
        folder = self._unpacker.folder_for(path)
        return list(map(self._unpacker.name_of, children_of(folder, folder)))

    def _programs_in(self, path: Path, zips: int, top: Path | None = None) -> Iterator[Program]:
        """Those that lie nearest to the top. Of several versions, only the latest's."""
        unpacker = self._unpacker
        if trouble := unpacker.damaged.get(path):
            self._troubles.append(trouble)
            return
        if not (path.is_dir() or (zips and is_zip(path))):
            return
        try:
            folder, name = unpacker.folder_for(path), unpacker.name_of(path)
            self._hand_in = self._hand_in or hand_in_of(folder, name)
            self._games |= {game_of(folder, name)} - {""}
            entry = entry_in(folder, name)
        except InputError as error:
            self._troubles.append(error.message)
            return
        is_version = names.version_number(name) is not None
        top = top if top and path.is_dir() and not is_version else folder
        children = children_of(folder, folder)
        self._troubles += [unpacker.damaged[each] for each in children if each in unpacker.damaged]
        children = [each for each in children if each not in unpacker.damaged]
        found = self._latest(programs_among(children))
        found = list(dict.fromkeys([entry, *found])) if entry else found
        yield from (Program(unpacker.place_of(each), each, _unwrapped(top, each)) for each in found)
        inner = [each for each in children if each.is_dir() or is_zip(each)]
        for child in () if found else self._latest(inner):
            yield from self._programs_in(child, zips - child.is_file(), top)

    def _latest(self, paths: list[Path]) -> list[Path]:
        def series(path: Path) -> tuple[str, int]:
            name = self._unpacker.name_of(path)
            if path.is_dir():
                number = names.version_number(name)
                return names.copy_number(name) if number is None else ("", number)
            stem, number = names.copy_number(names.stem_of(name))
            return stem + name.removeprefix(names.stem_of(name)), number

        newest = {series(path)[0]: series(path)[1] for path in sorted(paths, key=series)}
        kept = [path for path in paths if newest[series(path)[0]] == series(path)[1]]
        if older := [self._unpacker.name_of(path) for path in paths if path not in kept]:
            self._flags.append(latest_counts(", ".join(older)))
        return kept


def latest_counts(older: str) -> Message:
    return Message("The latest version counts. Not marked: {files}", files=older)


def no_program(files: str) -> Message:
    return Message("There is no Python file in {names}.", names=files)


def other_game(found: set[str], wanted: str | None) -> Message | None:
    """`found` is what the work's notes or its files' names say that it is."""
    is_other = wanted in GAMES and wanted not in found and found <= set(GAMES)
    return other_assignment(", ".join(sorted(found))) if is_other else None


def other_assignment(title: str) -> Message:
    return Message("This seems to be work for another assignment: {title}", title=title)


def _unwrapped(top: Path, program: Path) -> Path:
    """Without the folders that hold nothing but the next."""
    while top != program.parent and len(inside := children_of(top, top)) == 1:
        top = inside[0]
    return top
