"""Reads and writes the files that a user has named. Every failure is an InputError."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from quarters.core.messages import InputError, Message
from quarters.core.program_files.finding import Name


def no_such_file(name: Name) -> InputError:
    return InputError(Message('There is no file or folder named "{name}".', name=name))


def unreadable(name: Name, reason: object) -> InputError:
    return InputError(Message("{name} cannot be read: {reason}", name=name, reason=reason))


def unwritable(name: Name, reason: object) -> InputError:
    return InputError(Message("{name} cannot be written: {reason}", name=name, reason=reason))


def read_file(name: Name) -> bytes:
    try:
        return Path(name).read_bytes()
    except FileNotFoundError:
        raise no_such_file(name) from None
    except OSError as error:
        raise unreadable(name, error.strerror) from error


def write_file(name: Name, data: bytes) -> None:
    """An earlier file stays whole until the new one is, even if the disk fills or Ctrl-C comes."""
    path = Path(name)
    try:
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            path.write_bytes(data)  # a pipe or a device takes it, and anything else says why not
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise unwritable(name, error.strerror) from error


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".quarters-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # a network drive may say only now that it is full
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
