"""The files of a lesson, and places in them."""

from pathlib import Path
from typing import TypedDict

from quarters.core import disk
from quarters.core.messages import InputError, Message
from quarters.project.decoding import decode
from quarters.project.project import CONTENT_FOLDER
from quarters.project.tidying import tidy

LESSONS_FOLDER = CONTENT_FOLDER / "lessons"
SETTINGS = "lesson.toml"


class Place(TypedDict):
    """A file and a line, as the values for the start of a message about a lesson."""

    name: str
    line: int


def is_lesson(path: Path) -> bool:
    return (path / SETTINGS).is_file()


class Folder:
    """Reads the files of a lesson's folder.

    A lesson is published, so no name and no link may lead out of its folder.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def holds(self, name: str) -> bool:
        try:
            path = (self.path / name).resolve(strict=True)
        except (OSError, ValueError, RuntimeError):
            return False
        return self.path in path.parents

    def names(self, pattern: str) -> list[str]:
        paths = [path for path in self.path.glob(pattern) if path.is_file()]
        names = sorted(path.relative_to(self.path).as_posix() for path in paths)
        return [name for name in names if self.holds(name) and "/." not in name]

    def read(self, name: str, wanted_at: Place | None = None) -> bytes:
        if not self.holds(name):
            raise no_file(name, wanted_at)
        try:
            return (self.path / name).read_bytes()
        except OSError as error:
            raise unreadable(name, error.strerror) from error

    def text(self, name: str, wanted_at: Place | None = None) -> str:
        text = decode(name, self.read(name, wanted_at), "utf-8")
        return tidy(text) if name.endswith((".py", ".diff", ".toml")) else text


def no_file(file: str, at: Place | None) -> InputError:
    if at is None:
        return disk.no_such_file(file)
    return InputError(
        Message('{name}, line {line}: The lesson has no file named "{file}".', file=file, **at)
    )


def unreadable(name: str, reason: object, line: int | None = None) -> InputError:
    if line is None:
        return disk.unreadable(name, reason)
    return InputError(
        Message(
            "{name}, line {line}: This cannot be read: {reason}",
            name=name,
            line=line,
            reason=reason,
        )
    )
