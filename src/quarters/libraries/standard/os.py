"""`os`: it finds files as `open` does, lists them in one order, and cannot end our process."""

import os as _os
import random as _random
from collections.abc import Iterator, MutableMapping
from types import ModuleType as _ModuleType
from typing import Any, NoReturn

from quarters.core.leaving import HardExit, Restart
from quarters.core.messages import Message
from quarters.core.program_files.finding import find_file, find_folder
from quarters.libraries.current import session
from quarters.libraries.reach import refusal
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

    process = carry_out(cmd, stdout=-1, text=True)  # subprocess.PIPE
    return _os.popen(cmd, mode, buffering) if process is None else Pipe(process)


def startfile(filepath: Any, operation: str = "open") -> None:
    system(f'start "{_os.fspath(filepath)}"')


def urandom(size: int, /) -> bytes:
    return _random.Random(session.chance.fresh_seed()).randbytes(size)


def _exit(status: int, /) -> NoReturn:
    raise HardExit(status)


def execv(path: Any, argv: Any, env: Any = None, /) -> NoReturn:
    """Whatever else it might start would take the place of Quarters itself."""
    from quarters.libraries.standard.child_python import script_in

    words = [str(each).strip('"') for each in argv]
    script = script_in([str(path), *words[1:]]) or script_in(words)
    if not script:
        raise refusal(Message("In Quarters, os.exec can start only a Python file."), OSError)
    environ.update(env or {})
    raise Restart(script)


def execl(file: Any, *args: Any) -> NoReturn:
    execv(file, args)


def execle(file: Any, *args: Any) -> NoReturn:
    execv(file, args[:-1], args[-1])


execvp = execve = execvpe = execv
execlp, execlpe = execl, execle


def register_at_fork(**hooks: object) -> None:
    """A run's hooks would outlive it."""


def get_terminal_size(fd: int = 1, /) -> _os.terminal_size:
    return _os.terminal_size((80, 24))


class _Environment(MutableMapping[str, str]):
    """The process's own, which packages read. What the program changes is put back in the end."""

    def __getitem__(self, name: str) -> str:
        return _os.environ[name]

    def __setitem__(self, name: str, value: str) -> None:
        session.variables_before.setdefault(name, _os.environ.get(name))
        _os.environ[name] = value

    def __delitem__(self, name: str) -> None:
        session.variables_before.setdefault(name, _os.environ.get(name))
        del _os.environ[name]

    def __iter__(self) -> Iterator[str]:
        return iter(_os.environ)

    def __len__(self) -> int:
        return len(_os.environ)

    def __repr__(self) -> str:
        return repr(_os.environ)

    def __or__(self, other: Any) -> dict[str, str]:
        return {**self, **other}

    def copy(self) -> dict[str, str]:
        return dict(self)


environ = _Environment()


stand_in_for(_os, globals())
