"""The standard library's functions that take a path, made to follow the `FileView` in use.

pathlib, shutil, Pillow and the like are built on these, and so follow too. Each takes the view and
the real function before that function's own arguments. `hooks.py` puts them in place.
"""

import errno
import inspect
import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from quarters.core.program_files.folder_entries import Entries
from quarters.core.program_files.view import FileView, using

Function = Callable[..., Any]
Way = Callable[[FileView, str], str]  # from a path that the program gave to the one that is used

_read: Way = FileView.to_read
_read_link: Way = partial(FileView.to_read, follows=False)
_change: Way = partial(FileView.to_write, keeps=True)
_overwrite: Way = partial(FileView.to_write, keeps=False)
_create: Way = partial(FileView.to_write, follows=False, keeps=True, is_new=True)
_delete: Way = partial(FileView.to_write, follows=False, keeps=True)
_move: Way = partial(FileView.to_write, follows=False, keeps=True, whole=True)
_DATABASE_ENDINGS = ("", ".db", ".dat", ".dir", ".pag", "-wal", "-journal")


def _delete_all(view: FileView, name: str) -> str:
    """The real folder counts as gone at once, since rmtree goes on by descriptors."""
    twin = view.to_write(name, follows=False, keeps=not os.path.isdir(name), whole=True)
    view.note_removal(twin)
    return twin


def _led(view: FileView, way: Way, path: Any) -> Any:
    if not isinstance(path, str | bytes | os.PathLike):
        return path
    with using(None):
        found = way(view, name := os.fsdecode(path))
    if found == name:
        return path
    return os.fsencode(found) if isinstance(path, bytes) else found


def _on(*, removes: bool = False, **ways: Way) -> Function:
    """For a function whose first parameters are paths. `removes` is about the very first."""
    only_reads = {*ways.values()} <= {_read, _read_link}

    def call(view: FileView, real: Function, /, *args: Any, **options: Any) -> Any:
        if only_reads and view.is_plain:
            return real(*args, **options)
        if any(name.endswith("dir_fd") and options[name] is not None for name in options):
            return real(*args, **options)  # `_open_descriptor` has led it already
        given = [*args, *(options.pop(name) for name in [*ways][len(args) :] if name in options)]
        led = [*map(partial(_led, view), ways.values(), given), *given[len(ways) :]]
        try:
            result = real(*led, **options)
        except OSError as error:
            for used, path in zip(led[: len(ways)], given, strict=False):
                if used is not path:  # the error must name what the program did
                    for field in ("filename", "filename2"):
                        if getattr(error, field) == used:
                            setattr(error, field, os.fspath(path))
            raise
        if removes:
            with using(None):
                view.note_removal(os.fsdecode(led[0]))
        return result

    return call


def _open(
    view: FileView, real: Function, /, file: Any, mode: str = "r", *args: Any, **options: Any
) -> Any:
    ways = {"x": _create, "w": _overwrite, "a": _change, "+": _change}
    way = next((ways[letter] for letter in ways if letter in str(mode)), _read)
    if way is _read and view.is_plain:
        return real(file, mode, *args, **options)
    return view.open_files.add(_on(file=way)(view, real, file, mode, *args, **options))


def _open_descriptor(
    view: FileView, real: Function, /, path: Any, flags: int, *args: Any, **options: Any
) -> Any:
    ways = {
        os.O_EXCL: _create,
        os.O_TRUNC: _overwrite,
        os.O_WRONLY | os.O_RDWR | os.O_CREAT: _change,
    }
    # With a real folder's descriptor, later calls could change what is in it.
    other = _change if os.path.isdir(path) else _read
    way = next((ways[flag] for flag in ways if flag & flags), other)
    return _on(path=way)(view, real, path, flags, *args, **options)


def _rmdir(view: FileView, real: Function, /, path: Any, **options: Any) -> Any:
    with using(None):
        is_full = options.get("dir_fd") is None and view.holds_real_files(os.fsdecode(path))
    if is_full:
        raise OSError(errno.ENOTEMPTY, os.strerror(errno.ENOTEMPTY), os.fspath(path))
    return _on(path=_delete, removes=True)(view, real, path, **options)


def _listing(view: FileView, path: Any, lists_beside: bool) -> dict[str, Path] | None:
    if view.is_plain or not isinstance(path, str | os.PathLike) or not os.path.isdir(path):
        return None
    with using(None):
        return view.to_list(os.fsdecode(path), lists_beside)


