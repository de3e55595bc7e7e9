"""`quarters export` writes a static site, or a game as one HTML file."""

import argparse
from functools import partial
from pathlib import Path
from typing import Any

from quarters.cli.options import (
    Translate,
    add_encoding_option,
    add_entry_option,
    add_lesson_option,
    say,
)
from quarters.cli.taken import for_the_page, list_for_page, list_lessons, name_guesses
from quarters.core.disk import unwritable
from quarters.core.messages import InputError, Message
from quarters.project.decoding import decode
from quarters.project.manifest import read_manifest
from quarters.project.project import Project, open_project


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
    add_entry_option(parser, text)
    add_encoding_option(parser, text)
    add_lesson_option(parser, text)
    return parser


def execute(options: argparse.Namespace) -> int:
    from quarters import course
    from quarters.site.contents import one_program, workshop
    from quarters.site.export import check_folder, check_zip, finished, write_folder, write_zip
    from quarters.site.single import check_html, one_file, write_html

    language = options.named_lang
    out, ending = options.out, options.out.suffix.lower()
    if not options.program and (options.entry or options.encoding):
        raise InputError(Message("--entry and --encoding need a PROGRAM."))
    if not options.program and ending in (".html", ".htm"):
        raise InputError(Message("One HTML file holds one game. Name its PROGRAM first."))
    checks = {".html": check_html, ".htm": check_html, ".zip": check_zip}
    try:
        checks.get(ending, check_folder)(out)
    except OSError as error:
        raise unwritable(out, error.strerror) from error
    project = _project(options) if options.program else None
    settings = {"encoding": options.encoding} if options.encoding else {}
    if project and ending in (".html", ".htm"):
        site = one_program(
            lambda: project, options.lang, settings, f"file/{project.name}", offline=False
        )
        files = course.translated(project, options.lang).files
        write = partial(write_html, one_file(site, files, options.lang))
        done = Message("The game is in {name}. A double click starts it.", name=out)
    else:
        if project:
            site = one_program(
                lambda: project, language, settings, f"{out.resolve().name}/{project.name}"
            )
        else:
            site = workshop(language, options.lesson)
            list_lessons(options.lesson, options.lang)
        if ending == ".zip":
            write = partial(write_zip, finished(site))
            done = Message("The site is in {name}. Unpack it on any web server.", name=out)
        else:
            write = partial(write_folder, finished(site))
            done = Message("The site is in {name}. Put that folder on any web server.", name=out)
    try:
        write(out)
    except OSError as error:
        raise unwritable(out, error.strerror) from error
    say(done, options.lang)
    return 0


def _project(options: argparse.Namespace) -> Project:
    if options.lesson:
        raise InputError(Message("--lesson adds to the workshop, so it does not go with PROGRAM."))
    project = open_project(options.program, options.encoding, options.entry)
    decode(project.entry, project.files[project.entry], options.encoding, lambda notice: None)
    read_manifest(project.files)
    out = options.out.resolve()
    if project.origin and Path(options.program).is_dir() and out.is_relative_to(project.origin):
        raise InputError(Message("The export must go outside the program's own folder."))
    project = for_the_page(project, options.lang)
    list_for_page(project, options.program, options.lang)
    name_guesses(project, options.encoding, options.lang)
    return project
