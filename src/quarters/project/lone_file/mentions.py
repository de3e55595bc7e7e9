"""What a program's sources say about files: the paths that they spell, and how they use them."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from quarters.core.program_files.finding import fold
from quarters.project.file_kinds import SOUNDS
from quarters.project.lone_file.file_uses import FileUses
from quarters.project.lone_file.string_values import (
    GAP,
    NUMBER,
    Scope,
    StringValues,
    is_text,
    name_of,
    path_parts,
)

ANY = "\1"  # in a path: the program takes whatever is there, as with the * of glob
ENDING = re.compile(r"\.[A-Za-z0-9]{1,10}\Z")
LONGEST_WORD = 60

# Functions and methods, by what they do with their arguments.
_SHOW = re.compile(
    r"p?print|(?:raw_|text|num)?input|write(?:lines)?|render(?:_to)?|(?:set_)?(?:caption|title)"
    r"|(?:draw|create|set)_text|Text|\w*Label|add_(?:label|button)|show(?:info|warning|error)"
    r"|exit|\w*(?:Error|Exception)"
)
# These offer the player a name, which is no sign that the program has that file.
_FOR_THE_PLAYER = re.compile(
    r"ask(?:saveas|open)file\w*|ask(?:string|yesno|question|okcancel)|StringVar"
)
_OPEN = re.compile(
    r"open|file|load(?!s$)\w*|read_\w+|\w*Sprite|Sound|Font|PhotoImage|addshape|register_shape"
    r"|bgpic|(?i:playsound)|save"
)
_OPEN_THEIR_OWNER = {"open", "read_text", "read_bytes", "write_text", "write_bytes"}
_OF_A_SHELF = (".dat", ".dir", ".bak", ".db")  # what dbm adds to the name
_LIST = {"listdir", "scandir", "walk", "add_resource_handle"}
_GLOB = {"glob", "iglob", "rglob"}
_RUN = {"system", "popen", "Popen", "call", "run", "check_call", "check_output", "getoutput"}
_START = re.compile(r"run_path|exec[lv]p?e?|startfile")
_SCRIPT = re.compile(r"""(?:^|[\s"'])(?:\./)?(\w+(?:/\w+)*)\.py\b""")
_IMPORT = {"import_module", "__import__", "run_module"}
_TEXT_KEYWORDS = {"text", "title", "caption", "message", "prompt"}
_PLAYER = re.compile(r"\s*(?:\S*/)?(?:\w*play\w*|mpg\d+|mpv|c?vlc|powershell) ")
_SHELL_WORD = re.compile(r"""(?="([^"]+)")|(?='([^']+)')|((?:\\ |[^\s"'&;|<>()])+)""")
_WILDCARD = re.compile(r"(?:\*\*/)?\*+|\?|\[[^\]]+\]")


@dataclass
class Mentions:
    """The paths and names that were found in a program's sources.

    Each path counts from the program's folder, and may hold `GAP`, `NUMBER` and `ANY`.
    """

    paths: set[str] = field(default_factory=set)
    media: set[str] = field(default_factory=set)  # those that are only pictures, sounds or fonts
    opened: set[str] = field(default_factory=set)  # those that it may also write
    working_folders: set[str] = field(default_factory=set)
    module_folders: set[str] = field(default_factory=set)
    modules: set[str] = field(default_factory=set)  # that it imports by a string
    words: set[str] = field(default_factory=set)  # its strings, which may fill a gap


def mentions_in(trees: dict[str, ast.Module]) -> Mentions:
    return _Reader(StringValues(trees)).read()


class _Reader:
    """Goes through the syntax trees once, and fills in `Mentions`."""

    def __init__(self, values: StringValues) -> None:
        self._values = values
        self._found = Mentions()
        self._uses = FileUses(values)
        self._shown: set[ast.AST] = set()
        self._pieces: set[ast.AST] = set()  # of a longer text, which is what counts

    def read(self) -> Mentions:
        for node, scope in self._values.nodes:
            if isinstance(node, ast.Call):
                self._read_call(node, scope)
            elif isinstance(node, ast.Assign) and _is_resource_path(node.targets[0]):
                self._found.working_folders |= self._values.of(node.value, scope)
            if node in self._shown:
                # In print(open("a.txt").read()), the name is not what is shown.
                is_call = isinstance(node, ast.Call)
                self._shown.update(_pieces_of(node) if is_call else ast.iter_child_nodes(node))
            elif isinstance(node, ast.expr):
                self._read_expression(node, scope)
        self._found.paths -= self._uses.only_written(self._found.paths)
        self._found.opened |= self._uses.written
        self._found.media = self._uses.only_media()
        return self._found

    def _read_expression(self, node: ast.expr, scope: Scope) -> None:
        pieces = _pieces_of(node)
        self._pieces.update(pieces)
        if node in self._pieces or not (pieces or is_text(node)):
            return
        is_path = bool(path_parts(node)) or isinstance(getattr(node, "op", None), ast.Div)
        for text in self._values.of(node, scope):
            if ENDING.search(text) or (is_path and text.endswith((GAP, NUMBER))):
                self._found.paths.add(text)
            if _PLAYER.match(text):
                self._read_command(text)
            if is_text(node):
                self._note_words([text])

    def _read_call(self, call: ast.Call, scope: Scope) -> None:
        name, owner = name_of(call.func), getattr(call.func, "value", None)
        found = self._found

        def values(nodes: Iterable[ast.expr | None]) -> set[str]:
            return {text for node in nodes if node for text in self._values.of(node, scope)}

        first = [*call.args, *(each.value for each in call.keywords)][:1]
        self._shown.update(each.value for each in call.keywords if each.arg in _TEXT_KEYWORDS)
        if _FOR_THE_PLAYER.fullmatch(name):
            self._shown.update([*call.args, *(each.value for each in call.keywords)])
        if _SHOW.fullmatch(name):
            self._shown.update(call.args)
            return
        self._uses.note(call, scope)
        if name in _RUN or _START.fullmatch(name):
            given = [each for at in call.args for each in getattr(at, "elts", [at])]
            for script in (each for text in values(given) for each in _SCRIPT.findall(text)):
                found.modules.add(script.replace("/", "."))
        if name in _OPEN_THEIR_OWNER or _OPEN.fullmatch(name):
            paths = values([*first, owner if name in _OPEN_THEIR_OWNER else None])
            found.paths |= paths
            if owner and name_of(owner) in ("shelve", "dbm"):
                found.paths |= {path + ending for path in paths for ending in _OF_A_SHELF}
            found.opened |= paths
        elif name in _LIST or name == "iterdir":
            listed = call.args[-1:] if name == "add_resource_handle" else first
            folders = values([owner] if name == "iterdir" else listed) or {"."}
            found.paths |= {f"{each}/{ANY}" for each in folders}
        elif name in _GLOB:
            folders = values([owner]) if owner and name_of(owner) != "glob" else {""}
            patterns = [_WILDCARD.sub(ANY, each) for each in values(first)]
            found.paths |= {f"{at}/{each}" if at else each for at in folders for each in patterns}
        elif name == "chdir":
            found.working_folders |= values(first)
        elif name in ("append", "insert", "extend") and owner and name_of(owner) == "path":
            found.module_folders |= values(call.args[-1:])
        elif name in _IMPORT:
            found.modules |= {each.replace(NUMBER, GAP) for each in values(first)}
        elif name in _RUN or name.startswith("mciSendString"):
            for command in values(first):
                self._read_command(command)
        elif name == "split":
            self._note_words(word for text in values([owner]) for word in re.split(r"[,\s]", text))

    def _read_command(self, command: str) -> None:
        words = ("".join(each).replace("\\ ", " ") for each in _SHELL_WORD.findall(command))
        self._found.paths.update(each for each in words if each.lower().endswith(SOUNDS))

    def _note_words(self, texts: Iterable[str]) -> None:
        self._found.words.update(fold(each) for each in texts if 0 < len(each) <= LONGEST_WORD)


def _pieces_of(node: ast.AST) -> list[ast.expr]:
    """What it puts together, if it makes a text or a path."""
    match node:
        case ast.JoinedStr():
            return node.values
        case ast.BinOp(op=ast.Add() | ast.Mod() | ast.Div()):
            return [node.left, node.right]
        case ast.Call(func=ast.Attribute(form, "format")):
            return [form, *node.args]
    return path_parts(node)


def _is_resource_path(node: ast.expr) -> bool:
    """pyglet.resource.path lists the folders in which pyglet looks for files."""
    return isinstance(node, ast.Attribute) and (name_of(node.value), node.attr) == (
        "resource",
        "path",
    )
