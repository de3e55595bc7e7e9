"""What `Finder` makes of a pile."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from quarters.checking.pile.notes import HandIn
from quarters.core.messages import Message
from quarters.project.project import Project, open_lone_file, open_project


@dataclass(frozen=True)
class Program:
    """A file that may be a learner's answer."""

    place: str  # as the teacher knows it
    path: Path
    top: Path | None = None  # the folder that holds this work and nobody else's, if there is one
    is_in_class: bool = False  # a lone file among a class's, for which nothing lies above
    withheld: frozenset[Path] = frozenset()  # other people's work

    def project(self, encoding: str | None = None) -> Project:
        if self.top:
            project = open_project(self.top, encoding, self.path.relative_to(self.top).as_posix())
        else:
            project = open_lone_file(self.path, encoding, self.withheld, not self.is_in_class)
        return replace(project, origin=None)


@dataclass(frozen=True)
class Submission:
    """One learner's work: a row of the class's table."""

    name: str
    place: str
    own: tuple[Path, ...]  # the files and folders of the pile that are this learner's
    programs: tuple[Program, ...] = ()  # the likeliest first; each is marked, and the best counts
    problem: Message | None = None  # why nothing can be marked
    flags: tuple[Message, ...] = ()  # what the teacher should look at
    number: str = ""  # the learner's on their platform
    hand_in: HandIn | None = None
    earlier: tuple["Submission", ...] = ()  # the hand-ins that this one replaces
    files: tuple[str, ...] = ()  # the places of all that is theirs, or that their program uses

    @property
    def is_astray(self) -> bool:
        """A hand-in that cannot be marked is no sign of a second pupil of that name."""
        return bool(self.hand_in and self.problem)


class LeftOut(NamedTuple):
    """A file or folder of the pile that belongs to no row."""

    place: str
    reason: Message


class Pile(NamedTuple):
    submissions: list[Submission]
    left_out: list[LeftOut]


def is_added_for_all(name: str) -> bool:
    """Whether a starter's file joins each submission. Most learners hand in the program alone."""
    return not name.endswith((".py", ".toml", ".md"))
