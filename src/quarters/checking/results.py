"""What goes to the process that grades a submission, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from quarters.checking.exercise import Exercise
from quarters.project.project import Project
from quarters.runtime.limits.allowance import Limits


@dataclass(frozen=True)
class GradingTask:
    """All that `Grader` needs to check one submission. It is sent to its process as a pickle."""

    exercise: Exercise
    project: Project
    language: str
    limits: Limits
    with_evidence: bool
    encoding: str | None = None


@dataclass
class Result:
    """The result of one check. A failure can come with a picture, a film and a recording."""

    passed: bool
    detail: str = ""
    picture: bytes = b""  # a JPEG of the moment of failure
    film: bytes = b""  # a GIF of what led there
    recording: list[bytes] = field(default_factory=list)  # the pieces of its file
    notices: Sequence[str] = ()  # on what its games have guessed


@dataclass(frozen=True)
class Row:
    """The results of one submission: a row of the class's table and report."""

    name: str
    place: str
    results: list[Result]
    files: str = ""  # the list of those that were taken
    notices: Sequence[str] = ()  # on what was guessed or left out

    @property
    def passed(self) -> int:
        return sum(result.passed for result in self.results)
