"""`quarters run` plays a program in a window or headless.

What only some options need is imported where it is used, so that a plain run starts quickly.
"""

from __future__ import annotations

import argparse
import io
import random
import sys
import time
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from quarters.cli.options import (
    Translate,
    add_encoding_option,
    add_entry_option,
    add_server_options,
    number,
    say,
)
from quarters.cli.taken import (
    for_the_page,
    is_lone_file,
    list_for_copy,
    list_for_page,
    list_for_recording,
)
from quarters.core.clock import PACES, SECOND, ticks
from quarters.core.disk import read_file, write_file
from quarters.core.messages import InputError, Message
from quarters.core.outputs import Output, check_outputs
from quarters.core.own_files import SOFTWARE, is_recording, is_screenshot
from quarters.core.settings import Settings
from quarters.drivers.desktop import abandon, play_headless, play_in_window
from quarters.project.inventory import inputs_of
from quarters.project.project import GAMES, Project, open_project

if TYPE_CHECKING:
    from quarters.pilots.pilot import Pilot
    from quarters.recordings.recording import Recording

MOST = 1_000_000_000
_PNG = b"\x89PNG\r\n\x1a\n"


def add_to(commands: Any, text: Translate) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        "run", help=text(Message("run a program in a window, in the browser or headless"))
    )
    host, length = parser.add_mutually_exclusive_group(), parser.add_mutually_exclusive_group()
    flag: dict[str, Any] = {"action": "store_true"}
    version: dict[str, Any] = {"type": int, "choices": (2, 3)}
    frames = {"type": number(int, 1, MOST, text), "metavar": "N"}
    # The page must get the seed exactly, and its numbers are doubles.
    seed = {"type": number(int, -(2**53), 2**53, text), "metavar": "N"}
    pace = {"type": number(int, PACES[0], PACES[-1], text), "metavar": "N"}
    seconds = {"type": number(float, 0.001, MOST, text), "metavar": "S"}
    for group, name, settings, explanation in (
        (
            parser,
            "program",
            {"metavar": "PROGRAM"},
            Message("a .py file, a project's folder, or one of: {games}", games=", ".join(GAMES)),
        ),
        (host, "--browser", flag, Message("play in the browser")),
        (host, "--headless", flag, Message("run without a picture, as fast as possible")),
        (length, "--frames", frames, Message("end after this many frames")),
        (length, "--seconds", seconds, Message("end after this much game time")),
        (parser, "--seed", seed, Message("make chance repeat itself")),
        (parser, "--python", version, Message("the version that the program was written for")),
        (parser, "--arcade", version, Message("the version that the program was written for")),
        (parser, "--pace", pace, Message("the passes a second of a loop that never waits")),
        (parser, "--screenshot", {"metavar": "PNG"}, Message("save the last picture")),
        (parser, "--record", {"metavar": "FILE"}, Message("save a recording of the run")),
        (parser, "--pilot", {"metavar": "FILE"}, Message("let an evolved pilot play")),
        (parser, "--timeout", seconds, Message("fail after this much real time")),
    ):
        group.add_argument(name, help=text(explanation), **settings)
    add_entry_option(parser, text)
    add_encoding_option(parser, text)
    add_server_options(parser, text)
    return parser


def execute(options: argparse.Namespace) -> int:
    _check(options)
    project = _open(options)
    if options.record is not None or options.screenshot is not None:
        _check_outputs(options, project)
    chosen = _chosen_settings(options)
    pilot = autopilot = recorder = None
    if options.pilot:
        from quarters.drivers.game import ProgramError
        from quarters.pilots.autopilot import Autopilot

        try:
            pilot = _checked_pilot(options, project, chosen)
        except ProgramError as error:
            print(error, file=sys.stderr)
            return 1
        autopilot = Autopilot(pilot, project.files, options.lang)
    if options.browser:
        return _serve(options, project, chosen, pilot)
    if options.seed is None:
        chosen["seed"] = random.getrandbits(32)
        if not options.headless:
            chosen.update(epoch=time.time(), utc_offset=time.localtime().tm_gmtoff)
    chosen.update(survives_handlers=True, is_terminal=sys.stdout.isatty())
    play = play_headless if options.headless else play_in_window
    if options.record:
        from quarters.recordings.recorder import Recorder

        recorder = Recorder("headless" if options.headless else "window")
    elif (
        options.headless
        and is_lone_file(options.program)
        and (len(project.files) > 1 or project.has_empty_listing)
    ):
        list_for_copy(project, options.program, options.lang)
    ending = play(project, Settings(**chosen), options.timeout, recorder, autopilot)
    sys.stderr.write(ending.outcome.report)
    status = _status_for(ending.outcome.error)
    if recorder:
        status = _save_recording(recorder.finish(ending.outcome), project, options) or status
    if options.screenshot:
        status = _save(ending.screenshot(), options.screenshot, options.lang) or status
    if ending.abandoned:
        abandon(status)
    return status


