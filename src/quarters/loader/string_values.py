"""The texts that a program's expressions may stand for, found without running it.

A value is a text in which `GAP` stands for what only a run could tell. The order of statements is
ignored: a variable may have any value that it is given anywhere.
"""

import ast
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

GAP = "\0"
_PATH_OBJECT = "\2"  # begins the value of a pathlib.Path, which `/` joins and does not divide
MOST_VALUES = 300
LONGEST_VALUE = 500
_UNKNOWN = frozenset({GAP})
_PERCENT_FIELD = re.compile(r"%(?:\(\w*\))?[-+#0-9.]*[sdirf]")
_BRACE_FIELD = re.compile(r"\{(\w*)[^{}]*\}")
_PATH_CLASSES = {"Path", "PurePath", "PosixPath", "WindowsPath"}
_KEEP_THEIR_ARGUMENT = {
    "str", "abspath", "realpath", "normpath", "relpath", "fspath", "expanduser", "choice", "sorted",
    "list", "tuple",
}  # fmt: skip
_KEEP_THEIR_OWNER = {
    "resolve", "absolute", "as_posix", "expanduser", "lower", "strip", "values", "encode",
}  # fmt: skip

Values = frozenset[str]
Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(eq=False)
class Scope:
    """A function, or without `outer` a module's top level."""

    file: str  # the module's path from the program's folder
    name: str = ""
    outer: "Scope | None" = None
    global_names: set[str] = field(default_factory=set)


# Global variables and attributes belong to no scope, so that `settings.ART` finds `ART`.
Variable = tuple[Scope | None, str]


