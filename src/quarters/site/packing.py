"""What a game in one HTML file takes along, judged by its text. The page reads these rules too."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from quarters.core.built import BUNDLED, table
from quarters.core.emoji import ANY_EMOJI
from quarters.core.fonts import MONO_NAMES, SERIF_NAMES
from quarters.core.library_table import DECLARED, Library
from quarters.core.parts import PARTS
from quarters.hosts.browser.site_files import BOOT, CORE, folder_as
from quarters.project.decoding import skim
from quarters.project.runners import runner_of
from quarters.project.wheels import sources_in

_ARCADE = "bundled/arcade/"
_RESOURCES = r":(resources|assets|system):|arcade\.resources|import .*\bresources"
# With the sign for what is not UTF-8, which is mostly GBK.
_CHINESE = r"[\u2e80-\u9fff\uff00-\uffef\ufffd]"
_NAMED_BY_A_MAP = re.compile(r'"(?:image|source|template)"\s*:\s*"([^"]+)"')


class Rule(NamedTuple):
    """The files go in if all the patterns are found. Python and JavaScript must read them alike."""

    patterns: list[str]
    files: list[str]


def needed_by(files: Mapping[str, bytes]) -> list[str]:
    texts = [data for data in files.values() if 0 not in data]
    texts += [source for name, data in files.items() for source in sources_in(name, data)]
    decoded = [data.decode(errors="replace") for data in texts]
    sources = (skim(data) for name, data in files.items() if name.endswith(".py"))
    text = "\n".join([*decoded, *map(runner_of, sources)])
    is_found = cache(lambda pattern: re.search(pattern, text, re.IGNORECASE | re.ASCII))
    fitting = (rule for rule in rules() if all(map(is_found, rule.patterns)))
    return sorted({path for rule in fitting for path in rule.files})


@cache
def rules() -> list[Rule]:
    return [
        Rule([], [*BOOT, "python/index.json", f"python/{CORE}.zip"]),
        *(
            Rule([part.sign] if part.sign else [], [f"python/{name}.zip"])
            for name, part in PARTS.items()
        ),
        *(
            Rule([part.get("sign", "")], [f"python/{name}.zip" for name in _parts_below(each)])
            for each in DECLARED.values()
            for part in each.parts.values()
            if each.builds_on
        ),
        *_fonts(),
        *_resources(),
        *(
            Rule(
                ["codeskulptor-assets", re.escape(posixpath.basename(address))],
                [f"bundled/course/{file}"],
            )
            for address, file in table("course").items()
        ),
    ]


def _parts_below(library: Library) -> list[str]:
    return [
        part for each in DECLARED.values() if each.name in library.builds_on for part in each.parts
    ]


def _fonts() -> Iterator[Rule]:
    for family, names in (("sans", ""), ("serif", f"{SERIF_NAMES}|serif"), ("mono", MONO_NAMES)):
        users = [each.name for each in DECLARED.values() if each.font == family]
        patterns = ["|".join([names, *users])] if names else []
        for slant, signs in (("", []), ("-italic", ["italic|oblique|SysFont"])):
            faces = [f"bundled/fonts/{family}{weight}{slant}.ttf" for weight in ("", "-bold")]
            yield Rule([*patterns, *signs], faces)
    # The bold one would add 2 MB. The page then takes this one, whose signs are as wide.
    yield Rule([_CHINESE], ["bundled/fonts/chinese.ttf"])
    yield Rule([rf"{ANY_EMOJI}|\\U0001f|\\u2[3-7b]|\\N\{{"], ["bundled/fonts/emoji.ttf"])


def _resources() -> Iterator[Rule]:
    names = [name for name in folder_as("", BUNDLED / "arcade") if not name.endswith(".url")]
    constants: dict[str, list[str]] = {}
    for constant, address in table("arcade.resources").items():
        constants.setdefault(address.rpartition(":")[2].lstrip("/"), []).append(constant)
    folders: dict[str, list[str]] = {}
    for name in names:
        spellings = [posixpath.basename(name), *constants.get(name, [])]
        yield Rule([_RESOURCES, rf"\b({'|'.join(map(re.escape, spellings))})\b"], _whole([name]))
        depth = 2 if name.startswith("images/") else 1
        if name.count("/") >= depth:
            folders.setdefault("/".join(name.split("/")[:depth]), []).append(name)
    for folder, inside in folders.items():
        # A name that is put together while the game runs could be any in its folder.
        yield Rule([rf""":[a-z]+:/?{folder}(?![\w/.-]*\.\w{{3,4}}["'])"""], _whole(inside))
    yield Rule(["arcade", r"\bgui\b"], _whole(folders["gui_basic_assets"]))


def _whole(names: Iterable[str]) -> list[str]:
    return sorted({_ARCADE + each for name in names for each in _with_what_it_names(name)})


@cache
def _with_what_it_names(name: str) -> frozenset[str]:
    """A Tiled map has tilesets, and those have pictures."""
    path = BUNDLED / "arcade" / name
    if not path.is_file():
        return frozenset()
    text = path.read_text(encoding="utf-8").replace("\\/", "/") if path.suffix == ".json" else ""
    others = (posixpath.join(name, "..", other) for other in _NAMED_BY_A_MAP.findall(text))
    return frozenset({name}).union(*map(_with_what_it_names, map(posixpath.normpath, others)))
