"""Tells the user which files a command has taken."""

from collections.abc import Sequence
from pathlib import Path

from quarters.cli.options import say
from quarters.core.messages import Message
from quarters.loader.inventory import listing
from quarters.loader.project import Project


def list_for_page(project: Project, program: str, language: str) -> None:
    """`program` is as the user gave it."""
    say(Message("The page gets these files: {files}", files=listing(project)), language)
    _advise(program, language)


def list_for_copy(project: Project, program: str, language: str) -> None:
    say(
        Message("The program runs on a copy of these files: {files}", files=listing(project)),
        language,
    )
    _advise(program, language)


def list_for_recording(project: Project, program: str, language: str) -> None:
    say(Message("The recording holds these files: {files}", files=listing(project)), language)
    _advise(program, language)


def list_lessons(folders: Sequence[Path], language: str) -> None:
    from quarters import course

    for lesson in map(course.open_lesson, folders):
        files = listing(lesson.project)
        what = Message(
            "The lesson {name} takes these files: {files}", name=lesson.name, files=files
        )
        say(what, language)


def is_lone_file(program: str) -> bool:
    return Path(program).is_file() and not program.lower().endswith(".zip")


def _advise(program: str, language: str) -> None:
    if is_lone_file(program):
        say(Message("If the program needs other files too, give its folder instead."), language)
