"""The files that a library finds by a short name in a folder of its own, as in images/.

[folders] in library.toml declares them. Whatever is found here ends up in exports and recordings.
"""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from quarters.core.library_table import DECLARED
from quarters.core.program_files.finding import fold
from quarters.project.file_kinds import FONTS, PICTURES, SOUNDS
from quarters.project.lexing import bare_code, strings_in
from quarters.project.lone_file.neighbours import Named, Neighbours
from quarters.project.runners import modules_needed

LONGEST_COUNTED = 7  # characters. A camera's 20240131_1200 is longer.
_ENDINGS = {"picture": PICTURES, "sound": SOUNDS, "font": FONTS}


def in_library_folders(near: Neighbours, sources: Collection[str]) -> Iterator[Named]:
    """Those that the program names, and all that a name which it computes could stand for."""
    modules = modules_needed(sources)
    folders = [
        each for lib in DECLARED.values() if lib.name in modules for each in lib.folders.items()
    ]
    code = "\n".join(map(bare_code, sources)) if folders else ""
    texts = [text for source in sources for text in strings_in(source)] if folders else []
    strings = {re.sub(r"\\+", "/", fold(text)).removeprefix("./") for text in texts}
    words = {word for text in strings for word in re.findall(r"[^\W\d_]+", text)}
    names = set(map(fold, re.findall(r"\bclass\s+(\w+)", code)))
    for name, declared in folders:
        dotted = re.findall(rf"\b{name}((?:\.\w+)+)", code)
        paths = ["/".join(each.split(".")[1:end]) for each in dotted for end in range(2, 6)]
        named = strings | set(map(fold, paths))
        is_computed = re.search(declared["any_name"], code, re.MULTILINE)
        for folder in filter(Path.is_dir, near.child(near.folder, name)):
            for path in near.all_within(folder):
                inner, ending = path.relative_to(folder).as_posix(), path.suffix.lower()
                is_wanted = fold(inner) in named and ending in _ENDINGS[declared["kind"]]
                if ending[1:] in declared["endings"]:
                    is_wanted |= fold(inner[: -len(ending)]) in named
                    is_wanted |= bool(is_computed) and _may_be_meant(
                        inner[: -len(ending)], words, names
                    )
                if is_wanted:
                    yield near.name_for(path), path


def _may_be_meant(name: str, words: Collection[str], names: Collection[str]) -> bool:
    """It, or its folder, begins with a word from the program's strings or with a class's name.

    A number or a letter or two will do as well, since a program may count those up.
    """
    starts = tuple(word for word in words if len(word) > 1)
    parts = fold(name).split("/")
    if len(parts[-1]) <= LONGEST_COUNTED and sum(map(str.isalpha, parts[-1])) <= 2:
        return True
    return any(part.startswith(starts) or re.split(r"[\W\d_]", part)[0] in names for part in parts)
