"""A change as HTML."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from html import escape

CONTEXT = 2  # unchanged lines on each side of a change


def diff(changes: Iterable[tuple[list[str], list[str]]]) -> str:
    """Each change is the lines before and the lines after."""
    parts = []
    for old, new in changes:
        for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(CONTEXT):
            part = ""
            for kind, old_start, old_end, new_start, new_end in group:
                if kind != "equal":
                    part += _spans("removed", old[old_start:old_end])
                part += _spans("same" if kind == "equal" else "added", new[new_start:new_end])
            parts.append(part)
    return '<pre class="diff">' + _spans("gap", ["…"]).join(parts) + "</pre>\n"


def _spans(kind: str, lines: list[str]) -> str:
    return "".join(f'<span class="{kind}">{escape(line, quote=False)}</span>' for line in lines)
