"""What CodeSkulptor lets a program get away with. Its sets are in core/sets.py."""

import ast
from collections.abc import Callable
from typing import Any

from quarters.core.messages import Message
from quarters.loader.guards import hidden_call, hidden_name

_VIEWS: tuple[type[Any], ...] = (type({}.keys()), type({}.values()), type({}.items()))


class Leniency(ast.NodeTransformer):
    """Rewrites indexing, loops and comparisons to accept what CodeSkulptor accepts."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        index = node.slice
        is_plain = isinstance(index, ast.Constant) and not isinstance(index.value, float)
        if not (is_plain or isinstance(index, ast.Slice | ast.Tuple)):
            node.slice = hidden_call("index", index, index)
        return node

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = hidden_call("walk", node.iter, node.iter)
        return node

    visit_comprehension = visit_For

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Compare(comparators=[ast.Constant(value=None | True | False)]):
                pass
            case ast.Compare(left, [ast.Is()], [right]):
                return hidden_call("same", node, left, right)
            case ast.Compare(left, [ast.IsNot()], [right]):
                same = hidden_call("same", node, left, right)
                return ast.copy_location(ast.UnaryOp(ast.Not(), same), node)
        return node


def _in_order(table: dict[Any, Any]) -> dict[Any, Any]:
    """A copy, in which whole numbers ascend, the negative ones last."""
    if type(table) is dict and all(type(key) is int for key in table):
        return {key: table[key] for key in sorted(table, key=lambda key: (key < 0, abs(key)))}
    return dict(table)


def _same(one: object, other: object) -> bool:
    return one is other or (
        type(one) is type(other) and type(one) in (int, float, str) and one == other
    )


def lenient_builtins(names: dict[str, Any], say: Callable[[Message], None]) -> dict[str, Any]:
    method_of = names.get(hidden_name("method"))  # only Python 2 has it

    class Fraction(float):
        """Still a float to a dict, and a warning and a whole number to a list."""

        def __index__(self) -> int:
            say(
                Message(
                    "An index has a fraction, which is cut off. Use int() or // to make it whole."
                )
            )
            return int(self)

    def index(value: Any) -> Any:
        if type(value) is not float:
            return value
        return int(value) if value.is_integer() else Fraction(value)

    def walk(items: Any) -> Any:
        if isinstance(items, dict):
            return _in_order(items) if method_of else list(items)
        return list(items) if isinstance(items, _VIEWS) else items

    def method(owner: Any, name: str) -> Any:
        is_listing = type(owner) is dict and name.endswith(("keys", "values", "items"))
        return method_of and method_of(_in_order(owner) if is_listing else owner, name)

    hidden = {"index": index, "walk": walk, "same": _same, "method": method}
    return {hidden_name(name): value for name, value in hidden.items()}
