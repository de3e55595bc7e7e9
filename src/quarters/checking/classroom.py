"""Grades many submissions at once."""

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from functools import cache

from quarters.checking.exercise import Exercise
from quarters.checking.results import GradingTask, Result, Row
from quarters.checking.submissions import Submission, is_added_for_all
from quarters.checking.supervisor import grade
from quarters.core.messages import InputError, Message
from quarters.parallel import WorkerExecutor, WorkerLostError
from quarters.project.inventory import empty_listing, guessed_encodings, listing
from quarters.project.project import GAMES_FOLDER, PROGRAMS, Project, open_project
from quarters.runtime.limits.allowance import Limits


@cache
def _assets_of(game: str) -> dict[str, bytes]:
    files = open_project(GAMES_FOLDER / game).files
    return {name: data for name, data in files.items() if is_added_for_all(name)}


def _completed(project: Project, game: str | None) -> Project:
    assets = _assets_of(game) if game in PROGRAMS else {}
    return replace(project, files={**assets, **project.files})


def grade_all(
    executor: WorkerExecutor,
    exercise: Exercise,
    submissions: Sequence[Submission],
    language: str,
    limits: Limits,
    with_evidence: bool,
    on_row: Callable[[], object],
    encoding: str | None = None,
) -> list[Row]:
    count = len(exercise.checks(language))
    results: dict[int, list[Result]] = {}
    rows = [Row(each.name, each.place, []) for each in submissions]
    running: dict[Future[list[Result]], int] = {}
    shared: dict[bytes, bytes] = {}  # the lesson's pictures and sounds are in every recording

    def fail(number: int, why: Message) -> None:
        results[number] = [Result(False, why.text(language))] * count
        on_row()

    def collect() -> None:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            number = running.pop(future)
            try:
                results[number] = future.result()
            except WorkerLostError:
                fail(number, Message("The process that checked this program was lost."))
                continue
            for result in results[number]:
                result.recording = [shared.setdefault(each, each) for each in result.recording]
            on_row()

    for number, submission in enumerate(submissions):
        if len(running) >= 2 * executor.size:  # so that only a few programs are in memory
            collect()
        try:
            project = submission.project(encoding)
        except InputError as error:
            fail(number, error.message)
            continue
        said = guessed_encodings(project, encoding) + [empty_listing()] * project.has_empty_listing
        notices = [each.text(language) for each in said]
        rows[number] = replace(rows[number], files=listing(project), notices=notices)
        project = replace(_completed(project, exercise.game), places={})
        task = GradingTask(exercise, project, language, limits, with_evidence, encoding)
        running[executor.submit(grade, task)] = number
    while running:
        collect()
    return [_with_results(row, results[number]) for number, row in enumerate(rows)]


def _with_results(row: Row, results: list[Result]) -> Row:
    notices = (*row.notices, *(each for result in results for each in result.notices))
    return replace(row, results=results, notices=list(dict.fromkeys(notices)))
