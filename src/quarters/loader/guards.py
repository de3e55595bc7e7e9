"""The rewrite that every program gets: it can be stopped, and its sets have an order."""

import ast
import operator
import re
import sys
from collections.abc import Callable
from typing import Any

from quarters.core.host import Stop
from quarters.core.sets import ForgivingSet, OrderedFrozenSet, OrderedSet
from quarters.loader.dialect import Dialect

_CATCHES_A_STOP = {"BaseException", "KeyboardInterrupt"}
_MAY_MAKE_A_SET = re.compile(rb"{|keys|items")
_SET_OPERATORS = {ast.BitOr: "or_", ast.BitAnd: "and_", ast.BitXor: "xor", ast.Sub: "sub"}
_VIEWS: tuple[type[Any], ...] = (type({}.keys()), type({}.items()))


def hidden_name(name: str) -> str:
    return f"__quarters_{name}__"


def hidden_call(name: str, place: ast.AST, *args: ast.expr) -> ast.Call:
    """A call of one of the builtins that we add, standing where `place` stood."""
    function = ast.copy_location(ast.Name(hidden_name(name), ast.Load()), place)
    for argument in args:
        if not hasattr(argument, "lineno"):
            ast.copy_location(argument, place)
    return ast.copy_location(ast.Call(function, list(args), []), place)


def guard_builtins(dialect: Dialect, check_stop: Callable[[], None]) -> dict[str, Any]:
    ordered = ForgivingSet if dialect.codeskulptor else OrderedSet

    def let_stop_through() -> None:
        error = sys.exception()
        if isinstance(error, Stop | KeyboardInterrupt):
            raise error
        stop_unless_cleaning_up()

    def stop_unless_cleaning_up() -> None:
        """A `finally` that saves on a stop must get to its end. The stop goes on after it."""
        error = sys.exception()
        while error is not None and not isinstance(error, Stop | KeyboardInterrupt):
            error = error.__context__
        if error is None:
            check_stop()

    def operate(name: str, left: Any, right: Any) -> Any:
        # A view takes any iterable on its other side. A program's own keys() may give anything.
        if isinstance(left, _VIEWS) or isinstance(right, _VIEWS):
            left, right = ordered(left), ordered(right)
        return getattr(operator, name)(left, right)

    return {
        "set": ordered,
        "frozenset": OrderedFrozenSet,
        hidden_name("set"): ordered,
        hidden_name("operate"): operate,
        hidden_name("stop"): let_stop_through,
        hidden_name("stop_after_with"): stop_unless_cleaning_up,
    }


class Guards(ast.NodeTransformer):
    """Rewrites a syntax tree so that it cannot swallow `Stop`, and makes ordered sets."""

    def __init__(self, source: str) -> None:
        lines = enumerate(source.encode(errors="replace").splitlines(), 1)
        self._lines_with_sets = {number for number, line in lines if _MAY_MAKE_A_SET.search(line)}

    def visit(self, node: ast.AST) -> Any:
        # Expressions are most of a tree, and walking them would be most of a run's start.
        if isinstance(node, ast.expr):
            lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
            if self._lines_with_sets.isdisjoint(lines):
                return node
        return super().visit(node)

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        caught = ast.walk(node.type) if node.type else ()
        if not node.type or any(getattr(each, "id", "") in _CATCHES_A_STOP for each in caught):
            node.body.insert(0, _let_stop_through(node))
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        self.generic_visit(node)
        inner = (each for statement in node.finalbody for each in ast.walk(statement))
        if any(isinstance(each, ast.Continue | ast.Break | ast.Return) for each in inner):
            node.finalbody.insert(0, _let_stop_through(node.finalbody[0]))
        return node

    def visit_With(self, node: ast.With) -> list[ast.stmt]:
        self.generic_visit(node)
        return [node, _let_stop_through(node, "stop_after_with")]  # a manager can swallow it too

    def visit_Set(self, node: ast.Set) -> ast.AST:
        self.generic_visit(node)
        return hidden_call("set", node, ast.Tuple(node.elts, ast.Load()))

    def visit_SetComp(self, node: ast.SetComp) -> ast.AST:
        self.generic_visit(node)
        return hidden_call("set", node, ast.ListComp(node.elt, node.generators))

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        name = _SET_OPERATORS.get(type(node.op))
        if name and (_may_be_view(node.left) or _may_be_view(node.right)):
            # `a.keys() - b` would make a native set.
            return hidden_call("operate", node, ast.Constant(name), node.left, node.right)
        return node


def _let_stop_through(place: ast.AST, check: str = "stop") -> ast.stmt:
    return ast.copy_location(ast.Expr(hidden_call(check, place)), place)


def _may_be_view(node: ast.expr) -> bool:
    match node:
        case ast.Call(func=ast.Attribute(attr="keys" | "items"), args=[]):
            return True
    return False
