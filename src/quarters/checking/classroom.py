"""Grades many submissions at once, and keeps what is done whatever happens to the rest."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

from quarters.checking.pile.one_learner import latest_counts
from quarters.checking.pile.submissions import Program, Submission, is_added_for_all
from quarters.checking.results import GradingTask, Marking, Result, Row, best_of, several_programs
from quarters.checking.supervisor import grade
from quarters.core.messages import InputError, Message
from quarters.parallel import WorkerExecutor
from quarters.project.inventory import listing, notices_on
from quarters.project.project import GAMES_FOLDER, PROGRAMS, open_project


@cache
def _assets_of(game: str | None) -> dict[str, bytes]:
    files = open_project(GAMES_FOLDER / game).files if game and game in PROGRAMS else {}
    return {name: data for name, data in files.items() if is_added_for_all(name)}


@dataclass
class _Attempt:
    """The marking of one program of one submission."""

    program: Program
    results: list[Result] = field(default_factory=list)  # empty until it is graded
    files: str = ""
    notices: list[str] = field(default_factory=list)
    is_final: bool = False


class Classroom:
    """Marks a class for `quarters check`. `rows` is right at any moment, also after Ctrl-C."""

    def __init__(self, marking: Marking, submissions: Sequence[Submission]) -> None:
        self._marking = marking
        self._checks = marking.exercise.checks(marking.language)
        self._submissions = [(each, list(map(_Attempt, each.programs))) for each in submissions]
        self._attempts = [each for _, attempts in self._submissions for each in attempts]
        # The lesson's pictures and sounds are in every recording.
        self._shared: dict[bytes, bytes] = {}
        self.on_progress: Callable[[], object] = lambda: None
        self.why_unfinished = Message("Marking was stopped before it got here.")

    def __len__(self) -> int:
        return len(self._attempts)

    def mark(self, executor: WorkerExecutor) -> bool:
        """Marks what is left. False if the executor has lost some of it."""
        self._grade(
            [each for each in self._attempts if not each.results], executor, 2 * executor.size
        )
        if not all(each.results for each in self._attempts):
            return False
        # What ran out of time or memory gets the machine to itself.
        self._grade([each for each in self._attempts if not each.is_final], executor, 1)
        return all(each.is_final for each in self._attempts)

    def rows(self) -> list[Row]:
        return [self._row(*each) for each in self._submissions]

    def _grade(self, attempts: list[_Attempt], executor: WorkerExecutor, at_once: int) -> None:
        """Only a few programs are in memory at a time."""
        waiting = deque(attempts)
        running: dict[Future[list[Result]], _Attempt] = {}
        while waiting or running:
            if waiting and len(running) < at_once:
                attempt = waiting.popleft()
                if task := self._task_for(attempt):
                    with suppress(Exception):  # Dask has many errors for a scheduler that is gone
                        running[executor.submit(grade, task)] = attempt
                continue
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                attempt = running.pop(future)
                try:
                    self._note(attempt, future.result())
                except (Exception, CancelledError) as error:
                    self.why_unfinished = Message(
                        "The process that checked this program was lost: {reason}",
                        reason=repr(error),
                    )

    def _task_for(self, attempt: _Attempt) -> GradingTask | None:
        marking = self._marking
        try:
            project = attempt.program.project(marking.encoding)
        except InputError as error:
            self._note(attempt, self._unmarked(error.message))
            attempt.is_final = True
            return None
        said = notices_on(project, marking.encoding)
        attempt.files, attempt.notices = (
            listing(project),
            [each.text(marking.language) for each in said],
        )
        files = {**_assets_of(marking.exercise.game), **project.files}
        return GradingTask(marking, replace(project, files=files, places={}))

    def _note(self, attempt: _Attempt, results: list[Result]) -> None:
        for result in results:
            result.recording = [self._shared.setdefault(each, each) for each in result.recording]
        if not attempt.results:
            self.on_progress()
        attempt.is_final = bool(attempt.results) or all(each.passed is not None for each in results)
        earlier = attempt.results or results
        attempt.results = [
            new if old.passed is None else old for old, new in zip(earlier, results, strict=True)
        ]

    def _unmarked(self, why: Message) -> list[Result]:
        return [Result(None, why.text(self._marking.language))] * len(self._checks)

    def _row(self, submission: Submission, attempts: list[_Attempt]) -> Row:
        language, flags = self._marking.language, list(submission.flags)
        if submission.earlier:
            flags.append(latest_counts(", ".join(each.place for each in submission.earlier)))
        if not attempts or not all(each.results for each in attempts):
            results = self._unmarked(submission.problem or self.why_unfinished)
            return Row(
                submission.name,
                submission.place,
                results,
                flags=[each.text(language) for each in flags],
            )
        passes = [[result.passed for result in each.results] for each in attempts]
        best = best_of([check.points for check in self._checks], passes)
        if len(attempts) > 1:
            flags.append(several_programs([each.program.place for each in attempts], best))
        chosen = attempts[best]
        notices = (*chosen.notices, *(each for result in chosen.results for each in result.notices))
        return Row(
            submission.name,
            chosen.program.place,
            chosen.results,
            chosen.files,
            list(dict.fromkeys(notices)),
            [each.text(language) for each in flags],
        )
