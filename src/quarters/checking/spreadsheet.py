"""A class's results for a spreadsheet: as CSV that Excel opens as it is meant, and as .xlsx."""

import csv
import io
import re
from collections.abc import Sequence

from quarters.checking.exercise import Check
from quarters.checking.results import Row
from quarters.core.messages import Message
from quarters.core.own_files import first_heads

Cell = str | float | None
NOT_MARKED = "?"
_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-zä]*\.?"
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"\s*[-=+@＝＋－＠].*|(?![1-9]\d{0,10}$)\d[\d\s.,:/%eE+-]*|true|false|wahr|falsch"
    rf"|[\d\s.,/-]*{_MONTH}[\s,/-]*\d[\d\s.,/-]*|\d[\d\s./-]*{_MONTH}",
    re.DOTALL | re.IGNORECASE,
)
# Unicode has a visible sign for each control character.
_VISIBLE = {code: 0x2400 + code for code in range(32) if chr(code) != "\n"} | {127: 0x2421}


def _in_one_line(detail: str) -> str:
    """Without the marks that point at the line above."""
    return " ".join(re.sub(r"(?m)^ +\^+$", "", detail).split())


def _table(checks: Sequence[Check], rows: Sequence[Row], language: str) -> list[list[Cell]]:
    """The columns for points and comments are there only where they are used."""
    has_points = any(each.points != 1 for each in checks) or any(
        row.overruled is not None for row in rows
    )
    has_comments = any(row.comment for row in rows)
    points, most, file, notes, comment = (
        each.text(language)
        for each in (
            Message("Points"),
            Message("Most points"),
            Message("File"),
            Message("Notes"),
            Message("Comment"),
        )
    )
    titles = (each.title for each in checks)
    heads = [
        *first_heads(language),
        *[points, most] * has_points,
        *titles,
        file,
        notes,
        *[comment] * has_comments,
    ]
    table: list[list[Cell]] = [list(heads)]
    overruled = Message("The teacher has overruled the checks.").text(language)
    for row in rows:
        details = dict.fromkeys(_in_one_line(result.detail) for result in row.results)
        said = (overruled * (row.overruled is not None), *row.flags, *row.notices, *details)
        table.append(
            [
                row.name,
                row.passed if row.is_marked else None,
                len(checks),
                *[row.points(checks), sum(each.points for each in checks)] * has_points,
                *(NOT_MARKED if each.passed is None else int(each.passed) for each in row.results),
                row.place,
                " | ".join(filter(None, said)),
                *[row.comment] * has_comments,
            ]
        )
    return table


def as_csv(checks: Sequence[Check], rows: Sequence[Row], language: str) -> bytes:
    """A German Excel splits at semicolons. A "sep=" line would make it forget the encoding."""
    delimiter, point = (";", ",") if language == "de" else (",", ".")

    def spelt(cell: Cell) -> str:
        if not isinstance(cell, str):
            return "" if cell is None else f"{cell:g}".replace(".", point)
        cell = cell.translate(_VISIBLE)
        return f"'{cell}" if _NOT_TEXT.fullmatch(cell) else cell

    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(
        map(spelt, row) for row in _table(checks, rows, language)
    )
    return text.getvalue().encode("utf-8-sig", "replace")


def as_xlsx(
    checks: Sequence[Check], rows: Sequence[Row], left_out: Sequence[tuple[str, str]], language: str
) -> bytes:
    """A second sheet lists the files that were left out, each with its reason."""
    import xlsxwriter

    sheets = {Message("Marks").text(language): _table(checks, rows, language)}
    if left_out:
        heads: list[Cell] = [Message("File").text(language), Message("Notes").text(language)]
        sheets[Message("Left out").text(language)] = [
            heads,
            *(list[Cell](each) for each in left_out),
        ]
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "text_wrap": True})
        for name, table in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 1)
            sheet.set_column(0, 0, 28)
            sheet.set_column(1, len(table[0]), 14)
            for line, row in enumerate(table):
                for column, cell in enumerate(row):
                    if isinstance(cell, str):  # never as a formula, a number or a link
                        text = cell.translate(_VISIBLE).encode(errors="replace").decode()
                        sheet.write_string(line, column, text, None if line else bold)
                    elif cell is not None:
                        sheet.write_number(line, column, cell)
    return file.getvalue()
