"""The texts that a program's expressions may stand for, found without running it.

A value is a text in which `GAP` stands for what only a run could tell, and `NUMBER` for a number.
The order of statements is ignored: a variable may have any value that it is given anywhere.
"""

import ast
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

GAP = "\0"
NUMBER = "\3"
_PATH_OBJECT = "\2"  # begins the value of a pathlib.Path, which `/` joins and does not divide
MOST_VALUES = 300
LONGEST_VALUE = 500
_UNKNOWN = frozenset({GAP})
_NUMBER = frozenset({NUMBER})
_GIVE_A_NUMBER = {"int", "len", "round", "range", "xrange", "randint", "randrange"}
_PERCENT_FIELD = re.compile(r"%(?:\(\w*\))?[-+#0-9.]*[sdirf]")
_BRACE_FIELD = re.compile(r"\{(\w*)[^{}]*\}")
_PATH_CLASSES = {"Path", "PurePath", "PosixPath", "WindowsPath"}
_KEEP_THEIR_ARGUMENT = {
    "str", "abspath", "realpath", "normpath", "relpath", "fspath", "expanduser", "sorted", "list",
    "tuple",
}  # fmt: skip
_KEEP_THEIR_OWNER = {
    "resolve", "absolute", "as_posix", "expanduser", "lower", "strip", "values", "encode", "zfill",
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
    """Works out which texts an expression may stand for, so that `mentions.py` can find paths."""

    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self.nodes: list[tuple[ast.AST, Scope]] = []  # each comes before those within it
        self._given: dict[Variable, list[tuple[ast.expr | None, Scope]]] = defaultdict(list)
        self._known: dict[Variable, Values] = {}
        self._lists: dict[ast.expr, Values] = {}
        self._functions: dict[str, list[tuple[Function, Scope]]] = defaultdict(list)
        for file, tree in trees.items():
            self._walk(tree, Scope(file))
        nodes = [node for node, _ in self.nodes]
        self._changed = _changed_in_place(nodes)
        for node, scope in self.nodes:
            if isinstance(node, ast.Call):
                self._pass_arguments(node, scope)
        only_called = _only_called(nodes)
        for name, functions in self._functions.items():
            for function, scope in functions:
                if name not in only_called or function.decorator_list:  # it has unseen callers
                    for each in _parameters(function):
                        self._given[scope, each].append((None, scope))

    def defines(self, function: str) -> bool:
        return function in self._functions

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
        in_order = [*takes.posonlyargs, *takes.args]
        for name in _parameters(function):
            self._given.setdefault((scope, name), [])
        for each, default in (
            *zip(in_order[::-1], takes.defaults[::-1], strict=False),
            *zip(takes.kwonlyargs, takes.kw_defaults, strict=True),
        ):
            if default:
                self._given[scope, each.arg].append((default, scope))

    def _pass_arguments(self, call: ast.Call, caller: Scope) -> None:
        for function, scope in self._functions.get(name_of(call.func), ()):
            names = [each for each in _parameters(function) if each not in ("self", "cls")]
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

    def _find(self, name: str, scope: Scope | None) -> Variable:
        while scope and (scope, name) not in self._given:
            scope = scope.outer
        return scope, name

    def _items(self, node: ast.expr, scope: Scope) -> Values:
        """All are known of a list that is written out and that the program does not change."""
        lists: Sequence[tuple[ast.expr | None, Scope]] = [(node, scope)]
        if isinstance(node, ast.Name) and node.id not in self._changed:
            lists = self._given.get(self._find(node.id, scope), lists)
        items: set[str] = set()
        for each, place in lists:
            if not isinstance(each, ast.List | ast.Tuple | ast.Set):
                return self._of(node, scope) | _UNKNOWN
            if each not in self._lists:
                self._lists[each] = _UNKNOWN  # it may be made of its own items
                self._lists[each] = self._any_of(each.elts, place)
            items |= self._lists[each]
        return _capped(frozenset(items)) or _UNKNOWN

    def _variable(self, name: str, scope: Scope | None = None) -> Values:
        variable = self._find(name, scope)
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
            case ast.Constant(value=int(number)) if not isinstance(number, bool):
                return _NUMBER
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
                return self._variable(key) if key else self._items(node.value, scope)
            case ast.FormattedValue(format_spec=ast.JoinedStr([ast.Constant(str(form))])) if (
                form.endswith("d")
            ):
                return _NUMBER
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
        if isinstance(node.op, ast.Sub | ast.FloorDiv):
            return _NUMBER
        if not isinstance(node.op, ast.Add | ast.Div | ast.Mod):
            return _UNKNOWN
        left = self._of(node.left, scope)
        if isinstance(node.op, ast.Add):
            both = [left, self._of(node.right, scope)]
            if (gaps := both[0] | both[1]) <= _UNKNOWN | _NUMBER:
                return gaps
            return _joined(both)
        if isinstance(node.op, ast.Mod):
            if left <= _UNKNOWN | _NUMBER:
                return left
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
        if name in _GIVE_A_NUMBER:
            return _NUMBER
        if name == "choice" and call.args:
            return self._items(call.args[0], scope)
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
            if name_of(getattr(node.iter, "func", node)) == "enumerate":
                yield node.target, ast.Tuple([ast.Constant(0)])
        case ast.Return(value=ast.expr() as value):
            yield ast.Attribute(value, f"{scope.name}()"), value
        case ast.Dict():
            pairs = zip(node.keys, node.values, strict=True)
            yield from ((ast.Subscript(node, key), item) for key, item in pairs if key)


def _parameters(function: Function) -> list[str]:
    takes = function.args
    return [each.arg for each in (*takes.posonlyargs, *takes.args, *takes.kwonlyargs)]


def _only_called(nodes: Sequence[ast.AST]) -> set[str]:
    """The names that are called with their arguments written out, and used in no other way."""
    called = {
        node.func
        for node in nodes
        if isinstance(node, ast.Call)
        and all(each.arg for each in node.keywords)
        and not any(isinstance(each, ast.Starred) for each in node.args)
    }
    others = {name_of(node) for node in nodes if node not in called}
    others |= {node.name for node in nodes if isinstance(node, ast.alias) and node.asname}
    return set(map(name_of, called)) - others


def _changed_in_place(nodes: Sequence[ast.AST]) -> set[str]:
    """The names whose methods are used or whose items are set."""
    return {
        name_of(node.value)
        for node in nodes
        if isinstance(node, ast.Attribute)
        or (isinstance(node, ast.Subscript) and isinstance(getattr(node, "ctx", None), ast.Store))
    }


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
            is_number = re.search(r"(?:^%.*|:.*)d\}?$", found[0])
            filling = _NUMBER if is_number else named.get(key, _UNKNOWN)
            parts += [frozenset({form[start : found.start()]}), filling]
            start = found.end()
        results |= _joined([*parts, frozenset({form[start:]})]) if parts else _UNKNOWN
    return _capped(frozenset(results))


def _as_objects(paths: Values) -> Values:
    return frozenset(_PATH_OBJECT + each.replace(_PATH_OBJECT, "") for each in paths)


def _above(paths: Values, levels: int = 1) -> Values:
    plain = (each.replace(_PATH_OBJECT, "") for each in paths)
    return _as_objects(
        frozenset(
            GAP if GAP in each or NUMBER in each else posixpath.normpath(each + "/.." * levels)
            for each in plain
        )
    )
