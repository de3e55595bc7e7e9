"""Lessons: the built-in course, and a teacher's own. docs/lessons.md describes the format."""

from dataclasses import replace

from quarters.core.built import table
from quarters.course.folder import LESSONS_FOLDER, Folder, is_lesson
from quarters.course.lesson import Lesson, open_lesson
from quarters.course.translation import Translator
from quarters.project.project import Project

__all__ = ["Lesson", "built_in", "is_lesson", "open_lesson", "translated"]


def built_in() -> list[Lesson]:
    """The build has checked these, so a page is made only when it is asked for."""
    return [Lesson(LESSONS_FOLDER / name) for name in table("lessons")]


def translated(project: Project, language: str) -> Project:
    """One of the four games with its words and comments in a language. Others stay as they are."""
    if not project.game:
        return project
    translator = Translator([Folder(LESSONS_FOLDER / project.game)], language, strict=False)
    return replace(project, files=translator.files(project.files))
