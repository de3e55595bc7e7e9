"""The keys to put on a touch screen: those of game.toml, or else those that the source names."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from quarters.core.keys import key_name
from quarters.core.library_table import DECLARED
from quarters.project.decoding import skim
from quarters.project.lexing import bare_code, strings_in
from quarters.project.manifest import read_manifest

MOST_OTHERS = 6
_ARROWS = ("left", "up", "down", "right")
_LETTER_ARROWS = ("a", "w", "s", "d")
_RARELY = ("escape", "p", "q", "r")  # quit, pause and restart, as most programs use them
_KEYS = [library.keys for library in DECLARED.values()]
_CONSTANT = re.compile("|".join(each for keys in _KEYS for each in keys.get("constants", ())))
_IN_STRING = re.compile("|".join(each for keys in _KEYS for each in keys.get("in_strings", ())))
_TAKES_NAMES = re.compile(
    "|".join(each for keys in _KEYS for each in keys.get("named_by_strings", ()))
)
_SPELLINGS = {name: key for keys in _KEYS for name, key in keys.get("spellings", {}).items()}


def touch_keys(files: Mapping[str, bytes]) -> Mapping[str, list[str]]:
    """Each side's keys. Steering is for the left thumb, and the rest for the right one."""
    if chosen := read_manifest(files).touch:
        return chosen
    # Keys have ASCII names, so the page need not fetch chardet for a file that may never run.
    sources = [skim(data, "latin-1") for name, data in files.items() if name.endswith(".py")]
    keys = list(dict.fromkeys(key for source in sources for key in _keys_in(source)))
    steering = [key for key in _ARROWS if key in keys]
    letters = [key for key in _LETTER_ARROWS if key in keys]
    if len(letters) == len(steering) == len(_ARROWS):  # one player, and two ways to steer
        keys = [key for key in keys if key not in letters]
    elif len(letters) > 1 and not steering:
        steering = letters
    rarely = [key for key in _RARELY if key in keys]
    others = sorted((key for key in keys if key not in steering + rarely), key=len, reverse=True)
    return {"left": steering, "middle": rarely[:2], "right": others[:MOST_OTHERS]}


def _keys_in(source: str) -> Iterator[str]:
    code = bare_code(source)
    names = ["".join(match.groups("")) for match in _CONSTANT.finditer(code)]
    names += ["".join(match.groups("")) for match in _IN_STRING.finditer(source)]
    if _TAKES_NAMES.search(code):
        # The strings on the lines that bind keys. Where those have none, the keys are in a table.
        lines = "\n".join(filter(_TAKES_NAMES.search, source.splitlines()))
        names += strings_in(lines) or filter(str.isalpha, strings_in(source))
    for name in names:
        with suppress(ValueError):
            yield key_name(_SPELLINGS.get(name.lower(), name))
