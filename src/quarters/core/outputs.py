"""Refuses, before the work starts, an output that would destroy something."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from quarters.core.disk import no_such_file, read_file, unwritable
from quarters.core.messages import InputError, Message
from quarters.core.program_files.finding import Name, fold

START = 4096  # the bytes by which a file's kind is told


class Output(NamedTuple):
    """A file that a command is asked to write, and how to tell whether it may be replaced."""

    name: Name | None  # None if it was not asked for
    is_same_kind: Callable[[bytes], object]  # by the start of a file that is there
    is_own: Callable[[bytes], object] | None = None  # by all of it, where others make that kind too


def check_outputs(outputs: Iterable[Output], inputs: Iterable[Name] = ()) -> None:
    wanted = [(Path(each.name), each) for each in outputs if each.name is not None]
    files = [Path(each) for each in inputs] if wanted else []
    earlier: list[Path] = []
    for path, output in wanted:
        if os.path.isdir(path):
            raise InputError(Message("{name} is a folder. Name a file.", name=path))
        if os.path.exists(path) and not os.path.isfile(path):
            continue  # a pipe or a device loses nothing
        if any(_is_one_file(path, other) for other in earlier):
            raise InputError(
                Message("Two outputs would go into {name}. Give each its own file.", name=path)
            )
        earlier.append(path)
        if os.path.exists(path) and any(_is_one_file(path, each) for each in files):
            raise is_an_input(path)
        _check_place(path)
        if (start := start_of(path)) and not output.is_same_kind(start):
            raise InputError(
                Message(
                    "{name} is there already, and is a file of another kind. Choose another name.",
                    name=path,
                )
            )
        if start and output.is_own and not output.is_own(read_file(path)):
            raise InputError(
                Message(
                    "{name} is there already, and this version of Quarters did not make it. "
                    "Choose another name, or delete the file first.",
                    name=path,
                )
            )


def is_an_input(name: Name) -> InputError:
    return InputError(
        Message("{name} is one of this command's inputs. Choose another name.", name=name)
    )


def start_of(name: Name) -> bytes:
    """Empty if there is no such file."""
    if not os.path.isfile(name):
        return b""
    try:
        with open(name, "rb") as file:
            return file.read(START)
    except OSError as error:
        raise unwritable(name, error.strerror) from error


def _check_place(path: Path) -> None:
    folder = os.path.dirname(os.path.realpath(path))
    if not os.path.isdir(folder):
        raise no_such_file(folder if os.path.islink(path) else path.parent)
    if not os.access(folder, os.W_OK) or (os.path.exists(path) and not os.access(path, os.W_OK)):
        raise InputError(Message("{name} may not be written. Choose another place.", name=path))


def _is_one_file(one: Path, other: Path) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return os.path.samefile(one, other)
    # On Windows and macOS, names that differ in letter case will be one file.
    return fold(os.path.realpath(one)) == fold(os.path.realpath(other))
