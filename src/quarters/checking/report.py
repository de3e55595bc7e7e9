"""A class's results as one HTML file, which needs no other."""

import base64
import hashlib
import json
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from quarters.checking.exercise import Check
from quarters.checking.results import Result, Row
from quarters.core.messages import Message
from quarters.core.wording import Wording
from quarters.recordings.fields import text_of
from quarters.recordings.file import SUFFIX, caution

HERE = Path(__file__).parent


def no_sandbox() -> Message:
    return Message(
        "The limits guard against accidents. They are no sandbox: "
        "a hostile program can do all that you can do on this computer."
    )


class Report:
    def __init__(
        self, wording: Wording, checks: Sequence[Check], rows: Sequence[Row], language: str
    ) -> None:
        self._wording = wording
        self._checks = checks
        self._rows = rows
        self._language = language
        self._pieces: dict[bytes, int] = {}  # of recordings, each kept once

    def html(self) -> bytes:
        return "\n".join(self._page()).encode(errors="replace")

    def _say(self, message: Message) -> str:
        return escape(message.text(self._language))

    def _page(self) -> Iterator[str]:
        script = (HERE / "report.js").read_text("utf-8")
        digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        policy = (
            "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
            f"script-src 'sha256-{digest}'"
        )
        title = escape(self._wording.title)
        yield f'<!doctype html><html lang="{self._language}"><meta charset="utf-8">'
        yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
        yield f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        yield f"<title>{title}</title><style>{(HERE / 'report.css').read_text('utf-8')}</style>"
        yield f"<main><h1>{title}</h1><p>{escape(self._wording.text)}</p>"
        yield f"<p><b>{self._say(summary(self._rows))}</b></p>"
        yield from self._table()
        for row in self._rows:
            yield from (f"<p>{escape(row.name)}: {escape(each)}</p>" for each in row.notices)
        for number, row in enumerate(self._rows):
            if row.passed < len(self._checks):
                yield f'<section id="row{number}"><h2>{escape(row.name)}</h2>'
                yield f'<p class="faint">{escape(row.place)}</p>'
                if any(result.recording for result in row.results):
                    holds = Message("The recording holds these files: {files}", files=row.files)
                    yield f'<p class="faint">{self._say(holds)}</p>'
                for check, result in zip(self._checks, row.results, strict=True):
                    yield from () if result.passed else self._failure(row, check, result)
                yield "</section>"
        yield f'<p class="faint">{self._say(caution())} {self._say(no_sandbox())}</p></main>'
        pieces = json.dumps(list(map(text_of, self._pieces)))
        yield f'<script type="application/json" id="pieces">{pieces}</script>'
        yield f"<script>{script}</script></html>"

    def _table(self) -> Iterator[str]:
        titles = [escape(check.title) for check in self._checks]
        heads = (self._say(Message("Name")), self._say(Message("Passed")), *titles)
        marks = {
            True: f'<td class="yes"><span role="img" aria-label="{heads[1]}">✓</span>',
            False: f'<td class="no"><span role="img" aria-label="{self._say(Message("Failed"))}">'
            "✗</span>",
        }
        yield '<div class="table" tabindex="0"><table><thead><tr>'
        yield from (f'<th scope="col">{head}' for head in heads)
        yield "<tbody>"
        for number, row in enumerate(self._rows):
            name = escape(row.name)
            if row.passed < len(self._checks):
                name = f'<a href="#row{number}">{name}</a>'
            yield f'<tr><th scope="row">{name}<td>{row.passed} / {len(self._checks)}'
            yield from (marks[result.passed] for result in row.results)
        yield "<tfoot><tr><td><td>"
        for column in zip(*(row.results for row in self._rows), strict=True):
            yield f"<td>{sum(result.passed for result in column)} / {len(column)}"
        yield "</table></div>"

    def _failure(self, row: Row, check: Check, result: Result) -> Iterator[str]:
        yield f"<article><div><h3>{escape(check.title)}</h3>"
        if result.detail:
            yield f"<pre>{escape(result.detail)}</pre>"
        yield f"<p>{escape(check.hint)}</p><p>"
        if result.film:
            yield (
                f'<button aria-pressed="false" data-film="data:image/gif;base64,'
                f'{text_of(result.film)}">{self._say(Message("Watch what I tried"))}</button>'
            )
        if result.recording:
            known = self._pieces
            numbers = [known.setdefault(piece, len(known)) for piece in result.recording]
            name = escape(f"{row.name}-{check.name.removeprefix('test_')}{SUFFIX}")
            yield (
                f'<button data-pieces="{numbers}" data-name="{name}">'
                f"{self._say(Message('Save the recording'))}</button>"
            )
        yield "</p></div>"
        if result.picture:
            words = self._say(Message("The game when the check failed"))
            yield f'<img alt="{words}" src="data:image/jpeg;base64,{text_of(result.picture)}">'
        yield "</article>"


def summary(rows: Sequence[Row]) -> Message:
    solved = sum(row.passed == len(row.results) for row in rows)
    return Message("Passed every check: {solved} of {total}", solved=solved, total=len(rows))
