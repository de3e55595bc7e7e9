"""An exercise that a lesson names. Its words come from the file that checks it."""

import ast
from html import escape

from quarters.core.wording import wording_of
from quarters.course.folder import Folder, Place, no_file
from quarters.project.project import CONTENT_FOLDER

_EXERCISES = Folder(CONTENT_FOLDER.parent / "exercises")


def task(name: str, language: str, at: Place) -> str:
    file = f"{name.replace('-', '_')}.py"
    if not _EXERCISES.holds(file):
        raise no_file(name, at)
    title, text = wording_of(ast.parse(_EXERCISES.text(file)), name, language)
    paragraphs = "".join(f"<p>{escape(each)}</p>\n" for each in text.splitlines())
    start = f'<section class="exercise" data-exercise="{name}">\n<h3>{escape(title)}</h3>\n'
    return f"{start}{paragraphs}</section>\n"
