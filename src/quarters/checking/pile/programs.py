"""Which of a folder's files are programs, and which only help one."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from quarters.checking.pile.names import PROGRAM_ENDING
from quarters.checking.pile.unpacking import is_zip
from quarters.project.decoding import LARGEST_SOURCE, skim
from quarters.project.folders import children_of
from quarters.project.installed import LIBRARIES
from quarters.project.lexing import bare_code, imported_by
from quarters.project.runners import runner_of

# A line at the margin that is no definition, import or assignment, and so does something.
_ACTS = re.compile(
    r"^(?!(?:def|class|import|from|async|try|except|pass)\b|[\w.,\[\] ]+(?::[^=\n]+)?=)\w",
    re.MULTILINE,
)


def is_source(path: Path) -> bool:
    return bool(PROGRAM_ENDING.search(path.name)) and path.is_file()


def work_in(path: Path) -> Iterator[Path]:
    """The sources and zips at any depth."""
    if path.is_dir():
        for child in children_of(path, path):
            yield from work_in(child)
    elif is_source(path) or is_zip(path):
        yield path


def imported_among(paths: Collection[Path]) -> set[str]:
    names = {
        name for path in filter(is_source, paths) for name in imported_by(_text(path)) - {path.stem}
    }
    # A learner who names their game turtle.py has still handed in a game.
    return names - {*LIBRARIES, "random", "time", "math", "main"}


def programs_among(paths: Collection[Path]) -> list[Path]:
    """In one learner's work, those are the sources that no other imports."""
    sources, helpers = list(filter(is_source, paths)), {*imported_among(paths), "__init__"}
    return [each for each in sources if each.stem not in helpers] or sources


def helpers_in_class(paths: Collection[Path]) -> list[Path]:
    """The modules and packages that are there for all.

    A file that does something when it is run is a learner's, even if a classmate imports it. It is
    a library, such as graphics.py, only if several do who make half of the class.
    """
    imported = {*imported_among(paths), "__init__"}
    counts = Counter(name for path in paths for name in imported_among([path]))
    enough = max(2, sum(map(is_source, paths)) // 2)
    return [
        path
        for path in paths
        if path.stem in imported
        and not is_zip(path)
        and (counts[path.stem] >= enough or not any(_acts(_text(each)) for each in work_in(path)))
    ]


def _acts(source: str) -> bool:
    """Mere definitions do, where a library's command calls them."""
    return bool(_ACTS.search(bare_code(source)) or runner_of(source))


def _text(path: Path) -> str:
    with suppress(OSError), path.open("rb") as file:
        return skim(file.read(LARGEST_SOURCE + 1))
    return ""
