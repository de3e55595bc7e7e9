"""Tells the user which files a command has taken, and what it has guessed about them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from quarters.cli.options import say
from quarters.core.messages import InputError, Message
from quarters.core.settings import Settings
from quarters.project.inventory import empty_listing, guessed_encodings, listing
from quarters.project.project import Project
from quarters.runtime.sources import dialect_of


def for_the_page(project: Project, language: str) -> Project:
    """With the installed packages that it imports. Those that cannot go along are named."""
    from quarters.site.packages import with_packages

    project, lacking = with_packages(project)
    for each in lacking:
        say(each, language)
    return project


def list_for_page(project: Project, program: str, language: str) -> None:
    """`program` is as the user gave it."""
    say(Message("The page gets these files: {files}", files=listing(project)), language)
    _advise(project, program, language)


def list_for_copy(project: Project, program: str, language: str) -> None:
    say(
        Message("The program runs on a copy of these files: {files}", files=listing(project)),
        language,
    )
    _advise(project, program, language)


def list_for_recording(project: Project, program: str, language: str) -> None:
    say(Message("The recording holds these files: {files}", files=listing(project)), language)
    _advise(project, program, language)


def list_lessons(folders: Sequence[Path], language: str) -> None:
    from quarters import course

    for lesson in map(course.open_lesson, folders):
        files = listing(lesson.project)
        what = Message(
            "The lesson {name} takes these files: {files}", name=lesson.name, files=files
        )
        say(what, language)


def name_guesses(project: Project, encoding: str | None, language: str) -> None:
    """For a command that shows no run, which would name them itself."""
    notices = guessed_encodings(project, encoding)
    with suppress(InputError):  # the run reports that
        notices += dialect_of(project, Settings(encoding=encoding)).notices
    for notice in notices:
        say(notice, language)


def is_lone_file(program: str) -> bool:
    return Path(program).is_file() and not program.lower().endswith(".zip")


def _advise(project: Project, program: str, language: str) -> None:
    if project.has_empty_listing:
        say(empty_listing(), language)
    elif is_lone_file(program):
        advice = Message(
            "If the program needs other files too, move it and them into a folder of their own, "
            "and give that folder."
        )
        say(advice, language)
