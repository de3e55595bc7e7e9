"""Rewrites Python 2's syntax as Python 3's. Every statement stays on its line."""

import re
from collections.abc import Callable
from typing import Any

from fissix import pygram, pytree
from fissix.pgen2 import driver, parse, token, tokenize

from quarters.loader.guards import hidden_name
from quarters.project.lexing import bare_code, masked

Node = Any  # fissix's Node or Leaf
_PRINT_IS_A_FUNCTION = re.compile(
    r"from\s+__future__\s+import[\w\s,(]*print_function|\bprint\s*\(.*\b(?:end|sep|file)\s*=(?!=)"
)


def modernise(source: str, filename: str) -> str:
    grammar = pygram.python_grammar
    if _PRINT_IS_A_FUNCTION.search(bare_code(source)):
        grammar = pygram.python_grammar_no_print_statement
    lines = source.split("\n")
    try:
        tree = driver.Driver(grammar, convert=pytree.convert).parse_string(source + "\n")
    except parse.ParseError as error:
        line, column = error.context[1]
        raise _syntax_error(_describe(error), filename, lines, line, column) from None
    except tokenize.TokenError as error:
        line, column = error.args[1]
        raise _syntax_error(error.args[0], filename, lines, line, column) from None
    except KeyError as error:  # fissix takes a word that is no name, such as "½x", for an operator
        before = masked(source).partition(error.args[0])[0].split("\n")
        raise _syntax_error(
            "invalid syntax", filename, lines, len(before), len(before[-1])
        ) from None
    except IndentationError as error:
        raise _syntax_error(error.msg, filename, lines, error.lineno or 1, 0) from None
    return _Writer(grammar is pygram.python_grammar).write(tree)


def _describe(error: Any) -> str:
    return "unexpected indent" if error.type == token.INDENT else "invalid syntax"


def _syntax_error(text: str, filename: str, lines: list[str], line: int, column: int) -> Exception:
    line = min(line, len(lines))
    kind = IndentationError if "indent" in text else SyntaxError
    return kind(text, (filename, line, column + 1, lines[line - 1]))


class _Writer:
    """Writes fissix's tree of a Python 2 program out as Python 3."""

    def __init__(self, print_is_a_statement: bool) -> None:
        self._print_is_a_statement = print_is_a_statement
        symbols = pygram.python_symbols
        self._rules: dict[int, Callable[[Node], str | None]] = {
            symbols.print_stmt: self._print,
            symbols.exec_stmt: self._exec,
            symbols.raise_stmt: self._raise,
            symbols.except_clause: self._except,
            symbols.atom: self._backticks,
            symbols.tfpdef: self._tuple_parameter,
            symbols.vfpdef: self._tuple_parameter,
            token.NAME: self._name,
            token.NUMBER: self._number,
            token.STRING: self._string,
            token.NOTEQUAL: lambda leaf: leaf.prefix + "!=",
        }

    def write(self, *nodes: Node) -> str:
        return "".join(map(self._write_one, nodes))

    def _write_one(self, node: Node) -> str:
        rule = self._rules.get(node.type)
        written = rule(node) if rule else None
        if written is not None:
            return written
        return self.write(*node.children) if node.children else str(node)

    def _print(self, node: Node) -> str:
        parts, options = node.children[1:], ""
        if parts[0].type == token.RIGHTSHIFT:
            options, parts = f"file={self.write(parts[1])}", parts[3:]
        if parts and parts[-1].type == token.COMMA:
            options = "newline=False, " + options
        elif parts:
            options = ", " + options
        return f"{node.prefix}{hidden_name('print')}({self.write(*parts)}{options})"

    def _exec(self, node: Node) -> str:
        parts = [
            f"{part.prefix}," if getattr(part, "value", "") == "in" else self.write(part)
            for part in node.children
        ]
        return f"{parts[0]}({''.join(parts[1:])})"

    def _raise(self, node: Node) -> str | None:
        parts = node.children
        if len(parts) < 4 or parts[2].type != token.COMMA:
            return None
        return f"{self.write(*parts[:2])}({parts[2].prefix}{self.write(parts[3])})"

    def _except(self, node: Node) -> str | None:
        parts = node.children
        if len(parts) < 4 or parts[2].type != token.COMMA:
            return None
        return f"{self.write(*parts[:2])}{parts[2].prefix} as {self.write(parts[3])}"

    def _backticks(self, node: Node) -> str | None:
        if node.children[0].type != token.BACKQUOTE:
            return None
        return f"{node.prefix}repr(({self.write(*node.children[1:-1])}))"

    def _tuple_parameter(self, node: Node) -> str:
        # The pattern travels as the parameter's name; meaning.py reads it back and unpacks.
        leaves = list(node.leaves())
        pattern = "".join(leaf.value for leaf in leaves)
        line_ends = "\\\n" * "".join(leaf.prefix for leaf in leaves[1:]).count("\n")
        return f"{node.prefix}{hidden_name('unpack_' + pattern.encode().hex())}{line_ends}"

    def _name(self, leaf: Node) -> str | None:
        if leaf.value == "print" and self._print_is_a_statement:
            return f"{leaf.prefix}{hidden_name('print')}()"
        return f"{leaf.prefix}nonlocal_" if leaf.value == "nonlocal" else None

    def _number(self, leaf: Node) -> str:
        return str(leaf.prefix) + re.sub(r"^0(?=[0-7]+$)", "0o", leaf.value.rstrip("lL"))

    def _string(self, leaf: Node) -> str:
        # In Python 2 a backslash before U, u or N means nothing special in a plain string.
        value = leaf.value
        if value[0] in "'\"":
            value = re.sub(r"\\(.)", lambda m: "\\" * (m[1] in "UuN") + m[0], value, flags=re.S)
        return str(leaf.prefix) + re.sub(r"^[uU](?=[rR])", "", value)
