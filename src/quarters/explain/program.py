"""The program's sources, as explanations and hints look through them."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from quarters.loader.compiling import Parsed, parse
from quarters.loader.dialect import Dialect
from quarters.loader.tables import code_of
from quarters.project.decoding import Source
from quarters.project.lexing import masked


class File:
    """One source file, which is parsed when a rule first needs its tree."""

    def __init__(self, source: Source, dialect: Dialect) -> None:
        self.name, self.text = source
        self.dialect = dialect

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def code(self) -> str:
        return masked(self.text)

    @cached_property
    def parsed(self) -> Parsed:
        """Empty if the file is broken."""
        try:
            return parse(self.text, self.name, self.dialect)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return Parsed(ast.Module([], []), self.text)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.parsed.tree))

    @cached_property
    def _parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    def around(self, node: ast.AST | None) -> Iterator[ast.AST]:
        """What the node lies in, innermost first."""
        while node := self._parents.get(node):  # type: ignore[arg-type]
            yield node


class Place(NamedTuple):
    """One line of the program."""

    file: File
    line: int

    @property
    def text(self) -> str:
        return self.file.lines[min(self.line, len(self.file.lines)) - 1]


class Program:
    """All the source files that a run has compiled so far."""

    def __init__(
        self,
        sources: Mapping[str, Source],
        dialect: Dialect,
        folder: Path | None = None,
        libraries: Iterable[str] = (),
    ) -> None:
        """The sources are by the names that their code was compiled under."""
        self.dialect, self.folder, self.libraries = dialect, folder, list(libraries)
        self.files = {name: File(source, dialect) for name, source in list(sources.items())}

    def from_libraries(self, name: str) -> list[Any]:
        """What the mistakes.py of each library in use has under this name."""
        return [each[name] for each in map(_mistakes_of, self.libraries) if name in each]

    def find(self, pattern: str) -> Place | None:
        """The first line of code, outside strings and comments, on which the pattern begins."""
        for file in self.files.values():
            if found := re.search(pattern, file.code, re.MULTILINE):
                return Place(file, file.code.count("\n", 0, found.start()) + 1)
        return None

    def count(self, pattern: str) -> int:
        return sum(len(re.findall(pattern, file.code)) for file in self.files.values())

    def nodes(self) -> Iterator[tuple[File, ast.AST]]:
        return ((file, node) for file in self.files.values() for node in file.nodes)


@cache
def _mistakes_of(library: str) -> dict[str, Any]:
    """It is run apart from its package, which can only be run for a program."""
    names: dict[str, Any] = {"__name__": f"{library}.mistakes"}
    if found := code_of(f"quarters.libraries.{library}.mistakes"):
        exec(found[0], names)
    return names


def last_name(node: ast.AST | None) -> str:
    """`c` of `a.b.c`."""
    return getattr(node, "attr", None) or getattr(node, "id", "")
