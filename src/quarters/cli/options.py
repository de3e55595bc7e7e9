"""What the subcommands share."""

import argparse
import math
import sys
from collections.abc import Callable
from pathlib import Path

from quarters.core.messages import Message

Translate = Callable[[Message], str]


def say(message: Message, language: str) -> None:
    print(message.text(language), file=sys.stderr, flush=True)


def number(
    kind: type[int] | type[float], low: float, high: float, text: Translate
) -> Callable[[str], float]:
    def parse(word: str) -> float:
        try:
            value = kind(word)
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            complaint = Message("The number must be from {low} to {high}.", low=low, high=high)
            raise argparse.ArgumentTypeError(f"{word}: {text(complaint)}")
        return value

    return parse


def add_server_options(parser: argparse.ArgumentParser, text: Translate) -> None:
    parser.add_argument(
        "--port",
        type=number(int, 0, 65535, text),
        metavar="N",
        help=text(Message("the local port; 0 picks a free one")),
    )
    parser.add_argument(
        "--no-open", action="store_true", help=text(Message("do not open the browser"))
    )


def add_entry_option(parser: argparse.ArgumentParser, text: Translate) -> None:
    explanation = Message("the program's file within the folder or zip")
    parser.add_argument("--entry", metavar="FILE", help=text(explanation))


def add_encoding_option(parser: argparse.ArgumentParser, text: Translate) -> None:
    def known(name: str) -> str:
        try:
            "a".encode(name)
        except (LookupError, ValueError):
            complaint = Message('There is no encoding named "{encoding}".', encoding=name)
            raise argparse.ArgumentTypeError(text(complaint)) from None
        return name

    explanation = Message("the encoding of the source files")
    parser.add_argument("--encoding", type=known, metavar="NAME", help=text(explanation))


def add_trusted_option(parser: argparse.ArgumentParser, text: Translate) -> None:
    explanation = Message("run the programs without the sandbox, with all your rights and packages")
    parser.add_argument("--trusted", action="store_true", help=text(explanation))


def add_lesson_option(parser: argparse.ArgumentParser, text: Translate) -> None:
    parser.add_argument(
        "--lesson",
        action="append",
        default=[],
        type=Path,
        metavar="FOLDER",
        help=text(Message("add a lesson of your own; may be repeated")),
    )


def add_worker_options(parser: argparse.ArgumentParser, text: Translate) -> None:
    """For `open_executor(options.workers, options.cluster)`."""
    place = parser.add_mutually_exclusive_group()
    place.add_argument(
        "--workers",
        type=number(int, 1, 1024, text),
        metavar="N",
        help=text(Message("how many processes work at once; by default one for each core")),
    )
    place.add_argument(
        "--cluster",
        metavar="ADDRESS",
        help=text(Message("let the workers of this Dask scheduler do the work")),
    )
