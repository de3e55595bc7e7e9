"""Tells one learner's files from the next one's."""

import glob
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from quarters.checking.pile import names
from quarters.checking.pile.accounting import Accounts
from quarters.checking.pile.notes import has_note
from quarters.checking.pile.one_learner import Work, no_program, other_game
from quarters.checking.pile.programs import helpers_in_class, is_source, programs_among, work_in
from quarters.checking.pile.rounds import Assignment, settled
from quarters.checking.pile.submissions import Pile, Program, Submission
from quarters.checking.pile.unpacking import Entry, Unpacker, is_zip
from quarters.core.disk import no_such_file
from quarters.core.messages import InputError, Message
from quarters.core.program_files.finding import MANIFEST
from quarters.project.archives import HAND_IN
from quarters.project.entries import MAIN_FILES
from quarters.project.folders import children_of

# What a learner may hand in that cannot run, and that no game has beside it.
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rar", ".7z", ".ipynb")
DEEPEST = 8  # folders and zips around a class


def expanded(paths: Sequence[str]) -> list[str]:
    """Windows' shells leave *.py to the program."""
    found = ([path] if Path(path).exists() else sorted(glob.glob(path)) or [path] for path in paths)
    return list(dict.fromkeys(path for each in found for path in each))


class Finder:
    """Turns a pile into submissions, for the command and the page. docs/teachers.md has the rules.

    Zips are unpacked into the scratch folder, which must outlive the submissions.
    """

    def __init__(
        self, scratch: Path, game: str | None, assignment: Assignment | None = None
    ) -> None:
        self._game, self._assignment = game, assignment
        self._unpacker = Unpacker(scratch)
        self._accounts = Accounts(self._unpacker)

    def find(self, paths: Sequence[str], withheld: Iterable[Path] = ()) -> Pile:
        """A lone file gets nobody else's work by naming it, and none of the `withheld` files."""
        self._accounts.withheld = {each.resolve() for each in withheld}
        found, roots = [], []
        for text in paths:
            if not Path(text).exists():
                raise no_such_file(text)
            if (path := Path(text).resolve()) in roots:
                continue
            roots.append(path)
            self._unpacker.call(path, Path(text).as_posix())
            if path.is_dir() or is_zip(path):
                found += self._in_given(path, is_alone=len(paths) == 1)
            elif path not in self._accounts.withheld or len(paths) == 1:
                found.append(self._of_file(path, self._name_for(path, paths)))
        return self._settle(found, roots, ", ".join(paths))

    def find_among(self, files: Iterable[Entry]) -> Pile:
        """For the page. What was dropped together is a class, unless it is one folder or zip."""
        top = self._unpacker.write(files, "")
        children = children_of(top, top)
        if len(children) == 1 and (children[0].is_dir() or is_zip(children[0])):
            found = self._in_given(children[0], is_alone=True)
        else:
            found = list(self._in_class(top, DEEPEST))
        return self._settle(found, [top], ", ".join(map(self._unpacker.name_of, children)))

    def _settle(self, found: list[Submission], roots: list[Path], given: str) -> Pile:
        pile = self._accounts.close(settled(found, self._game, self._assignment), roots)
        if not pile.submissions:
            raise InputError(no_program(given))
        return pile

    def _name_for(self, path: Path, given: Sequence[str]) -> str:
        """`anna/snake.py ben/snake.py` are Anna's and Ben's."""
        name = self._unpacker.name_of(path)
        if [Path(each).name for each in given].count(path.name) > 1:
            return self._unpacker.name_of(path.parent)
        return found.learner if (found := names.renamed(name)) else names.stem_of(name)

    def _in_given(self, path: Path, is_alone: bool) -> list[Submission]:
        try:
            self._unpacker.folder_for(path)
        except InputError:
            if is_alone:
                raise
            return [self._of_one(path)]
        return list(self._in_any(path, DEEPEST))

    def _in_any(self, path: Path, depth: int) -> Iterator[Submission]:
        """A folder or zip that may be one learner's, a class's, or only wrapped around either."""
        children = self._children(path)
        only = children[0] if len(children) == 1 else None
        if self._is_one_project(path):
            yield self._of_one(path)
        elif only and depth and self._is_wrapped(only):
            self._accounts.opened(path)
            yield from self._in_any(only, depth - 1)
        else:
            yield from self._in_class(path, depth)

    def _is_wrapped(self, path: Path) -> bool:
        """Otherwise it is the only learner of a class, who may have several versions or tasks."""
        if not self._children(path) or names.renamed(self._unpacker.name_of(path)):
            return False
        inner = [each for task in self._children(path) for each in self._children(task)]
        return not any(names.version_number(each.name) is not None for each in inner)

    def _is_one_project(self, path: Path) -> bool:
        folder, children = self._unpacker.folder_for(path), self._children(path)
        if has_note(folder) or names.renamed(self._unpacker.name_of(path)):
            return True
        if any(names.version_number(each.name) is not None for each in children):
            return True
        if self._renamed(children) or self._bundles(children):
            return False
        programs = programs_among(children)
        usual = [each for each in programs if each.name in (*MAIN_FILES, f"{path.stem}.py")]
        if any(names.copy_number(each.stem)[1] for each in programs):
            return False
        if usual:
            return len(programs) <= 2 or (folder / MANIFEST).is_file()
        is_sole = len(set(filter(is_source, children)) - set(helpers_in_class(children))) == 1
        is_game = len(programs) == 1 and names.is_anybodys(programs[0].stem, self._game)
        return is_game or (is_sole and not any(each.suffix in _DOCUMENTS for each in children))

    def _in_class(self, path: Path, depth: int) -> Iterator[Submission]:
        self._accounts.opened(path)
        children = self._children(path)
        by_name = {each.name: each for each in children}
        if names.SUBMITTED in by_name and names.DRAFTS in by_name:
            self._accounts.reasons[by_name[names.DRAFTS]] = Message(
                "These drafts were not handed in."
            )
            children.remove(by_name[names.DRAFTS])
        renamed = self._renamed(children)
        learners: dict[tuple[str, str], dict[Path, names.Renamed]] = {}
        for child, found in renamed.items():
            learners.setdefault(found[:2], {})[child] = found
        rows = [Work(self._unpacker, self._game).of_platform(each) for each in learners.values()]
        children = [each for each in children if each not in renamed]
        helpers, bundles = helpers_in_class(children), self._bundles(children)
        programs = [each for each in children if is_source(each) and each not in helpers]
        stems = {each: names.stem_of(self._unpacker.name_of(each)) for each in programs}
        people = names.learners_in(stems.values(), self._game)
        rows += [self._of_file(each, people[stems[each]], is_in_class=True) for each in programs]
        classes = self._classes_among(bundles) if depth else []
        rows += [self._of_one(each) for each in bundles if each not in classes]
        rest = [each for each in children if each not in (*programs, *bundles, *helpers)]
        for each in self._accounts.unclaimed(rest, rows) if rows or len(rest) > 1 else ():
            rows.append(self._of_one(each))
        yield from sorted(rows, key=lambda each: names.sort_key(each.name))
        for each in classes:
            inner = self._children(each)
            is_wrapped = len(inner) == 1 and self._is_wrapped(inner[0])
            yield from (self._in_any if is_wrapped else self._in_class)(each, depth - 1)

    def _classes_among(self, bundles: list[Path]) -> list[Path]:
        """A folder within a class is a learner's, unless there is a sign of several learners."""
        inside = {each: self._children(each) for each in bundles if not self._has_note(each)}
        parts = {each: self._bundles(children) for each, children in inside.items()}
        counts = {each: len(programs_among(inside[each])) + len(parts[each]) for each in inside}
        part_names = Counter(part.name for found in parts.values() for part in found)

        def has_learners(path: Path) -> bool:
            own = [each for each in parts[path] if names.version_number(each.name) is None]
            return len(own) > 1 and all(part_names[each.name] == 1 for each in own)

        def is_class(path: Path) -> bool:
            name = self._unpacker.name_of(path) if path.is_dir() else path.stem
            if name == names.SUBMITTED or (counts[path] > 1 and names.is_class_name(name)):
                return True
            pupils = {self._pupil_of(each) for each in parts[path]} - {None}
            wrapped = self._children(inside[path][0]) if len(inside[path]) == 1 else []
            return len(pupils) > 1 or bool(self._renamed(inside[path]) or self._renamed(wrapped))

        are_all = len(inside) == len(bundles) > 1 and min(counts.values()) > 1
        if are_all and any(map(has_learners, inside)):
            return bundles
        return list(filter(is_class, inside))

    def _pupil_of(self, path: Path) -> str | None:
        is_hand_in = self._has_note(path) and (self._unpacker.folder_for(path) / HAND_IN).is_file()
        return self._of_one(path).name if is_hand_in else None

    def _has_note(self, path: Path) -> bool:
        with suppress(InputError):
            return has_note(self._unpacker.folder_for(path))
        return False

    def _children(self, path: Path) -> list[Path]:
        """Nothing for a plain file, or for a zip that cannot be opened."""
        if path.is_dir() or is_zip(path):
            with suppress(InputError):
                folder = self._unpacker.folder_for(path)
                return [
                    each
                    for each in children_of(folder, folder)
                    if each not in self._accounts.withheld
                ]
        return []

    def _renamed(self, children: list[Path]) -> dict[Path, names.Renamed]:
        return names.renamed_among({each: self._unpacker.name_of(each) for each in children})

    def _bundles(self, children: list[Path]) -> list[Path]:
        """The folders and zips that hold programs."""
        helpers = helpers_in_class(children)
        return [
            each
            for each in children
            if not is_source(each) and each not in helpers and any(work_in(each))
        ]

    def _of_file(self, path: Path, name: str, is_in_class: bool = False) -> Submission:
        place = self._unpacker.place_of(path)
        problem = self._unpacker.damaged.get(path) or other_game({path.stem.lower()}, self._game)
        if path.suffix.lower() in _DOCUMENTS:
            problem = no_program(self._unpacker.name_of(path))
        programs = () if problem else (Program(place, path, is_in_class=is_in_class),)
        return Submission(name, place, (path,), programs, problem)

    def _of_one(self, path: Path) -> Submission:
        name, work = self._unpacker.name_of(path), Work(self._unpacker, self._game)
        if (found := names.renamed(name)) and path.is_dir():
            return work.submission(found.learner, (path,), number=found.number)
        name = found.learner if found else name if path.is_dir() else names.stem_of(name)
        return work.submission(name, (path,))
