"""A program's statements. They come from its tokens, so that Python 2 can be read too."""

import io
import tokenize
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from tokenize import TokenInfo

from quarters.course.folder import unreadable


@dataclass
class Statement:
    """One statement of a lesson's program, with the statements of its block."""

    tokens: list[TokenInfo]  # of its first logical line
    last_line: int  # of its whole block
    body: list["Statement"] = field(default_factory=list)

    @property
    def first_line(self) -> int:
        return self.tokens[0].start[0]

    @cached_property
    def names(self) -> list[str]:
        """What it defines or assigns to."""
        words = [token.string for token in self.tokens if token.string != "async"]
        if words[:1] in (["def"], ["class"]):
            return words[1:2]
        names: list[str] = []
        targets: list[str] = []
        for word in words:
            if word == "=" or (word == ":" and len(targets) == 1 and "=" in words):
                names, targets = names + targets, []
            elif word.isidentifier():
                targets.append(word)
            elif word != ",":
                break
        return names


@dataclass(frozen=True)
class Source:
    """One file of a lesson's program, in which excerpts are looked up."""

    name: str
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.removesuffix("\n").split("\n") if self.text else []

    @property
    def tokens(self) -> list[TokenInfo]:
        return _tokens(self)

    @cached_property
    def statements(self) -> list[Statement]:
        """Those at the top level. The others are in their bodies."""
        top: list[Statement] = []
        open_blocks: list[Statement] = []
        line: list[TokenInfo] = []
        newest = None
        for token in self.tokens:
            if token.type == tokenize.INDENT and newest:
                open_blocks.append(newest)
            elif token.type == tokenize.DEDENT:
                del open_blocks[-1:]
            elif token.type == tokenize.NEWLINE and line:
                newest, line = Statement(line, token.start[0]), []
                (open_blocks[-1].body if open_blocks else top).append(newest)
                for block in open_blocks:
                    block.last_line = newest.last_line
            elif token.string.strip() and token.type != tokenize.COMMENT:
                line.append(token)
        return top

    def all_statements(self) -> list[Statement]:
        found = list(self.statements)
        for statement in found:
            found += statement.body
        return found


@lru_cache(maxsize=32)  # each language reads the same files
def _tokens(source: Source) -> list[TokenInfo]:
    try:
        return list(tokenize.generate_tokens(io.StringIO(source.text).readline))
    except tokenize.TokenError as error:
        raise unreadable(source.name, error.args[0], error.args[1][0]) from error
    except SyntaxError as error:
        raise unreadable(source.name, error.msg, error.lineno) from error
