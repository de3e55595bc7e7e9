"""Gives a parsed program the meaning that it had in Python 2, by calls into runtime.py."""

import ast
import re

from quarters.loader.guards import hidden_call, hidden_name
from quarters.loader.python2.runtime import METHODS

_UNPACK = re.compile(hidden_name("unpack_([0-9a-f]+)"))
_ORDERINGS = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}


class Meaning(ast.NodeTransformer):
    """Replaces the operators and methods that differ in Python 2 with calls of runtime.py."""

    def __init__(self, tree: ast.AST) -> None:
        self._floors = not any(
            isinstance(node, ast.ImportFrom)
            and node.module == "__future__"
            and any(alias.name == "division" for alias in node.names)
            for node in ast.walk(tree)
        )

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div) and self._floors:
            return hidden_call("divide", node, node.left, node.right)
        if isinstance(node.op, ast.Mod):
            return hidden_call("modulo", node, node.left, node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if not (isinstance(node.op, ast.Div) and self._floors):
            return node
        steps: list[ast.stmt] = []

        def once(name: str, value: ast.expr) -> ast.expr:
            store = ast.Name(hidden_name(name), ast.Store())
            steps.append(ast.copy_location(ast.Assign([store], value), node))
            return ast.Name(hidden_name(name), ast.Load())

        target = node.target
        if isinstance(target, ast.Attribute | ast.Subscript):
            target.value = once("owner", target.value)
        if isinstance(target, ast.Subscript) and not isinstance(target.slice, ast.Slice):
            target.slice = once("index", target.slice)
        before = type(target)(**{**dict(ast.iter_fields(target)), "ctx": ast.Load()})
        quotient = hidden_call("divide_in_place", node, before, node.value)
        return [*steps, ast.copy_location(ast.Assign([target], quotient), node)]

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if not all(type(operator) in _ORDERINGS for operator in node.ops):
            return node
        if len(node.ops) == 1:
            return hidden_call(_ORDERINGS[type(node.ops[0])], node, node.left, node.comparators[0])
        node.left = hidden_call("ordered", node.left, node.left)
        node.comparators = [hidden_call("ordered", each, each) for each in node.comparators]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node.func:
            case ast.Name(id="str"):
                # Only calls change, so that `type(x) == str` stays true.
                node.func = hidden_call("str", node.func, node.func)
            case ast.Attribute(value=owner, attr=name) if name in METHODS:
                node.func = hidden_call("method", node.func, owner, ast.Constant(name))
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        node.decorator_list.append(
            ast.copy_location(ast.Name(hidden_name("class"), ast.Load()), node)
        )
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        start = 1 if ast.get_docstring(node) else 0
        node.body[start:start] = [
            ast.copy_location(ast.Assign([pattern], value), node)
            for pattern, value in _unpackings(node.args)
        ]
        _hoist_globals(node, start)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        for pattern, value in _unpackings(node.args):
            binding = ast.comprehension(pattern, ast.List([value], ast.Load()), [], 0)
            node.body = ast.Subscript(
                ast.ListComp(node.body, [binding]), ast.Constant(0), ast.Load()
            )
        return node

    def visit_Global(self, node: ast.Global) -> ast.AST:
        # Python 2 allows `global x` after x was used, so the names move to the function's start.
        nothing = ast.copy_location(ast.Pass(), node)
        nothing.declared = node.names  # type: ignore[attr-defined]
        return nothing


def _hoist_globals(function: ast.FunctionDef, start: int) -> None:
    names = [name for node in ast.walk(function) for name in vars(node).pop("declared", ())]
    if names:
        function.body.insert(start, ast.copy_location(ast.Global(names), function))


def _unpackings(parameters: ast.arguments) -> list[tuple[ast.expr, ast.expr]]:
    found: list[tuple[ast.expr, ast.expr]] = []
    for parameter in parameters.args:
        if packed := _UNPACK.fullmatch(parameter.arg):
            assignment = ast.parse(bytes.fromhex(packed[1]).decode() + " = 0").body[0]
            assert isinstance(assignment, ast.Assign)
            for node in ast.walk(assignment):
                ast.copy_location(node, parameter)
            found.append((assignment.targets[0], ast.Name(parameter.arg, ast.Load())))
    return found
