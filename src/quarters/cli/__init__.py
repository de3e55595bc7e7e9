"""The `quarters` command. Each subcommand has a module with `add_to` and `execute`."""

import argparse
import io
import sys
from collections.abc import Sequence

from quarters.cli import check, evolve, export, replay, run, serve
from quarters.cli.language import language_of
from quarters.cli.options import Translate, say
from quarters.core.messages import LANGUAGES, InputError, Message

COMMANDS = {
    "serve": serve,
    "run": run,
    "replay": replay,
    "check": check,
    "evolve": evolve,
    "export": export,
}


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    language, rest = language_of(words)
    if not rest or (rest[0].startswith("-") and rest[0] not in ("-h", "--help")):
        rest.insert(0, "serve")
    options = _parser(lambda message: message.text(language)).parse_args(rest)
    options.lang, options.lang_was_named = language, len(rest) < len(words)
    try:
        status: int = COMMANDS[options.command].execute(options)
    except InputError as error:
        say(error.message, language)
        return 2
    except KeyboardInterrupt:
        return 0
    return status


def _parser(text: Translate) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="quarters",
        description=text(Message("Runs beginners' Python games. Alone, it opens the workshop.")),
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for module in COMMANDS.values():
        module.add_to(commands, text).add_argument(
            "--lang", choices=LANGUAGES, help=text(Message("the language of messages"))
        )
    return parser
