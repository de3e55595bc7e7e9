"""Lets an error of our libraries carry the facts that `explain/` needs.

A program must see the same type and text of error as the original library would give it. So the
facts are attached to an ordinary exception, and `explain/` never has to read them out of its text.
An error that only repeats CPython's words needs none, because those words are recognised anyway.
"""

from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

Error = TypeVar("Error", bound=BaseException)


class Problem(Enum):
    """What went wrong. Each comment lists the details that go with it."""

    UNKNOWN_COLOUR = auto()  # the name
    BAD_COLOUR_NUMBERS = auto()
    UNKNOWN_KEY = auto()  # the name, and the names that exist
    UNKNOWN_TK_OPTION = auto()  # its name, and those that there are
    UNKNOWN_TK_KEY = auto()  # the name
    DAMAGED_PICTURE = auto()  # the file's name
    DAMAGED_SOUND = auto()  # the file's name
    DAMAGED_FONT = auto()  # the file's name
    PICTURE_TOO_LARGE = auto()  # the width and the height
    SOUND_TOO_LONG = auto()  # the minutes
    PYGAME_NOT_READY = auto()
    NUMBERS_WITHOUT_BRACKETS = auto()
    NO_ARCADE_WINDOW = auto()
    OTHER_ARCADE = auto()  # the name, and the version of arcade that has it
    NOT_IN_LIBRARY = auto()  # the name of the module that lacks an attribute
    HANDLER_NOT_CALLABLE = auto()
    TEXT_NEEDED = auto()
    WHOLE_NUMBER_NEEDED = auto()


class Facts(NamedTuple):
    problem: Problem
    details: tuple[Any, ...]


def with_facts(error: Error, problem: Problem, *details: object) -> Error:
    vars(error)["_quarters_facts"] = Facts(problem, details)
    return error


def facts_of(error: BaseException) -> Facts | None:
    return vars(error).get("_quarters_facts")
