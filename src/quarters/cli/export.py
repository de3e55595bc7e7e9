"""quarters export"""

import argparse
from pathlib import Path
from typing import Any

from quarters.cli.options import Translate, add_lesson_option, say
from quarters.core.messages import InputError, Message
from quarters.loader.manifest import read_manifest
from quarters.loader.project import open_project


def add_to(commands: Any, text: Translate) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        "export", help=text(Message("write the workshop, or one program, as a static site"))
    )
    parser.add_argument(
        "program",
        nargs="?",
        metavar="PROGRAM",
        help=text(Message("the one program to export; without it, the whole workshop")),
    )
    parser.add_argument(
        "out", metavar="OUT", type=Path, help=text(Message("the folder to write, or a .zip file"))
    )
    add_lesson_option(parser, text)
    return parser


def execute(options: argparse.Namespace) -> int:
    from quarters.site.contents import one_program, workshop
    from quarters.site.export import finished, write_folder, write_zip

    language = options.lang if options.lang_was_named else None
    if options.program is None:
        site = workshop(language, options.lesson)
    elif options.lesson:
        raise InputError(Message("--lesson adds to the workshop, so it does not go with PROGRAM."))
    else:
        project = open_project(options.program)
        read_manifest(project.files)
        out = options.out.resolve()
        if project.origin and Path(options.program).is_dir() and out.is_relative_to(project.origin):
            raise InputError(Message("The export must go outside the program's own folder."))
        say(
            Message("The page gets these files: {files}", files=", ".join(project.files)),
            options.lang,
        )
        site = one_program(lambda: project, language, {}, f"{out.name}/{project.name}")
    is_zip = options.out.suffix.lower() == ".zip"
    try:
        (write_zip if is_zip else write_folder)(finished(site), options.out)
    except OSError as error:
        name = error.filename or options.out
        raise InputError(
            Message("{name} cannot be written: {reason}", name=name, reason=error.strerror)
        ) from error
    if is_zip:
        done = Message("The site is in {name}. Unpack it on any web server.", name=options.out)
    else:
        done = Message(
            "The site is in {name}. Put that folder on any web server.", name=options.out
        )
    say(done, options.lang)
    return 0