def _open(options: argparse.Namespace) -> Project:
    project = open_project(options.program, options.encoding, options.entry)
    if not project.game or options.lang == "en":
        return project
    from quarters.course import translated

    return translated(project, options.lang)


def _checked_pilot(options: argparse.Namespace, project: Project, chosen: dict[str, Any]) -> Pilot:
    from quarters.evolve.checking import check_expressions
    from quarters.pilots.pilot import pilot_file, read_pilot

    pilot, _ = read_pilot(options.pilot, read_file(pilot_file(options.pilot)))
    check_expressions(project, replace(Settings(**chosen), last_frame=None, last_tick=None))
    return pilot


def _status_for(error: BaseException | None) -> int:
    if error is None:
        return 0
    return 2 if isinstance(error, InputError) else 1


def _check(options: argparse.Namespace) -> None:
    for name in ("screenshot", "timeout", "record") if options.browser else ():
        if getattr(options, name) is not None:
            raise InputError(Message("--{option} does not work with --browser.", option=name))
    if not options.browser and (options.port is not None or options.no_open):
        raise InputError(Message("--port and --no-open need --browser."))


def _check_outputs(options: argparse.Namespace, project: Project) -> None:
    outputs = (
        Output(options.record, is_recording),
        Output(options.screenshot, lambda start: start.startswith(_PNG), is_screenshot),
    )
    inputs = inputs_of(project, lambda start: is_recording(start) or is_screenshot(start))
    check_outputs(outputs, inputs)


def _chosen_settings(options: argparse.Namespace) -> dict[str, Any]:
    chosen = {
        "seed": options.seed,
        "python": options.python,
        "arcade": options.arcade,
        "encoding": options.encoding,
        "language": options.lang,
        "frame_cost": options.pace and SECOND // options.pace,
        "last_frame": options.frames,
        "last_tick": ticks(options.seconds) if options.seconds else None,
    }
    return {name: value for name, value in chosen.items() if value is not None}


def _serve(
    options: argparse.Namespace, project: Project, chosen: dict[str, Any], pilot: Pilot | None
) -> int:
    from quarters.cli.serve import GAME_PORT, serve
    from quarters.project.manifest import read_manifest
    from quarters.site.contents import one_program
    from quarters.site.packages import with_packages

    read_manifest(project.files)  # a wrong game.toml is better heard of here than in the page
    project = for_the_page(project, options.lang)
    list_for_page(project, options.program, options.lang)
    listed = set(project.files)

    def source() -> Project:
        """Read again for every visit, so that a reload shows the latest edit."""
        latest, _ = with_packages(open_project(options.program, options.encoding, options.entry))
        if not listed.issuperset(latest.files):
            listed.update(latest.files)
            list_for_page(latest, options.program, options.lang)
        return latest

    keep_as = None if pilot else project.game  # a pilot's high score is not the player's
    del chosen["language"]  # the page gives a run its own
    site = one_program(source, options.named_lang, chosen, keep_as, offline=False, pilot=pilot)
    return serve(options, (GAME_PORT, 0), site)


def _save_recording(recording: Recording, project: Project, options: argparse.Namespace) -> int:
    from quarters.recordings.file import save_as_own

    try:
        save_as_own(recording, options.record)
    except InputError as error:
        say(error.message, options.lang)
        return 2
    list_for_recording(project, options.program, options.lang)
    return 0


def _save(image: Any, path: str, language: str) -> int:
    if image is None:
        say(Message("The program drew nothing, so there is no screenshot."), language)
        return 1
    from PIL.PngImagePlugin import PngInfo

    png, notes = io.BytesIO(), PngInfo()
    notes.add_text("Software", SOFTWARE)
    image.save(png, "PNG", pnginfo=notes)
    try:
        write_file(path, png.getvalue())
    except InputError as error:
        say(error.message, language)
        return 2
    return 0
