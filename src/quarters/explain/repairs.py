"""Repairs of pasted code that can be made in only one way. Each keeps the number of lines."""

import html
import re
from itertools import pairwise
from typing import NamedTuple

from quarters.project.lexing import masked
from quarters.project.tidying import LOOKALIKES, replace_in_code

ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|nbsp|#3[49]|#x2[27]);")
_NUMBERED = re.compile(r"[ \t]*(\d+)[.:)|]?(?![\d,])")
_DOUBLE, _SINGLE = "“”„″«»＂", "‘’‚′´＇"
_PIECE = re.compile(
    rf"""\#[^\n]*
    |\"\"\"(?:\\.|[^\\])*?\"\"\"|'''(?:\\.|[^\\])*?'''
    |"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'
    |[{_DOUBLE}]{{3}}(?P<long>[^{_DOUBLE}]*)[{_DOUBLE}]{{3}}
    |["{_DOUBLE}](?P<double>[^"{_DOUBLE}\n]*)["{_DOUBLE}]
    |['{_SINGLE}](?P<single>[^'{_SINGLE}\n]*)['{_SINGLE}]
    |(?P<sign>[{"".join(sign for sign in LOOKALIKES if sign not in _DOUBLE + _SINGLE)}])""",
    re.VERBOSE | re.DOTALL,
)
# The statements that each of these may follow on its level.
_CONTINUES = {
    "elif": ("if", "elif"),
    "else": ("if", "elif", "for", "while", "except"),
    "except": ("try", "except"),
    "finally": ("try", "except", "else"),
}


class Statement(NamedTuple):
    """The outline of one statement, found without a parser, since the code is broken."""

    line: int
    indent: str
    word: str  # its first
    opens: bool  # a block, on the following lines


def repaired(source: str) -> str:
    for repair in (
        without_numbers,
        without_prompts,
        unescaped,
        with_plain_signs,
        dedented,
        indented,
    ):
        source = repair(source)
    return source


def without_numbers(source: str) -> str:
    lines = source.split("\n")
    found = {at: number for at, line in enumerate(lines) if (number := _NUMBERED.match(line))}
    numbers = [int(number[1][:9]) for number in found.values()]
    is_counting = len(numbers) > 1 and all(b == a + 1 for a, b in pairwise(numbers))
    # Some pages give all the numbers first, or each on a line of its own.
    alone = all(not lines[at][number.end() :].strip() for at, number in found.items())
    if not is_counting or not (alone or len(found) == sum(bool(line.strip()) for line in lines)):
        return source
    rests = {at: lines[at][number.end() :] for at, number in found.items()}
    first = next((at for at, rest in rests.items() if rest.strip()), None)
    if first is not None:
        gap = len(rests[first]) - len(rests[first].lstrip())
        # The code either follows each number at one distance, or stands in one column.
        is_column = gap > 1 and rests[first][0] == " "
        for at, rest in rests.items():
            cut = gap + (found[first].end() - found[at].end()) * is_column
            rests[at] = rest[min(max(cut, 0), len(rest) - len(rest.lstrip())) :]
    return "\n".join(rests.get(at, line) for at, line in enumerate(lines))


def without_prompts(source: str) -> str:
    """Not where the console's answers stand between the lines."""
    if not all(line.startswith((">>>", "...")) for line in source.split("\n") if line.strip()):
        return source
    return re.sub(r"(?m)^(?:>>>|\.\.\.) ?", "", source)


def unescaped(source: str) -> str:
    if not ENTITY.search(masked(source)):
        return source
    return ENTITY.sub(lambda found: html.unescape(found[0]).replace("\xa0", " "), source)


def with_plain_signs(source: str) -> str:
    """What stands between quotes stays, whether those are straight or curly."""

    def plain(found: re.Match[str]) -> str:
        kind = found.lastgroup
        if kind in (None, "sign"):
            return LOOKALIKES[found[0]] if kind else found[0]
        quote = {"long": '"""', "double": '"', "single": "'"}[str(kind)]
        return quote + found[str(kind)] + quote

    return _PIECE.sub(plain, source)


def dedented(source: str) -> str:
    statements = statements_of(source)
    margin = statements[0].indent if statements else ""
    if not margin or not all(each.indent.startswith(margin) for each in statements):
        return source
    return replace_in_code(source, re.compile(f"(?m)^{margin}"), lambda found: "")


def indented(source: str) -> str:
    """Mostly a line could belong to several blocks, and then nothing is done."""
    statements = statements_of(source)
    if any(each.indent for each in statements):
        return source
    lines = source.split("\n")
    levels: list[str] = []  # the first word of the latest statement on each
    is_opening = True
    for statement in statements:
        choices = [
            level
            for level, word in enumerate(levels)
            if word in _CONTINUES.get(statement.word, (word,))
        ]
        choices = [len(levels)] if is_opening else choices
        if len(choices) != 1:
            return source
        levels[choices[0] :], is_opening = [statement.word], statement.opens
        lines[statement.line - 1] = "    " * choices[0] + lines[statement.line - 1]
    return "\n".join(lines)


def statements_of(source: str) -> list[Statement]:
    """Python's tokenizer would give up on these sources."""
    statements: list[Statement] = []
    depth, is_in_string, goes_on = 0, False, False
    for number, code in enumerate(masked(source).split("\n"), 1):
        if not code.strip():
            continue
        if not (depth or is_in_string or goes_on):
            indent, word = re.findall(r"^([ \t]*)(\w*)", code)[0]
            statements.append(Statement(number, indent, word, False))
        depth = max(0, depth + sum(map(code.count, "([{")) - sum(map(code.count, ")]}")))
        is_in_string ^= bool((code.count('"""') + code.count("'''")) % 2)
        goes_on = code.endswith("\\")
        statements[-1] = statements[-1]._replace(opens=code.rstrip().endswith(":"))
    return statements
