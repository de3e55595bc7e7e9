"""The docstring of an exercise or a check, as its reader sees it."""

import ast
import re
from typing import NamedTuple

from quarters.core.messages import translated


class Wording(NamedTuple):
    """A docstring: its first paragraph, and the rest."""

    title: str
    text: str


def wording_of(
    node: ast.Module | ast.FunctionDef | ast.AsyncFunctionDef, otherwise: str, language: str
) -> Wording:
    paragraphs = re.split(r"\n\s*\n", ast.get_docstring(node) or otherwise)
    title, *rest = (translated(" ".join(each.split()), language) for each in paragraphs)
    return Wording(title, "\n".join(rest))
