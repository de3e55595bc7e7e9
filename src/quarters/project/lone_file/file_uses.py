"""Tells from a program's calls which paths it only writes, and which only as pictures or sounds."""

import ast
import re
from collections.abc import Iterable

from quarters.core.program_files.finding import fold
from quarters.project.lone_file.string_values import GAP, Scope, StringValues, name_of, path_parts

_WRITE = re.compile(
    r"save\w*|im(?:save|write)|to_(?:csv|json|excel|pickle)|postscript|\w*FileHandler|basicConfig"
)
_WRITE_THEIR_OWNER = {"write_text", "write_bytes", "touch"}
_READ_THEIR_OWNER = {"open", "read_text", "read_bytes"}
_MODE_THAT_READS_NOTHING = re.compile(r"[bt]?(?:a[bt]?|[wx][bt+]*)")
_LOAD_MEDIA = re.compile(
    r"(?:image|music|media)\.load|Image\.open|\w*\.(?:load_(?:texture|sound|font|spritesheet)\w*"
    r"|Sprite|Sound|Font|PhotoImage|addshape|register_shape|bgpic|(?i:playsound))"
)
_READ = re.compile(r"open|load\w*|read\w*")
_READ_NOTHING = {
    "exists", "isfile", "isdir", "remove", "unlink", "makedirs", "mkdir", "dirname", "basename",
    "abspath", "realpath", "normpath", "str", "format",
}  # fmt: skip

Parts = tuple[str, ...]


class FileUses:
    """Sorts paths by what the program's calls do with them.

    A call that is not known here may read whatever it is given.
    """

    def __init__(self, values: StringValues) -> None:
        self.written: set[str] = set()
        self._values = values
        self._media: set[str] = set()
        self._read: set[str] = set()

    def note(self, call: ast.Call, scope: Scope) -> None:
        name, owner = name_of(call.func), getattr(call.func, "value", None)
        given = [*call.args, *(each.value for each in call.keywords)]
        is_own = self._values.defines(name)  # its parameters lead to the calls that count
        if name in _WRITE_THEIR_OWNER:
            self.written |= self._texts([owner], scope)
        elif name in ("open", "file") and (target := self._opened_to_write(call, scope)):
            self.written |= self._texts([target], scope)
        elif _WRITE.fullmatch(name) and not (is_own and isinstance(call.func, ast.Name)):
            self.written |= self._texts(given, scope)
        elif _LOAD_MEDIA.fullmatch(f"{name_of(owner or call)}.{name}"):
            self._media |= self._texts(given, scope)
        elif name in _READ_THEIR_OWNER:
            self._read |= self._texts([owner, *given], scope)
        elif is_own and not (owner and _READ.fullmatch(name)):
            pass
        elif not (name in _READ_NOTHING or path_parts(call)):
            self._read |= self._texts(given, scope)

    def only_written(self, paths: Iterable[str]) -> set[str]:
        """A bare name counts too if the program puts a folder before it to write there."""
        read = set(map(_parts, self._read | self._media))
        unread = set(map(_parts, self.written)) - read
        ends = {parts[at:] for parts in unread for at in range(len(parts))} - read
        return {path for path in paths if _parts(path) in ends}

    def only_media(self) -> set[str]:
        """Those whose ending is not known."""
        return {path for path in self._media - self._read if path.endswith(GAP)}

    def _opened_to_write(self, call: ast.Call, scope: Scope) -> ast.expr | None:
        """The path, in `open(path, "w")` and in `path.open("w")`."""
        named = {each.arg: each.value for each in call.keywords}
        paths = [*call.args[:1], named.get("file"), getattr(call.func, "value", None)]
        path, mode = next(filter(None, paths), None), named.get("mode")
        if len(call.args) > 1:
            mode = call.args[1]
        elif call.args and not mode:
            path, mode = paths[-1], call.args[0]
        modes = self._texts([mode], scope)
        return path if modes and all(map(_MODE_THAT_READS_NOTHING.fullmatch, modes)) else None

    def _texts(self, nodes: Iterable[ast.expr | None], scope: Scope) -> set[str]:
        return {text for node in nodes if node for text in self._values.of(node, scope)}


def _parts(path: str) -> Parts:
    """Without what may be the program's own folder at its start."""
    parts = [part for part in re.split(r"[/\\]", fold(path)) if part not in ("", ".")]
    return tuple(parts[1:] if parts[:1] == [GAP] else parts)
