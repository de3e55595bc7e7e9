"""A class's results as CSV that Excel opens as it is meant."""

import csv
import io
import re
from collections.abc import Sequence

from quarters.checking.exercise import Check
from quarters.checking.results import Row
from quarters.core.messages import LANGUAGES, Message

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"\s*[-=+@＝＋－＠].*|[\t\r].*|(?![1-9]\d{0,10}$)\d[\d\s.,:/%eE+-]*|true|false|wahr|falsch",
    re.DOTALL | re.IGNORECASE,
)


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def _in_one_line(detail: str) -> str:
    """Without the marks that point at the line above."""
    return " ".join(re.sub(r"(?m)^ +\^+$", "", detail).split())


def is_table(start: bytes) -> bool:
    """Whether a file that starts so is one of these tables, also if a spreadsheet has saved it."""
    heads = re.split("[,;]", start.decode("utf-8-sig", "replace").replace('"', ""))[:3]
    ours = Message("Name"), Message("Passed"), Message("Checks")
    return any(heads == [each.text(language) for each in ours] for language in LANGUAGES)


def as_csv(checks: Sequence[Check], rows: Sequence[Row], language: str) -> bytes:
    name, passed, total, file, notes = (
        message.text(language)
        for message in (
            Message("Name"),
            Message("Passed"),
            Message("Checks"),
            Message("File"),
            Message("Notes"),
        )
    )
    text = io.StringIO()
    # A German Excel splits at semicolons. A "sep=" line would make it forget the encoding.
    table = csv.writer(text, delimiter=";" if language == "de" else ",")
    table.writerow([name, passed, total, *(_as_text(each.title) for each in checks), file, notes])
    for row in rows:
        details = dict.fromkeys(_in_one_line(result.detail) for result in row.results)
        table.writerow(
            [
                _as_text(row.name),
                row.passed,
                len(checks),
                *(int(result.passed) for result in row.results),
                _as_text(row.place),
                _as_text(" | ".join(filter(None, (*row.notices, *details)))),
            ]
        )
    return text.getvalue().encode("utf-8-sig", "replace")
