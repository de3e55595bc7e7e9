"""What goes to the process that grades a submission, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from quarters.checking.exercise import Check, Exercise
from quarters.core.messages import Message
from quarters.project.project import Project
from quarters.runtime.limits.allowance import Limits

SANDBOX_SLOWNESS = 12  # processor seconds, at most, for one second's worth of work
SANDBOX_MEGABYTES = 800


@dataclass(frozen=True)
class Marking:
    """How all the submissions of a class are marked."""

    exercise: Exercise
    language: str
    limits: Limits
    with_evidence: bool = False
    encoding: str | None = None
    is_trusted: bool = False  # the programs run in the grader's own process, and in no sandbox

    @property
    def allowed(self) -> Limits:
        """For the grader's process and its sandbox together, whose own limits come first."""
        seconds, megabytes = self.limits.seconds, self.limits.megabytes
        return (
            self.limits
            if self.is_trusted
            else Limits(SANDBOX_SLOWNESS * (seconds + 1), megabytes + SANDBOX_MEGABYTES)
        )


@dataclass(frozen=True)
class GradingTask:
    """All that `Grader` needs to check one program. It is sent to its process as a pickle."""

    marking: Marking
    project: Project


@dataclass
class Result:
    """The result of one check. A failure can come with a picture, a film and a recording."""

    passed: bool | None  # None if it did not run to its end, and so is not marked
    detail: str = ""
    picture: bytes = b""  # a JPEG of the moment of failure
    film: bytes = b""  # a GIF of what led there
    recording: list[bytes] = field(default_factory=list)  # the pieces of its file
    notices: Sequence[str] = ()  # on what its games have guessed or lacked
    difference: bytes = b""  # a PNG of the model solution's picture beside the program's


@dataclass(frozen=True)
class Row:
    """The results of one submission: a row of the class's table and report."""

    name: str
    place: str
    results: list[Result]
    files: str = ""  # the list of those that were taken
    notices: Sequence[str] = ()  # on what was guessed or left out
    flags: Sequence[str] = ()  # what the teacher should look at
    overruled: float | None = None  # the points that the teacher gives instead
    comment: str = ""

    @property
    def passed(self) -> int:
        return sum(result.passed is True for result in self.results)

    @property
    def is_marked(self) -> bool:
        return all(result.passed is not None for result in self.results)

    def points(self, checks: Sequence[Check]) -> float | None:
        """None while a check is not marked, since any number would then be a guess."""
        if self.overruled is not None or not self.is_marked:
            return self.overruled
        return sum(
            check.points for check, each in zip(checks, self.results, strict=True) if each.passed
        )


def best_of(points: Sequence[float], attempts: Sequence[Sequence[bool | None]]) -> int:
    """Which of a learner's programs counts, given each check's points and each program's results.

    One that is not marked counts if it might be the best, so that nobody gets a draft's mark for an
    answer that ran out of time. Among equals it is the first and likeliest.
    """

    def rank(results: Sequence[bool | None]) -> tuple[float, bool]:
        within_reach = (
            each for each, passed in zip(points, results, strict=True) if passed is not False
        )
        return round(sum(within_reach), 9), None not in results

    return attempts.index(max(attempts, key=rank))


def several_programs(places: Sequence[str], best: int) -> Message:
    return Message(
        "It is not clear which file is the answer: {files}. Each was checked, and {best} counts.",
        files=", ".join(places),
        best=places[best],
    )
