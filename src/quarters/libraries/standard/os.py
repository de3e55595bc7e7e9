"""`os`: it finds files as `open` does, lists them in one order, and cannot end our process."""

import os as _os
import random as _random
from collections.abc import Iterator
from types import ModuleType as _ModuleType
from typing import Any, NoReturn

from quarters.core.program_files.finding import find_file, find_folder
from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for


def _folder(name: Any) -> Any:
    return (isinstance(name, str | _os.PathLike) and find_folder(name, session.folder)) or name


def _exists(name: Any) -> bool:
    return _isfile(name) or _os.path.exists(_folder(name))


def _isfile(name: Any) -> bool:
    if isinstance(name, str | _os.PathLike):
        return find_file(name, session.folder) is not None
    return _os.path.isfile(name)


# A program that looks before it opens a file must get the answer that `open` would give.
path = _ModuleType(_os.path.__name__)
vars(path).update(
    vars(_os.path), exists=_exists, isfile=_isfile, isdir=lambda s: _os.path.isdir(_folder(s))
)


def listdir(path: Any = ".") -> list[Any]:
    return sorted(_os.listdir(_folder(path)))


def walk(top: Any, *args: Any, **kwargs: Any) -> Iterator[tuple[Any, list[Any], list[Any]]]:
    for folder, inner, files in _os.walk(
        top if _os.path.isdir(top) else _folder(top), *args, **kwargs
    ):
        inner.sort()
        yield folder, inner, sorted(files)


def chdir(path: Any) -> None:
    # os.path.dirname(__file__) is never empty in Python 3, but that of sys.argv[0] is.
    _os.chdir(_folder(path or "."))


def system(command: str) -> int:
    from quarters.libraries.standard.shell import carry_out

    process = carry_out(command)
    return _os.system(command) if process is None else process.wait() << 8


def popen(cmd: str, mode: str = "r", buffering: int = -1) -> Any:
    from quarters.libraries.standard.shell import Pipe, carry_out

    process = carry_out(cmd)
    return _os.popen(cmd, mode, buffering) if process is None else Pipe(process)


def startfile(filepath: Any, operation: str = "open") -> None:
    system(f'start "{_os.fspath(filepath)}"')


def urandom(size: int, /) -> bytes:
    return _random.Random(session.chance.fresh_seed()).randbytes(size)


def _exit(status: int, /) -> NoReturn:
    raise SystemExit(status)


stand_in_for(_os, globals())
