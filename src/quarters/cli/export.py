"""quarters export"""

import argparse
from functools import partial
from pathlib import Path
from typing import Any

from quarters.cli.options import Translate, add_lesson_option, say
from quarters.core.disk import unwritable
from quarters.core.messages import InputError, Message
from quarters.loader.manifest import read_manifest
from quarters.loader.project import Project, open_project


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
        "out",
        metavar="OUT",
        type=Path,
        help=text(Message("the folder to write, or a .zip or .html file")),
    )
    add_lesson_option(parser, text)
    return parser


def execute(options: argparse.Namespace) -> int:
    from quarters import course
    from quarters.site.contents import one_program, workshop
    from quarters.site.export import finished, write_folder, write_zip
    from quarters.site.single import one_file, write_html

    language = options.named_lang
    out, ending = options.out, options.out.suffix.lower()
    project = _project(options) if options.program else None
    if ending in (".html", ".htm"):
        if not project:
            raise InputError(Message("One HTML file holds one game. Name its PROGRAM first."))
        site = one_program(lambda: project, options.lang, {}, f"file/{project.name}", offline=False)
        files = course.translated(project, options.lang).files
        write = partial(write_html, one_file(site, files, options.lang))
        done = Message("The game is in {name}. A double click starts it.", name=out)
    else:
        if project:
            site = one_program(
                lambda: project, language, {}, f"{out.resolve().name}/{project.name}"
            )
        else:
            site = workshop(language, options.lesson)
        if ending == ".zip":
            write = partial(write_zip, finished(site))
            done = Message("The site is in {name}. Unpack it on any web server.", name=out)
        else:
            write = partial(write_folder, finished(site))
            done = Message("The site is in {name}. Put that folder on any web server.", name=out)
    try:
        write(out)
    except OSError as error:
        raise unwritable(error.filename or out, error.strerror) from error
    say(done, options.lang)
    return 0


def _project(options: argparse.Namespace) -> Project:
    if options.lesson:
        raise InputError(Message("--lesson adds to the workshop, so it does not go with PROGRAM."))
    project = open_project(options.program)
    read_manifest(project.files)
    out = options.out.resolve()
    if project.origin and Path(options.program).is_dir() and out.is_relative_to(project.origin):
        raise InputError(Message("The export must go outside the program's own folder."))
    say(Message("The page gets these files: {files}", files=", ".join(project.files)), options.lang)
    return project
