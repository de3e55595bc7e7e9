"""The reference beside the editor, from the reference.toml in each library's folder.

An entry has `calls`, a description in each language, and an example that uses all those calls.
The example is its `program`, or else the file's `frame`, in which each line `$NAME` gives way to
the entry's NAME. The page shows the entry's own lines brighter than the frame's.
"""

import json
import re
import textwrap
import tomllib
from collections.abc import Sequence

from buildkit.catalogues import LANGUAGES
from buildkit.declarations import REFERENCE, declarations, offered
from buildkit.places import BUILT, target

FOLDER = BUILT / "reference"
# What an example may name as if it were in the learner's project.
FILES = {
    "coin.png": "bundled/arcade/images/items/coinGold.png",
    "ship.png": "bundled/arcade/images/space_shooter/playerShip1_orange.png",
    "coin.wav": "bundled/arcade/sounds/coin1.wav",
    "tune.mp3": "bundled/arcade/music/1918.mp3",
    "serif.ttf": "bundled/fonts/serif.ttf",
}

_SLOT = re.compile(r"( *)\$(\w+)")


def build() -> None:
    texts = {name: (path / REFERENCE).read_text("utf-8") for name, path in offered().items()}
    # A new language shows the English entries, until the first of them is translated.
    keys = {key for text in texts.values() for each in tomllib.loads(text)["entry"] for key in each}
    written = [code for code in LANGUAGES if code in keys]
    for language in LANGUAGES:
        shown = language if language in written else "en"
        listed = [e for name, text in texts.items() for e in entries(name, text, shown, written)]
        data = json.dumps(listed, ensure_ascii=False, separators=(",", ":"))
        target(f"reference/{language}.json").write_text(data, encoding="utf-8")


def entries(
    library: str, text: str, language: str, required: Sequence[str] = LANGUAGES
) -> list[dict]:
    table = tomllib.loads(text)
    return [_entry(library, table["frame"], entry, language, required) for entry in table["entry"]]


def _entry(library: str, frame: str, entry: dict, language: str, required: Sequence[str]) -> dict:
    frame = "$program" if "program" in entry else frame
    lines = _lines(frame, entry)
    program = "".join(f"{line}\n" for line, _ in lines)
    slots = [name for _, name in _SLOT.findall(frame)]
    names = [re.findall(r"\w+", re.split(r"[(\[]", call)[0])[-1] for call in entry["calls"]]
    faults = [
        *(f"it has no text in {each}" for each in required if not entry.get(each)),
        *(f"{key} has no place" for key in entry if key not in ("calls", *LANGUAGES, *slots)),
        *(f"its example lacks {name}" for name in names if not re.search(rf"\b{name}\b", program)),
    ]
    if faults:
        raise ValueError(f"The reference for {library}, {entry['calls'][0]}: {'; '.join(faults)}.")
    return {
        "library": library,
        "calls": entry["calls"],
        "text": entry[language],
        "program": program,
        "own": [row for row, (line, is_own) in enumerate(lines) if is_own or _uses(line, names)],
        "files": _files(library, program),
    }


def _files(library: str, program: str) -> dict[str, str]:
    """A library with [folders] finds a file there, by its name without the ending."""
    files = {name: path for name, path in FILES.items() if f'"{name}"' in program}
    declared = next(each for each in declarations().values() if each.get("name") == library)
    for folder, rule in declared.get("folders", {}).items():
        way = rf"\b{folder}\.{{0}}\b" + '|"{0}"' * (rule["kind"] != "sound" or "load" in rule)
        for name, path in FILES.items():
            stem, _, ending = name.partition(".")
            if ending in rule["endings"] and re.search(way.format(stem), program):
                files[f"{folder}/{name}"] = path
    return files


def _uses(line: str, names: list[str]) -> bool:
    return any(re.search(rf"\b{name}\b", line) for name in names)


def _lines(frame: str, entry: dict) -> list[tuple[str, bool]]:
    """Each with whether it is the entry's own. An unused slot leaves no second blank line."""
    lines: list[tuple[str, bool]] = []
    for line in frame.splitlines():
        if slot := _SLOT.fullmatch(line):
            own = textwrap.indent(entry.get(slot[2], ""), slot[1])
            lines += [(each, True) for each in own.splitlines()]
        elif line or lines[-1][0]:
            lines.append((line, False))
    return lines
