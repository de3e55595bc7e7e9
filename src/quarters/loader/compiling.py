"""Source text to code objects."""

import ast
import re
import warnings
from contextlib import suppress
from functools import lru_cache
from types import CodeType

from quarters.loader.codeskulptor import Leniency
from quarters.loader.dialect import Dialect
from quarters.loader.guards import Guards
from quarters.loader.lexing import bare_code


@lru_cache(maxsize=256)
def compile_source(
    source: str, filename: str, dialect: Dialect, mode: str = "exec", may_await: bool = False
) -> CodeType:
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if may_await else 0
    with warnings.catch_warnings():
        # Which of these warnings exist depends on the Python underneath.
        warnings.simplefilter("ignore", SyntaxWarning)
        warnings.simplefilter("ignore", DeprecationWarning)
        if dialect.python == 2:
            tree = _parse_python2(source, filename, mode, dialect)
        else:
            tree = ast.parse(source, filename, mode)
        if dialect.codeskulptor:
            tree = Leniency().visit(tree)
        tree = ast.fix_missing_locations(Guards().visit(tree))
        code: CodeType = compile(tree, filename, mode, flags, dont_inherit=True)
    return code


def _parse_python2(source: str, filename: str, mode: str, dialect: Dialect) -> ast.AST:
    if dialect.codeskulptor and "\t" in source:
        with suppress(SyntaxError):  # its editor's tabs were four wide
            return _parse_with_tabs(source, filename, mode, 4)
    return _parse_with_tabs(source, filename, mode, 8)


def _parse_with_tabs(source: str, filename: str, mode: str, tab: int) -> ast.AST:
    from quarters.loader.python2.meaning import Meaning

    source = re.sub(
        r"(?m)^[ \t]*\t",
        lambda indent: indent[0].expandtabs(tab),
        source,
    )
    code = bare_code(source)
    tree = None
    if mode == "eval" or not re.search(r"\b(?:print|exec)\b", code):
        try:
            tree = ast.parse(source, filename, mode)
        except SyntaxError:
            if mode == "eval":
                raise
    # Python 3.14 reads `except A, b:` as two exception types.
    if tree is None or re.search(r"\bexcept\b[^:\n]*,", code):
        from quarters.loader.python2.syntax import modernise

        tree = ast.parse(modernise(source, filename), filename, mode)
    meaning: ast.AST = Meaning(tree).visit(tree)
    return meaning
