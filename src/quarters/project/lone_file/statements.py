"""As much of a syntax tree as a source gives, even if it is Python 2 or broken."""

import ast
import re
import warnings
from collections.abc import Iterator

from quarters.project.lexing import masked, strings_in

_SIGN = re.compile(r"\\\n|[()\[\]{}:;\n]")
_OPENS_A_BLOCK = re.compile(
    r"\s*(?:async|def|class|if|elif|else|for|while|with|try|except|finally)\b"
)
_PRINT = re.compile(r"^print\b\s*(?:>>)?(.*)", re.DOTALL)
_SHOWS_TEXT = re.compile(r"print|input|write|render|text|caption|title|raise", re.IGNORECASE)


def tree_of(source: str) -> ast.Module:
    """Where Python 3 cannot read the whole, only functions and classes keep their nesting."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return _parsed(source) or _piece_by_piece(source)


def _parsed(text: str) -> ast.Module | None:
    try:
        return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _piece_by_piece(source: str) -> ast.Module:
    tree = ast.Module([], [])
    blocks = [(-1, tree.body)]
    for depth, found in _statements(source):
        while depth <= blocks[-1][0]:
            blocks.pop()
        blocks[-1][1].extend(found)
        if found and isinstance(found[-1], ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            blocks.append((depth, found[-1].body))
    return tree


def _statements(source: str) -> Iterator[tuple[int, list[ast.stmt]]]:
    for depth, text in _pieces(source):
        if (found := _statement(text)) is not None:
            yield depth, found
            continue
        for line in _lines(" " * depth + text):  # a bracket may have been left open
            for inner, piece in _pieces(line):
                yield inner, _statement(piece) or _strings(piece)


def _pieces(source: str) -> Iterator[tuple[int, str]]:
    """Each simple statement and each head of a block, after its indentation."""
    code = _without_line_breaks_in_strings(source) + "\n"
    start = line = brackets = 0
    for sign in _SIGN.finditer(code):
        brackets = max(0, brackets + (sign[0] in "([{") - (sign[0] in ")]}"))
        is_end = sign[0] in ";\n" or (sign[0] == ":" and _OPENS_A_BLOCK.match(code, start))
        if sign.end() == len(code) or (is_end and not brackets):
            if text := code[start : sign.end()].strip():
                margin = code[line : code.index(text[0], start)]
                yield len(margin.expandtabs()), source[start : sign.end()].strip()
            start = sign.end()
            line = start if sign[0] == "\n" else line


def _without_line_breaks_in_strings(source: str) -> str:
    return re.sub(r"(\"\"\"|''')[_\n]*\1", lambda text: "_" * len(text[0]), masked(source))


def _lines(text: str) -> Iterator[str]:
    lines = re.finditer(".+", _without_line_breaks_in_strings(text))
    return (text[line.start() : line.end()] for line in lines)


def _statement(text: str) -> list[ast.stmt] | None:
    text = re.sub(r"^el(?=if\b)", "", text)
    is_head = masked(text).rstrip().endswith(":")
    tree = _parsed(f"{text}\n pass" if is_head else _PRINT.sub(r"print(\1\n)", text))
    return tree.body if tree else None


def _strings(line: str) -> list[ast.stmt]:
    """All that is known of a line that cannot be read."""
    texts = [] if _SHOWS_TEXT.search(masked(line)) else strings_in(line)
    return [ast.Expr(ast.Constant(text)) for text in texts]
