"""The `quarters` command. Each subcommand has a module with `add_to` and `execute`."""

import argparse
import gc
import importlib
import io
import sys
from collections.abc import Iterable, Sequence
from types import ModuleType

from quarters.cli.language import language_of
from quarters.cli.options import Translate, say
from quarters.core.messages import LANGUAGES, InputError, Message

COMMANDS = ("serve", "run", "replay", "check", "evolve", "export")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    language, rest = language_of(words)
    if not rest or (rest[0].startswith("-") and rest[0] not in ("-h", "--help")):
        rest.insert(0, "serve")
    # Loading the other commands would take longer than a short run does.
    names = rest[:1] if rest[0] in COMMANDS else COMMANDS
    gc.disable()  # modules stay for good, so looking for garbage among them is wasted time
    modules = {name: importlib.import_module(f"{__name__}.{name}") for name in names}
    gc.freeze()
    gc.enable()
    options = _parser(modules.values(), lambda message: message.text(language)).parse_args(rest)
    options.lang, options.lang_was_named = language, len(rest) < len(words)
    try:
        status: int = modules[options.command].execute(options)
    except InputError as error:
        say(error.message, language)
        return 2
    except KeyboardInterrupt:
        return 0
    return status


def _parser(modules: Iterable[ModuleType], text: Translate) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="quarters",
        description=text(Message("Runs beginners' Python games. Alone, it opens the workshop.")),
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for module in modules:
        module.add_to(commands, text).add_argument(
            "--lang", choices=LANGUAGES, help=text(Message("the language of messages"))
        )
    return parser
