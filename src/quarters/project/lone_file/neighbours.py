"""Finds the files around a lone program that a path from its source may mean.

docs/command-line.md states the rule. Whatever is found here ends up in exports and recordings, so
a doubtful file stays out.
"""

import fnmatch
import glob
import os
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from quarters.core.program_files.finding import file_name_in, fold, folders_above, namesakes_of
from quarters.project.file_kinds import is_asset
from quarters.project.folders import belongs
from quarters.project.lone_file.mentions import ANY, ENDING
from quarters.project.lone_file.string_values import GAP, NUMBER

MOST_PARTS = 30
_GAPS = re.compile(f"([{GAP}{NUMBER}{ANY}])")
_ABSOLUTE = re.compile(r"[a-z]:/|/")
_ADDRESS = re.compile(r"\w\w+://")
_ELSEWHERE = re.compile(r"~|\w\w+://")
_LETTERS = re.compile(r"[^\W\d_]{3}|[\u2e80-\u9fff]")

Named = tuple[str, Path]  # a file, after its path within the project


class Neighbours:
    """Looks paths up in the folders around a program, for `Companions`."""

    def __init__(self, folder: Path, looks_above: bool) -> None:
        self.folder = folder
        self.above = list(folders_above(folder)) if looks_above else []
        self.entered: list[Path] = []  # the folders that the program makes its working one
        self._words: Collection[str] = ()
        self._listings: dict[Path, dict[str, list[Path]]] = {}

    @property
    def starts(self) -> list[Path]:
        return [self.folder, *self.entered]

    def fill_gaps_with(self, words: Collection[str]) -> None:
        self._words = words

    def files(self, text: str, starts: Iterable[Path], may_be_document: bool = True) -> list[Named]:
        """`may_be_document`: whether a path that is spelled out can fetch one from above."""
        parts = _parts(text)
        inner = parts[1:] if parts[:1] == [GAP] else parts
        is_spelled_out = may_be_document and len(inner) > 1 and not _GAPS.search("".join(inner))
        for top, found in self._search(text, starts):
            if files := [
                (self.name_for(path, top), path)
                for path in found
                if os.path.isfile(path)
                and (is_spelled_out or path.is_relative_to(self.folder) or is_asset(path))
            ]:
                return files
        return []

    def folders(self, text: str) -> list[Path]:
        if _GAPS.search(text.removeprefix(f"{GAP}/")):
            return []
        each_start = (found for _, found in self._search(text, [self.folder]))
        return next(filter(None, ([*filter(os.path.isdir, found)] for found in each_start)), [])

    def listed(self, text: str) -> list[Path]:
        """All that a listing would show on this computer, whether it may be taken or not."""
        folder, _, last = text.replace("\\", "/").rpartition("/")
        pattern = _with_free_gaps(fold(last))
        return [
            path
            for at in self.folders(folder)
            for name in filter(pattern.fullmatch, self._listing(at))
            for path in self.child(at, name)
        ]

    def child(self, folder: Path, name: str) -> list[Path]:
        """Whatever its letter case and the form of its accents."""
        alike = self._listing(folder).get(fold(name), [])
        return [path for path in alike if belongs(path, self._root_of(folder))]

    def name_for(self, path: Path, top: Path | None = None) -> str:
        """Its path in the project, where what lay above comes to lie beside the program."""
        return path.relative_to(top or self._root_of(path)).as_posix()

    def _root_of(self, path: Path) -> Path:
        return next(each for each in (self.folder, *self.above) if path.is_relative_to(each))

    def _search(
        self, text: str, starts: Iterable[Path]
    ) -> Iterator[tuple[Path | None, Iterator[Path]]]:
        """From each place where a run would look, the nearest first. One above is named too."""
        text = text.removeprefix("file://")
        plain, parts = fold(text).replace("\\", "/"), _parts(text)
        if _ADDRESS.match(plain) and (name := file_name_in(text)):
            for namesake in namesakes_of(text) * (not _GAPS.search(name)):
                yield None, iter(self._follow(self.folder, _parts(namesake)))
        if len(parts) > MOST_PARTS or _ELSEWHERE.match(plain):
            return
        is_absolute = _ABSOLUTE.match(plain)
        # What leads the path may be the program's own folder: f"{HERE}/a.png".
        readings = [parts[1:], parts] if parts[:1] == [GAP] and len(parts) > 1 else [parts]
        starts = list(starts)
        for reading in () if is_absolute else readings:
            yield None, (path for start in starts for path in self._follow(start, reading))
        if not is_absolute and ".." not in parts:
            yield from ((above, self._follow(above, readings[0])) for above in self.above)
        # The folders around it were others on its author's computer.
        if is_absolute or parts[:1] == [".."]:
            for at in range(0 if is_absolute else 1, len(parts)):
                if ".." not in parts[at:] and not _GAPS.match(parts[at]):
                    yield None, self._follow(self.folder, parts[at:])
        if fold(self.folder.name) in parts[:-1]:
            yield None, self._follow(self.folder, parts[parts.index(fold(self.folder.name)) + 1 :])

    def _follow(self, at: Path, parts: list[str], is_named: bool = False) -> Iterator[Path]:
        """`is_named`: the path names the folder that has been reached."""
        if not parts:
            yield at
            return
        part, rest = parts[0], parts[1:]
        is_named = is_named and not self.folder.is_relative_to(at)
        if part == "..":
            if at.parent.is_relative_to([self.folder, *self.above][-1]):
                yield from self._follow(at.parent, rest)
        elif not _GAPS.search(part):
            for child in self.child(at, part):
                yield from self._follow(child, rest, True)
        elif is_named or (part[0] == ANY and self._is_entered(at)):
            pattern = _with_free_gaps("/".join(parts))
            inside = self.all_within(at)
            yield from (p for p in inside if pattern.fullmatch(fold(p.relative_to(at).as_posix())))
        elif rest or ENDING.search(part):
            for child in self._matching(at, part):
                yield from self._follow(child, rest, bool(_LETTERS.search(part)))

    def _is_entered(self, start: Path) -> bool:
        """Whether the program has made a folder of its own the working one."""
        return start in self.entered and not self.folder.is_relative_to(start)

    def _matching(self, folder: Path, part: str) -> Iterator[Path]:
        """In a folder that is not the program's alone, a gap cannot stand for just anything."""
        loose = _with_free_gaps(part)
        has_word = _LETTERS.search(ENDING.sub("", part))
        takes_any_asset = has_word or (ANY in part and folder == self.folder)
        takes_all = has_word and ANY in part and ENDING.search(part)
        for name in filter(loose.fullmatch, self._listing(folder)):
            is_likely = takes_any_asset or self._fits(name, part, letters=True)
            is_certain = takes_all or (not part.startswith(ANY) and self._fits(name, part))
            for path in self.child(folder, name) if is_likely or is_certain else ():
                if is_certain or is_asset(path):
                    yield path

    def _fits(self, name: str, part: str, letters: bool = False) -> bool:
        """Whether each gap can be nothing, a number or one of the program's strings.

        With no letter beside it, a gap may be a player's name, which is no reason to take 2025.txt.
        """
        any_number = letters or any(map(str.isalpha, ENDING.sub("", part)))

        def may_fill(gap: str, text: str) -> bool:
            is_number = text.isdigit() and (any_number or gap == NUMBER)
            return len(text) <= letters or is_number or text in self._words

        first, *rest = _GAPS.split(part)
        reached = {len(first)}
        for gap, piece in zip(rest[::2], rest[1::2], strict=True):
            reached = {
                end + len(piece)
                for end in range(len(name) + 1)
                if name.startswith(piece, end)
                and any(may_fill(gap, name[start:end]) for start in reached if start <= end)
            }
        return len(name) in reached

    def all_within(self, folder: Path) -> Iterator[Path]:
        for name in self._listing(folder):
            for path in self.child(folder, name):
                yield from self.all_within(path) if os.path.isdir(path) else [path]

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            is_readable = os.path.isdir(folder) and os.access(folder, os.R_OK)
            for name in sorted(os.listdir(folder)) if is_readable else ():
                listing.setdefault(fold(name), []).append(folder / name)
        return self._listings[folder]


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r"[/\\]", fold(text)) if part not in ("", ".")]


def _with_free_gaps(text: str) -> re.Pattern[str]:
    """fnmatch's patterns stay quick however many gaps there are."""
    return re.compile(fnmatch.translate(_GAPS.sub("*", glob.escape(text))))
