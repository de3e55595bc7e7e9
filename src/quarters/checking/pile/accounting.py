"""Gives each file of a pile to a row, or lists it as left out."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from quarters.checking.pile.programs import is_source
from quarters.checking.pile.submissions import LeftOut, Pile, Submission
from quarters.checking.pile.unpacking import Unpacker
from quarters.core.messages import InputError, Message
from quarters.core.program_files.finding import MANIFEST
from quarters.project.earlier_outputs import earlier_outputs
from quarters.project.file_kinds import is_asset
from quarters.project.folders import belongs, files_in


class Accounts:
    """`Finder` tells it which folders and zips are a class's, and then asks it for the whole."""

    def __init__(self, unpacker: Unpacker) -> None:
        self._unpacker = unpacker
        self._opened: set[Path] = set()
        self.withheld: set[Path] = set()  # the teacher's checks, and the command's outputs
        self.reasons: dict[Path, Message] = {}  # for leaving out a whole folder

    def opened(self, path: Path) -> None:
        self._opened.add(path)

    def unclaimed(self, paths: Sequence[Path], rows: Sequence[Submission]) -> list[Path]:
        """Those of a class's files and folders without a program that may be a learner's hand-in.

        That is all but what a program uses, and but pictures and sounds that lie beside programs.
        """
        used = {path for row in rows for path in _used_by(row)} if paths else set()
        is_flat = any(not each.top for row in rows for each in row.programs)
        found = []
        for path in paths:
            files = list(files_in(path, path.parent))
            is_material = all(is_asset(each) or each.name == MANIFEST for each in files)
            if (
                used.isdisjoint(files)
                and not (is_material and is_flat)
                and not earlier_outputs([path] * path.is_file())
            ):
                found.append(path)
        return found

    def close(self, rows: list[Submission], roots: Sequence[Path]) -> Pile:
        others = {path for row in rows for path in row.own} | self.withheld
        rows = [_kept_from(row, others) for row in rows]
        owners = {path: at for at, row in enumerate(rows) for path in row.own}
        users: dict[Path, list[int]] = {}
        for at, row in enumerate(rows):
            for path in _used_by(row):
                users.setdefault(path, []).append(at)
        files: list[list[str]] = [[] for _ in rows]
        left_out = []
        for path, owner in (each for root in roots for each in self._walk(root, owners)):
            place = self._unpacker.place_of(path)
            for at in users.get(path, ()) if owner is None else [owner]:
                files[at].append(place)
                if owner is None and is_source(path):
                    flag = Message("It imports {file}, which has no row of its own.", file=place)
                    rows[at] = replace(rows[at], flags=(*rows[at].flags, flag))
            if owner is None and path not in users:
                left_out.append(LeftOut(place, self._reason_for(path)))
        return Pile(
            [replace(row, files=tuple(own)) for row, own in zip(rows, files, strict=True)], left_out
        )

    def _walk(
        self, path: Path, owners: dict[Path, int], owner: int | None = None
    ) -> Iterator[tuple[Path, int | None]]:
        """A learner's zip, and a hidden or tool's folder, count as one file."""
        owner = owners.get(path, owner)
        is_open = path in self._opened or (
            path.is_dir() and (path in owners or belongs(path, path.parent))
        )
        if not is_open or path in self.reasons:
            yield path, owner
            return
        for child in sorted(self._unpacker.folder_for(path).iterdir()):
            yield from self._walk(child, owners, owner)

    def _reason_for(self, path: Path) -> Message:
        if known := self.reasons.get(path) or self._unpacker.damaged.get(path):
            return known
        if path in self.withheld or earlier_outputs([path] * os.path.isfile(path)):
            return Message("It holds the checks, or results of Quarters.")
        if not belongs(path, path.parent):
            return Message("It is hidden, belongs to a tool, or is a link to somewhere else.")
        return Message("No program uses it.")


def _kept_from(row: Submission, others: set[Path]) -> Submission:
    def guarded(path: Path) -> frozenset[Path]:
        return frozenset(others - {*row.own, *path.parents})

    programs = (
        each if each.top else replace(each, withheld=guarded(each.path)) for each in row.programs
    )
    return replace(row, programs=tuple(programs))


def _used_by(row: Submission) -> set[Path]:
    """What a lone file takes from the folder that it shares with others."""
    used: set[Path] = set()
    for program in row.programs:
        with suppress(InputError):  # marking it will say so
            used.update(() if program.top else program.project().places.values())
    return used
