"""`quarters check` tests programs against an exercise, and writes the results."""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from quarters.checking.exercise import Check, open_exercise
from quarters.checking.report.page import as_html, no_sandbox, summary
from quarters.checking.results import Row
from quarters.checking.spreadsheet import as_csv, is_unchanged
from quarters.checking.submissions import Finder
from quarters.cli.options import Translate, add_encoding_option, add_worker_options, number, say
from quarters.core.disk import read_file, write_file
from quarters.core.messages import InputError, Message
from quarters.core.outputs import Output, check_outputs
from quarters.core.own_files import is_report, is_table
from quarters.runtime.limits.allowance import Limits


def add_to(commands: Any, text: Translate) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        "check",
        help=text(Message("check programs against an exercise, by playing them")),
        description=text(no_sandbox()),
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
        ("--html", {"metavar": "FILE"}, Message("save a report with pictures and replays")),
        ("--timeout", seconds, Message("the real time that each submission may take")),
        ("--memory", memory, Message("the memory that each submission may take")),
    )
    for name, settings, explanation in options:
        parser.add_argument(name, help=text(explanation), **settings)
    add_encoding_option(parser, text)
    add_worker_options(parser, text)
    return parser


def execute(options: argparse.Namespace) -> int:
    from tqdm import tqdm

    from quarters.checking.classroom import grade_all
    from quarters.parallel import open_executor

    language = options.lang
    exercise = open_exercise(
        options.exercise, lambda notice: say(notice, language), options.encoding
    )
    outputs = [Path(name) for name in (options.csv, options.html) if name]
    # A file in a class's folder that is not empty is safe by its kind.
    folders = [Path(each).resolve() for each in options.paths]
    empty = [each for each in outputs if each.is_file() and not each.stat().st_size]
    inside = [each for each in empty if any(map(each.resolve().is_relative_to, folders))]
    check_outputs(
        [Output(options.csv, is_table), Output(options.html, is_report)],
        [exercise.path, *options.paths, *inside],
    )
    if options.csv:
        _check_unchanged(options.csv)
    exercise.functions()  # a mistake in it is the teacher's, and should cost nobody a row
    checks = exercise.checks(language)
    limits = Limits(options.timeout, options.memory)
    with tempfile.TemporaryDirectory(prefix="quarters-", ignore_cleanup_errors=True) as scratch:
        found = Finder(Path(scratch), exercise.game).find(
            options.paths, [Path(exercise.path), *outputs]
        )
        found = [each for each in found if each.path != Path(exercise.path)] or found
        say(no_sandbox(), language)
        with (
            open_executor(options.workers, options.cluster) as executor,
            tqdm(total=len(found), unit="", disable=len(found) == 1) as bar,
        ):
            rows = grade_all(
                executor,
                exercise,
                found,
                language,
                limits,
                bool(options.html),
                bar.update,
                options.encoding,
            )
    _list_what_was_taken(rows, language)
    is_saved = True
    if options.csv:
        is_saved &= _write(options.csv, as_csv(checks, rows, language), language)
    if options.html:
        report = as_html(exercise.wording(language), checks, rows, language)
        is_saved &= _write(options.html, report, language)
    with suppress(BrokenPipeError):
        _print(checks, rows)
    say(summary(rows), language)
    return int(any(row.passed < len(checks) for row in rows)) if is_saved else 2


def _check_unchanged(table: str) -> None:
    if Path(table).is_file() and (data := read_file(table)) and not is_unchanged(data):
        raise InputError(
            Message(
                "{name} has been changed since it was written, and may hold your marks. "
                "Choose another name.",
                name=table,
            )
        )


def _print(checks: Sequence[Check], rows: Sequence[Row]) -> None:
    """One program gets the hints too: its author is probably the one who reads."""
    for row in rows:
        lines = [
            f"{'✓' if row.passed == len(checks) else '✗'} {row.passed}/{len(checks)} {row.name}"
        ]
        said = {""}
        for check, result in zip(checks, row.results, strict=True):
            if not result.passed:
                notes = [result.detail, check.hint if len(rows) == 1 else ""]
                lines.append(f"    ✗ {check.title}")
                for note in notes:
                    lines += [f"        {line}" for line in note.split("\n") if note not in said]
                said.update(notes)
        for line in lines:
            print(_printable(line), flush=True)


def _list_what_was_taken(rows: Sequence[Row], language: str) -> None:
    for row in rows:
        taken = Message("These files were taken: {files}", files=row.files).text(language)
        for line in (taken, *row.notices) if row.files else ():
            print(_printable(f"{row.name}: {line}"), file=sys.stderr)


def _printable(line: str) -> str:
    """A program's text must not steer the terminal."""
    return "".join(sign if sign.isprintable() else " " for sign in line)


def _write(path: str, data: bytes, language: str) -> bool:
    try:
        write_file(path, data)
    except InputError as error:
        say(error.message, language)
        return False
    return True