def name_of(node: ast.AST) -> str:
    """`load`, for both `load` and `pygame.image.load`."""
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def is_text(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def path_parts(node: ast.AST) -> list[ast.expr]:
    """What a call of os.path.join, Path or joinpath puts together. Empty for anything else."""
    if not isinstance(node, ast.Call):
        return []
    name, owner = name_of(node.func), getattr(node.func, "value", None)
    if name == "joinpath" and owner:
        return [owner, *node.args]
    if name == "join" and owner and len(node.args) == 1:
        is_slash = getattr(owner, "value", None) in ("/", "\\") or name_of(owner) == "sep"
        return getattr(node.args[0], "elts", []) if is_slash else []
    return node.args if name == "join" or name in _PATH_CLASSES else []


class StringValues:
    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self.nodes: list[tuple[ast.AST, Scope]] = []  # each comes before those within it
        self._given: dict[Variable, list[tuple[ast.expr | None, Scope]]] = defaultdict(list)
        self._known: dict[Variable, Values] = {}
        self._functions: dict[str, list[tuple[Function, Scope]]] = defaultdict(list)
        for file, tree in trees.items():
            self._walk(tree, Scope(file))
        for node, scope in self.nodes:
            if isinstance(node, ast.Call):
                self._pass_arguments(node, scope)

    def of(self, node: ast.expr, scope: Scope) -> set[str]:
        try:
            return {value.replace(_PATH_OBJECT, "") for value in self._of(node, scope)}
        except RecursionError:
            return {GAP}

    def _walk(self, tree: ast.Module, top: Scope) -> None:
        stack: list[tuple[ast.AST, Scope, str]] = [(tree, top, "")]
        while stack:
            node, scope, owner = stack.pop()
            self.nodes.append((node, scope))
            if isinstance(node, Function):
                scope = Scope(scope.file, node.name, scope)
                self._define(node, scope, owner if node.name == "__init__" else node.name)
            elif isinstance(node, ast.ClassDef):
                owner = node.name
            elif isinstance(node, ast.Global):
                scope.global_names.update(node.names)
            for target, value in _assignments(node, scope):
                self._assign(target, value, scope)
            if not isinstance(node, ast.Name | ast.Constant):
                stack += [(each, scope, owner) for each in [*ast.iter_child_nodes(node)][::-1]]

    def _define(self, function: Function, scope: Scope, name: str) -> None:
        self._functions[name].append((function, scope))
        takes = function.args
        for each in (*takes.args, *takes.kwonlyargs):  # it may have callers that are not seen
            self._given[scope, each.arg].append((None, scope))
        for each, default in zip(takes.args[::-1], takes.defaults[::-1], strict=False):
            self._given[scope, each.arg].append((default, scope))

    def _pass_arguments(self, call: ast.Call, caller: Scope) -> None:
        for function, scope in self._functions.get(name_of(call.func), ()):
            names = [each.arg for each in function.args.args if each.arg not in ("self", "cls")]
            named = ((each.arg or "", each.value) for each in call.keywords)
            for name, value in (*zip(names, call.args, strict=False), *named):
                self._given[scope, name].append((value, caller))

    def _assign(self, target: ast.expr, value: ast.expr | None, scope: Scope) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            values = value.elts if isinstance(value, ast.Tuple) else []
            for at, each in enumerate(target.elts):
                self._assign(each, values[at] if at < len(values) else None, scope)
        elif name := _key_of(target) or name_of(target):
            is_local = isinstance(target, ast.Name) and name not in scope.global_names
            self._given[scope if is_local and scope.outer else None, name].append((value, scope))

    def _variable(self, name: str, scope: Scope | None = None) -> Values:
        while scope and (scope, name) not in self._given:
            scope = scope.outer
        variable = scope, name
        if variable not in self._known:
            self._known[variable] = frozenset()  # `path = path + name` meets the values so far
            for value, place in self._given.get(variable, ()):
                more = self._of(value, place) if value else _UNKNOWN
                self._known[variable] = _capped(self._known[variable] | more)
        return self._known[variable] or _UNKNOWN

    def _of(self, node: ast.expr, scope: Scope) -> Values:
        match node:
            case ast.Constant(value=str(text)):
                return _capped(frozenset({text}))
            case ast.Name(id="__file__"):
                return frozenset({f"./{scope.file}"})
            case ast.Name(id=name):
                return self._variable(name, scope)
            case ast.Attribute(attr="parent"):
                return _above(self._of(node.value, scope))
            case ast.Attribute(attr="sep" | "pardir" | "curdir" as name):
                return frozenset({{"sep": "/", "pardir": "..", "curdir": "."}[name]})
            case ast.Attribute(attr=name):
                return self._variable(name)
            case ast.Subscript(ast.Attribute(path, "parents"), ast.Constant(int(up))) if up < 9:
                return _above(self._of(path, scope), up + 1)
            case ast.Subscript():
                key = _key_of(node)
                return self._variable(key) if key else self._of(node.value, scope) | _UNKNOWN
            case ast.FormattedValue(value=inner) | ast.ListComp(elt=inner):
                return self._of(inner, scope)
            case ast.JoinedStr(values=parts):
                return _joined([self._of(each, scope) for each in parts])
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                return self._any_of(items, scope) | _UNKNOWN  # more may be added
            case ast.Dict(values=items) | ast.BoolOp(values=items):
                return self._any_of(items, scope)
            case ast.IfExp():
                return self._any_of([node.body, node.orelse], scope)
            case ast.BinOp():
                return self._of_operation(node, scope)
            case ast.Call():
                return self._of_call(node, scope)
        return _UNKNOWN

    def _any_of(self, nodes: Sequence[ast.expr], scope: Scope) -> Values:
        return _capped(frozenset().union(*(self._of(each, scope) for each in nodes))) or _UNKNOWN

    def _of_operation(self, node: ast.BinOp, scope: Scope) -> Values:
        if not isinstance(node.op, ast.Add | ast.Div | ast.Mod):
            return _UNKNOWN
        left = self._of(node.left, scope)
        if isinstance(node.op, ast.Add):
            both = [left, self._of(node.right, scope)]
            return _UNKNOWN if both == [_UNKNOWN] * 2 else _joined(both)
        if isinstance(node.op, ast.Mod):
            given = node.right.elts if isinstance(node.right, ast.Tuple) else [node.right]
            return _filled(left, _PERCENT_FIELD, [self._of(each, scope) for each in given], {})
        if not (is_text(node.right) or isinstance(node.right, ast.JoinedStr)):
            left = frozenset(each for each in left if each.startswith(_PATH_OBJECT))
        return _as_objects(_joined([left, self._of(node.right, scope)], "/")) if left else _UNKNOWN

    def _of_call(self, call: ast.Call, scope: Scope) -> Values:
        name, owner = name_of(call.func), getattr(call.func, "value", None)
        if parts := path_parts(call):
            paths = _joined([self._of(each, scope) for each in parts], "/")
            return paths if name == "join" else _as_objects(paths)
        if name == "format" and isinstance(owner, ast.expr):
            named = {each.arg or "": self._of(each.value, scope) for each in call.keywords}
            given = [self._of(each, scope) for each in call.args]
            return _filled(self._of(owner, scope), _BRACE_FIELD, given, named)
        if name in ("getcwd", "cwd", "home", *_PATH_CLASSES):
            return _as_objects(frozenset({"~" if name == "home" else "."}))
        if name == "dirname" and call.args:
            return _above(self._of(call.args[0], scope))
        if name in _KEEP_THEIR_ARGUMENT and call.args:
            return self._of(call.args[0], scope)
        if name in _KEEP_THEIR_OWNER and isinstance(owner, ast.expr):
            return self._of(owner, scope)
        return self._variable(f"{name}()")


def _assignments(node: ast.AST, scope: Scope) -> Iterator[tuple[ast.expr, ast.expr | None]]:
    """A loop's variable gets the values of what it runs through, which are those of its items."""
    match node:
        case ast.Assign():
            yield from ((target, node.value) for target in node.targets)
        case ast.AnnAssign() | ast.NamedExpr():
            yield node.target, node.value
        case ast.AugAssign():
            yield node.target, ast.BinOp(node.target, node.op, node.value)
        case ast.For() | ast.comprehension():
            yield node.target, ast.Subscript(node.iter, ast.Constant(0))
        case ast.Return(value=ast.expr() as value):
            yield ast.Attribute(value, f"{scope.name}()"), value
        case ast.Dict():
            pairs = zip(node.keys, node.values, strict=True)
            yield from ((ast.Subscript(node, key), item) for key, item in pairs if key)


def _key_of(node: ast.expr) -> str:
    """`level["folder"]` is what any dictionary holds under that key, and not its other values."""
    match node:
        case ast.Subscript(slice=ast.Constant(value=str(key))):
            return f"[{key}]"
    return ""


def _capped(values: Values) -> Values:
    short = [each for each in values if len(each) <= LONGEST_VALUE]
    if len(short) == len(values) <= MOST_VALUES:
        return values
    return frozenset(sorted(short)[: MOST_VALUES - 1]) | _UNKNOWN


def _joined(parts: Sequence[Values], between: str = "") -> Values:
    whole = parts[0] if parts else frozenset({""})
    for part in parts[1:]:
        if len(whole) * len(part) > MOST_VALUES:
            part = _UNKNOWN
        whole = frozenset(
            f"{head}{between if head else ''}{tail}" for head in whole for tail in part
        )
    return _capped(whole)


def _filled(
    forms: Values, fields: re.Pattern[str], given: list[Values], named: dict[str, Values]
) -> Values:
    results: set[str] = set()
    named = named | {str(at): values for at, values in enumerate(given)}
    for form in forms:
        parts, start = [], 0
        for at, found in enumerate(fields.finditer(form)):
            key = (found.lastindex and found[1]) or str(at)
            parts += [frozenset({form[start : found.start()]}), named.get(key, _UNKNOWN)]
            start = found.end()
        results |= _joined([*parts, frozenset({form[start:]})]) if parts else _UNKNOWN
    return _capped(frozenset(results))


def _as_objects(paths: Values) -> Values:
    return frozenset(_PATH_OBJECT + each.replace(_PATH_OBJECT, "") for each in paths)


def _above(paths: Values, levels: int = 1) -> Values:
    plain = (each.replace(_PATH_OBJECT, "") for each in paths)
    return _as_objects(
        frozenset(
            GAP if GAP in each else posixpath.normpath(each + "/.." * levels) for each in plain
        )
    )
