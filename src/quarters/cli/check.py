"""`quarters check` tests programs against an exercise, and writes the results."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from quarters.checking.classroom import Classroom
from quarters.checking.exercise import Check, Exercise, open_exercise
from quarters.checking.pile.finder import Finder, expanded
from quarters.checking.report.page import as_html, summary
from quarters.checking.results import Marking, Row
from quarters.checking.spreadsheet import as_csv, as_xlsx
from quarters.cli.options import (
    Translate,
    add_encoding_option,
    add_trusted_option,
    add_worker_options,
    number,
    say,
)
from quarters.core.disk import read_file, write_file
from quarters.core.messages import InputError, Message
from quarters.core.outputs import Output, check_outputs
from quarters.core.own_files import is_report, is_table
from quarters.core.own_outputs import is_own, note_as_own
from quarters.drivers.remote.server import printable
from quarters.parallel import open_executor
from quarters.recordings.file import caution
from quarters.runtime.limits.allowance import Limits

TABLES = "tables"


def add_to(commands: Any, text: Translate) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        "check", help=text(Message("check programs against an exercise, by playing them"))
    )
    seconds = {"type": number(float, 0.1, 86_400, text), "metavar": "S", "default": Limits.seconds}
    memory = {"type": number(int, 100, 10**6, text), "metavar": "MB", "default": Limits.megabytes}
    options: tuple[tuple[str, dict[str, Any], Message], ...] = (
        (
            "exercise",
            {"metavar": "EXERCISE"},
            Message("a lesson's exercise, such as snake/wrap-around, or a .py file of checks"),
        ),
        (
            "paths",
            {"metavar": "PATH", "nargs": "+"},
            Message("a program, a folder of them, or the zip from a learning platform"),
        ),
        ("--csv", {"metavar": "FILE"}, Message("save a table for a spreadsheet")),
        ("--xlsx", {"metavar": "FILE"}, Message("save that table for Excel")),
        ("--html", {"metavar": "FILE"}, Message("save a report with pictures and replays")),
        ("--timeout", seconds, Message("the seconds of work that each submission may take")),
        ("--memory", memory, Message("the memory that each submission may take")),
    )
    for name, settings, explanation in options:
        parser.add_argument(name, help=text(explanation), **settings)
    add_trusted_option(parser, text)
    add_encoding_option(parser, text)
    add_worker_options(parser, text)
    return parser


def execute(options: argparse.Namespace) -> int:
    language, paths = options.lang, expanded(options.paths)
    exercise = open_exercise(
        options.exercise, lambda notice: say(notice, language), options.encoding
    )
    outputs = _checked_outputs(options, exercise, paths)
    exercise.functions()  # a mistake in it is the teacher's, and should cost nobody a row
    limits = Limits(options.timeout, options.memory)
    marking = Marking(
        exercise, language, limits, bool(options.html), options.encoding, options.trusted
    )
    if options.trusted:
        say(caution(), language)
    elif not options.cluster:
        from quarters.drivers.sandbox.process import find_deno

        find_deno()
    with tempfile.TemporaryDirectory(prefix="quarters-", ignore_cleanup_errors=True) as scratch:
        pile = Finder(Path(scratch), exercise.game).find(paths, [Path(exercise.path), *outputs])
        rows = _marked(Classroom(marking, pile.submissions), options)
    checks = exercise.checks(language)
    left_out = [(place, reason.text(language)) for place, reason in pile.left_out]
    _list_files(rows, left_out, language)
    makers: dict[str | None, Callable[[], bytes]] = {
        options.csv: lambda: as_csv(checks, rows, language),
        options.xlsx: lambda: as_xlsx(checks, rows, left_out, language),
        options.html: lambda: as_html(exercise.wording(language), checks, rows, left_out, language),
    }
    saved = [_write(name, make(), language) for name, make in makers.items() if name]
    with suppress(BrokenPipeError):
        _print(checks, rows)
    say(summary(rows), language)
    return int(any(row.passed < len(checks) for row in rows)) if all(saved) else 2


def _marked(classroom: Classroom, options: argparse.Namespace) -> list[Row]:
    """After Ctrl-C, or with a cluster that is lost, the rows still have all that was done."""
    from tqdm import tqdm

    with (
        tqdm(total=len(classroom), unit="", disable=len(classroom) < 2) as bar,
        suppress(KeyboardInterrupt),
    ):
        classroom.on_progress = bar.update
        with open_executor(options.workers, options.cluster) as executor:
            is_done = classroom.mark(executor)
        if not is_done:
            say(
                Message("Some of the work was lost, and is done again on this computer."),
                options.lang,
            )
            with open_executor(options.workers) as executor:
                classroom.mark(executor)
    return classroom.rows()


def _checked_outputs(
    options: argparse.Namespace, exercise: Exercise, paths: list[str]
) -> list[Path]:
    outputs = [Path(name) for name in (options.csv, options.xlsx, options.html) if name]
    # A file in a class's folder that is not empty is safe by its kind.
    folders = [Path(each).resolve() for each in paths]
    empty = [each for each in outputs if each.is_file() and not each.stat().st_size]
    inside = [each for each in empty if any(map(each.resolve().is_relative_to, folders))]
    check_outputs(
        [
            Output(options.csv, is_table),
            Output(options.xlsx, lambda start: start.startswith(b"PK")),
            Output(options.html, is_report),
        ],
        [exercise.path, *paths, *inside],
    )
    for table in filter(None, (options.csv, options.xlsx)):
        if Path(table).is_file() and (data := read_file(table)) and not is_own(TABLES, data):
            raise InputError(
                Message(
                    "{name} has been changed since it was written, or was not written here. It may "
                    "hold your marks, so choose another name.",
                    name=table,
                )
            )
    return outputs


def _print(checks: Sequence[Check], rows: Sequence[Row]) -> None:
    """One program gets the hints too: its author is probably the one who reads."""
    for row in rows:
        sign = "?" if not row.is_marked else "✓" if row.passed == len(checks) else "✗"
        lines = [f"{sign} {row.passed if row.is_marked else '?'}/{len(checks)} {row.name}"]
        if row.is_marked and any(check.points != 1 for check in checks):
            lines[0] += f" ({row.points(checks):g} / {sum(check.points for check in checks):g})"
        lines += [f"    ! {flag}" for flag in row.flags]
        said = {""}
        for check, result in zip(checks, row.results, strict=True):
            if not result.passed:
                is_failure = result.passed is False
                notes = [result.detail, check.hint if is_failure and len(rows) == 1 else ""]
                lines.append(f"    {'✗' if is_failure else '?'} {check.title}")
                for note in notes:
                    lines += [f"        {line}" for line in note.split("\n") if note not in said]
                said.update(notes)
        for line in lines:
            print(printable(line, kept=""), flush=True)


def _list_files(rows: Sequence[Row], left_out: Sequence[tuple[str, str]], language: str) -> None:
    for row in rows:
        taken = Message("These files were taken: {files}", files=row.files).text(language)
        for line in (taken, *row.notices) if row.files else ():
            print(printable(f"{row.name}: {line}", kept=""), file=sys.stderr)
    for place, reason in left_out:
        line = Message("{file} is left out. {reason}", file=place, reason=reason).text(language)
        print(printable(line, kept=""), file=sys.stderr)


def _write(path: str, data: bytes, language: str) -> bool:
    try:
        write_file(path, data)
    except InputError as error:
        say(error.message, language)
        return False
    note_as_own(TABLES, data)
    return True
