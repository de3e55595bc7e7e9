"""CodeSkulptor's module of that name."""

import re

from quarters.libraries.missing import missing_from
from quarters.libraries.reach import no_effect
from quarters.libraries.simplegui import checks

__all__ = ["file2url", "randomize_iteration", "set_timeout"]
__getattr__ = missing_from("codeskulptor")


def set_timeout(seconds: int) -> None:
    """Lifts CodeSkulptor's limit of five seconds, which Quarters does not have."""
    checks.number(seconds, "the timeout")


def file2url(filename: str) -> str:
    prefix = re.match(r"([A-Za-z][A-Za-z0-9]*)[_-]", checks.text(filename, "the name"))
    if prefix is None:
        raise ValueError(f"invalid filename: {filename!r}")
    return f"http://codeskulptor-{prefix[1]}.commondatastorage.googleapis.com/{filename}"


def randomize_iteration(randomize: bool = True) -> None:
    if randomize:
        no_effect("randomize_iteration")
