"""The rewrite of a program with threads: it counts its work, after which another gets a turn."""

import ast
from typing import Any

from quarters.loader.guards import hidden_call


class WorkCounting(ast.NodeTransformer):
    """Work is loop passes and calls in the source, because bytecode differs between Pythons."""

    def _counting(self, node: Any) -> ast.AST:
        self.generic_visit(node)
        is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        at = int(is_function and ast.get_docstring(node) is not None)
        place = node.body[0]
        node.body.insert(at, ast.copy_location(ast.Expr(hidden_call("work", place)), place))
        return node  # type: ignore[no-any-return]

    visit_For = visit_AsyncFor = visit_While = _counting
    visit_FunctionDef = visit_AsyncFunctionDef = _counting

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, hidden_call("work", node.iter))
        return node
