"""A class's results as CSV that Excel opens as it is meant."""

import csv
import io
import re
from collections.abc import Sequence

from quarters.checking.exercise import Check
from quarters.checking.results import Row
from quarters.core.messages import LANGUAGES, Message
from quarters.core.own_files import first_heads
from quarters.project.inventory import empty_listing

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"\s*[-=+@＝＋－＠].*|[\t\r].*|(?![1-9]\d{0,10}$)\d[\d\s.,:/%eE+-]*|true|false|wahr|falsch",
    re.DOTALL | re.IGNORECASE,
)
_NAMES_A_GUESS = re.compile("UTF-8|# quarters:")  # in every language


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def _in_one_line(detail: str) -> str:
    """Without the marks that point at the line above."""
    return " ".join(re.sub(r"(?m)^ +\^+$", "", detail).split())


def is_unchanged(data: bytes) -> bool:
    """Whether `as_csv` can have written all of this, byte for byte."""
    return any(_is_unchanged_in(language, data) for language in LANGUAGES)


def _is_unchanged_in(language: str, data: bytes) -> bool:
    try:
        text = io.StringIO(data.decode("utf-8-sig"), newline="")
        heads, *rows = csv.reader(text, delimiter=_delimiter(language))
    except (ValueError, csv.Error):
        return False
    return (
        heads == _heads(heads[3:-2], language)
        and all(len(row) == len(heads) and _adds_up(row, language) for row in rows)
        and _encoded([heads, *rows], language) == data
    )


def _adds_up(row: list[str], language: str) -> bool:
    _, passed, total, *marks, _, notes = row
    # Without a failure, the notes hold only notices.
    is_explained = "0" in marks or all(
        note in ("", empty_listing().text(language)) or _NAMES_A_GUESS.search(note)
        for note in notes.split(" | ")
    )
    counts = str(marks.count("1")), str(len(marks))
    return is_explained and {*marks} <= {"0", "1"} and (passed, total) == counts


def _heads(titles: Sequence[str], language: str) -> list[str]:
    last = Message("File"), Message("Notes")
    return [*first_heads(language), *titles, *(each.text(language) for each in last)]


def _delimiter(language: str) -> str:
    """A German Excel splits at semicolons. A "sep=" line would make it forget the encoding."""
    return ";" if language == "de" else ","


def _encoded(table: Sequence[Sequence[object]], language: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=_delimiter(language)).writerows(table)
    return text.getvalue().encode("utf-8-sig", "replace")


def as_csv(checks: Sequence[Check], rows: Sequence[Row], language: str) -> bytes:
    table: list[Sequence[object]] = [_heads([_as_text(each.title) for each in checks], language)]
    for row in rows:
        details = dict.fromkeys(_in_one_line(result.detail) for result in row.results)
        table.append(
            [
                _as_text(row.name),
                row.passed,
                len(checks),
                *(int(result.passed) for result in row.results),
                _as_text(row.place),
                _as_text(" | ".join(filter(None, (*row.notices, *details)))),
            ]
        )
    return _encoded(table, language)
