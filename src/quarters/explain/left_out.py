"""Files that a program misses only because they were not taken into its copy."""

import os
from pathlib import Path

from quarters.core.messages import Message
from quarters.core.program_files.view import turn, using
from quarters.explain.failure import Explanation


def left_out(name: str) -> Explanation | None:
    view = turn.view
    with using(None):
        if not (view and view.copy and (found := view.left_out(name))):
            return None
        top = view.copy.real(view.top)
        if found.anchor != top.anchor:
            return None
        folder = Path(os.path.commonpath([top, found.parent]))
        inner = found.relative_to(folder)
        is_hidden = any(part.startswith(".") for part in inner.parts)
        if is_hidden or not found.resolve().is_relative_to(folder):  # no folder brings those
            return None
    return Explanation(
        Message(
            "{name} is on this computer, but it was not taken along with the program.",
            name=inner.as_posix(),
        ),
        Message(
            "Move the program and what it needs into a folder of their own, and give that folder."
        ),
        name,
    )
