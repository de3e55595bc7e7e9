"""A class's results as one HTML file, which needs no other."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from quarters.checking.exercise import Check
from quarters.checking.results import Row
from quarters.core.messages import Message
from quarters.core.wording import Wording
from quarters.recordings.fields import text_of
from quarters.recordings.file import SUFFIX

HERE = Path(__file__).parent


def as_html(
    wording: Wording,
    checks: Sequence[Check],
    rows: Sequence[Row],
    left_out: Sequence[tuple[str, str]],
    language: str,
) -> bytes:
    """Fills in report.html. `is_report` knows the result by its first three lines."""
    import jinja2  # here, so that the command starts without it

    script = (HERE / "report.js").read_text("utf-8")
    # The recordings of a class have most of their pieces in common, so each is kept once.
    recordings = (result.recording for row in rows for result in row.results if not result.passed)
    pieces = dict.fromkeys(piece for recording in recordings for piece in recording)
    numbers = {piece: number for number, piece in enumerate(pieces)}
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["base64"] = text_of
    page = templates.get_template("report.html").render(
        language=language,
        wording=wording,
        checks=checks,
        rows=rows,
        left_out=left_out,
        has_points=any(each.points != 1 for each in checks),
        words={name: message.text(language) for name, message in _words(rows).items()},
        files_in=lambda row: _files_in(row).text(language),
        pieces=pieces,
        numbers_of=lambda recording: [numbers[piece] for piece in recording],
        file_name=lambda row, check: f"{row.name}-{check.name.removeprefix('test_')}{SUFFIX}",
        style=(HERE / "report.css").read_text("utf-8"),
        script=script,
        script_digest=hashlib.sha256(script.encode()).digest(),
    )
    return page.encode(errors="replace")


def _words(rows: Sequence[Row]) -> dict[str, Message]:
    return {
        "summary": summary(rows),
        "name": Message("Name"),
        "passed": Message("Passed"),
        "failed": Message("Failed"),
        "watch": Message("Watch what I tried"),
        "save": Message("Save the recording"),
        "picture": Message("The game when the check failed"),
        "difference": Message("The picture that is wanted, beside the one that was drawn"),
        "not_marked": Message("Not marked"),
        "points": Message("Points"),
        "left_out": Message("Left out"),
    }


def _files_in(row: Row) -> Message:
    return Message("The recording holds these files: {files}", files=row.files)


def summary(rows: Sequence[Row]) -> Message:
    solved = sum(row.passed == len(row.results) for row in rows)
    if unmarked := sum(not row.is_marked for row in rows):
        return Message(
            "Passed every check: {solved} of {total}. Not marked: {unmarked}",
            solved=solved,
            total=len(rows),
            unmarked=unmarked,
        )
    return Message("Passed every check: {solved} of {total}", solved=solved, total=len(rows))
