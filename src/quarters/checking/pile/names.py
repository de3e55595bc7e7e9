"""What the names of files and folders say about whose work they are.

The patterns of Moodle follow mod/assign/classes/downloader.php, and those of Canvas
lib/content_zipper.rb.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

PROGRAM_ENDING = re.compile(r"\.pyw?(\.txt|\.py)?$", re.IGNORECASE)  # as editors and mail make it
# Teams keeps each hand-in in a numbered folder, and the drafts in a folder beside them all.
_VERSION = re.compile(r"(?:Version|Phiên bản|版本) ?(\d+)", re.IGNORECASE)
SUBMITTED, DRAFTS = "Submitted files", "Working files"
_COPY = re.compile(
    r"(.+?) ?\((\d{1,2})\)"
)  # as browsers and Drive number a second file of one name
_CLASS = re.compile(
    r"(?:(?:class|period|group|year|grade|klasse|kurs|gruppe|lớp|lop)[ _-]*\w{1,6}"
    r"|\d{1,2}[ .-]?[a-z]\d?|.+班)",
    re.IGNORECASE,
)
_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]*_?(?P<own>.*)")
_CANVAS = re.compile(
    r"(?:(?:LATE_)?(?P<anon>anon_[A-Za-z0-9]+)|(?P<name>\w+?)(?:_LATE|_late)?_(?P<number>\d+))"
    r"_(?:\d+_(?P<own>.+)|(?P<page>(?:text|link)\.html))"
)
_DATE = re.compile(r"20[1-4]\d_(?:0?[1-9]|1[0-2])_")  # as in game_2026_12_a.py
_ANYBODYS = {"main", "__main__", "game", "program", "untitled", "spiel", "programm", "游戏"}


class Renamed(NamedTuple):
    """What a platform has put into a file's name."""

    learner: str
    number: str  # the learner's, which tells namesakes apart
    own_name: str  # the file's, before
    is_late: bool = False


def renamed(name: str) -> Renamed | None:
    if found := _MOODLE.fullmatch(name):
        return Renamed(found["name"], found["number"] or "", found["own"])
    found = _CANVAS.fullmatch(name)
    if found and not (found["number"] and _DATE.match(name, found.start("number"))):
        learner, number = found["anon"] or found["name"], found["anon"] or found["number"]
        is_late = bool(
            re.search(
                r"(?:^|_)(?:LATE|late)_$",
                name[: found.start("number" if found["number"] else "anon")],
            )
        )
        return Renamed(learner, number, found["own"] or found["page"], is_late)
    return None


def renamed_among(names: Mapping[Path, str]) -> dict[Path, Renamed]:
    """Any file may look as if Canvas had named it, so that counts only where most files do."""
    found = {path: each for path, name in names.items() if (each := renamed(name))}
    if 2 * len(found) > len(names):
        return found
    return {path: each for path, each in found.items() if _MOODLE.fullmatch(names[path])}


def stem_of(name: str) -> str:
    stem = PROGRAM_ENDING.sub("", name)
    return stem if stem != name else re.sub(r"(?<=.)\.\w{1,5}$", "", name)


def copy_number(stem: str) -> tuple[str, int]:
    """The stem without its "(2)", and that number."""
    return (found[1], int(found[2])) if (found := _COPY.fullmatch(stem)) else (stem, 0)


def version_number(name: str) -> int | None:
    return int(found[1]) if (found := _VERSION.fullmatch(name)) else None


def is_class_name(name: str) -> bool:
    return bool(_CLASS.fullmatch(name))


def is_anybodys(stem: str, game: str | None) -> bool:
    """Whether a file of this name could be any learner's."""
    return copy_number(stem)[0].casefold() in (*_ANYBODYS, game)


def learners_in(stems: Collection[str], game: str | None) -> dict[str, str]:
    """Google Classroom joins a file's name and a learner's with a dash, in either order."""
    counts = Counter(part for stem in stems for part in stem.split(" - "))
    common = {part for part, count in counts.items() if count > max(2, len(stems) / 2)}
    learners = {}
    for stem in stems:
        parts = [
            each for each in stem.split(" - ") if each not in common and not is_anybodys(each, game)
        ]
        learners[stem] = " - ".join(parts) or stem
    return learners


def sort_key(name: str) -> str:
    """Émile stands among the E's, and 9 before 10."""
    letters = unicodedata.normalize("NFD", name.casefold())
    plain = "".join(sign for sign in letters if not unicodedata.combining(sign))
    return re.sub(r"\d+", lambda number: number[0].zfill(20), plain)
