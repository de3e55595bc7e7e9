"""The lessons' Markdown: CommonMark with tables and directives, and without raw HTML."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

_DIRECTIVE = re.compile(r"(:{2,3})(?!:)\s*(\S*)\s*(.*)")


@cache
def markdown() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable("table")
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "directive", _directive, {"alt": interrupts})
    return parser


def plain(inline: Token) -> str:
    """Its words, without their formatting."""
    return "".join(" " if "break" in each.type else each.content for each in inline.children or [])


def _directive(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    match = _DIRECTIVE.fullmatch(text.rstrip())
    if not match or state.is_code_block(line):
        return False
    if not silent:
        token = state.push("directive", "", 0)
        token.markup, token.info, token.content = match.groups()
        token.map = [line, line + 1]
        state.line = line + 1
    return True