def _listdir(view: FileView, real: Function, /, path: Any = ".") -> Any:
    found = _listing(view, path, lists_beside=True)
    return sorted(_on(path=_read)(view, real, path) if found is None else found)


def _scandir(view: FileView, real: Function, /, path: Any = ".") -> Any:
    found = _listing(view, path, view.lists_beside)
    if found is None:
        if view.is_plain or isinstance(path, bytes) or _led(view, _read, path) is path:
            return Entries(None, list(real(path)))
        return Entries(path, list(_on(path=_read)(view, real, path)))
    folders = dict.fromkeys(found.values())
    inside = [each for at in folders for each in real(at) if found.get(each.name) == at]
    return Entries(path, inside)


def _search(view: FileView, real: Function, /, *args: Any, **options: Any) -> Any:
    """glob and its kin list the files beside the program too, unless they walk there anyway."""
    if not view.beside:
        return real(*args, **options)
    earlier, view.lists_beside = view.lists_beside, "**" not in repr((args, options))
    try:
        return iter(list(real(*args, **options)))
    finally:
        view.lists_beside = earlier


def _temporary(view: FileView, real: Function, /, *args: Any, **options: Any) -> Any:
    """Its name must be true, since tempfile deletes it with a function that it took earlier."""
    given = inspect.signature(real).bind(*args, **options).arguments
    with using(None):
        folder = given.get("dir") or tempfile.gettempdir()
    return real(**{**given, "dir": _led(view, _change, folder)})


def _database(view: FileView, name: str) -> str:
    """A database is several files, whose names begin with its own."""
    if name in ("", ":memory:"):
        return name
    if name.startswith("file:"):
        path, mark, query = name.removeprefix("file:").partition("?")
        if "mode=memory" in query:
            return name
        return f"file:{quote(_database(view, unquote(path)))}{mark}{query}"
    places = [(view.to_write(name + end, keeps=True), end) for end in _DATABASE_ENDINGS]
    place, end = next((each for each in places if os.path.exists(each[0])), places[0])
    # Python may write it once more as it exits, when the working folder is another.
    return os.path.abspath(place.removesuffix(end))


def _shelf(view: FileView, real: Function, /, *args: Any, **options: Any) -> Any:
    return view.open_files.add_shelf(_on(filename=_database)(view, real, *args, **options))


ALWAYS: dict[str, dict[str, Function]] = {
    "builtins": {"open": _open},
    "os": {
        **dict.fromkeys(("stat", "access", "chdir", "listxattr", "getxattr"), _on(path=_read)),
        **dict.fromkeys(("lstat", "readlink"), _on(path=_read_link)),
        **dict.fromkeys(("chmod", "utime", "truncate", "setxattr", "chflags"), _on(path=_change)),
        **dict.fromkeys(("remove", "unlink"), _on(path=_delete, removes=True)),
        **dict.fromkeys(("rename", "replace"), _on(src=_move, dst=_move, removes=True)),
        "link": _on(src=_change, dst=_create),
        "symlink": _on(src=lambda view, name: name, dst=_create),
        "mkdir": _on(path=_create),
        "rmdir": _rmdir,
        "open": _open_descriptor,
        "listdir": _listdir,
        "scandir": _scandir,
    },
    "shutil": {"rmtree": _on(path=_delete_all)},
    "tempfile": dict.fromkeys(("mkstemp", "mkdtemp", "NamedTemporaryFile"), _temporary),
}
if sys.platform == "win32":  # there these do not go by way of os
    ALWAYS["ntpath"] = dict.fromkeys(("exists", "isfile", "isdir"), _on(path=_read))
    ALWAYS["_winapi"] = {"CopyFile2": _on(source=_read, target=_overwrite)}
# These open files in C, or by a name of their own for `open`. They are slow to import.
ONCE_IMPORTED: dict[str, dict[str, Function]] = {
    "sqlite3": {"connect": _on(database=_database)},
    "shelve": {"open": _shelf},
    "dbm": {"open": _on(file=_database)},
    "bz2": {"_builtin_open": _open},
    "tarfile": {"bltn_open": _open},
}
FOR_A_SUBFOLDER: dict[str, dict[str, Function]] = {
    "glob": {"iglob": _search},
    "pathlib:Path": {"glob": _search, "iterdir": _search},
}
