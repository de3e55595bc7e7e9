"""`quarters replay` plays a recording again, or makes a video of it."""

import argparse
import sys
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from quarters.cli.options import Translate, say
from quarters.core.disk import read_file
from quarters.core.messages import Message
from quarters.core.outputs import Output, check_outputs, is_an_input
from quarters.core.own_files import is_own_video
from quarters.drivers.desktop import (
    Ending,
    abandon,
    play_headless,
    play_in_window,
    play_on,
    terminal,
)
from quarters.project.inventory import listing
from quarters.recordings.file import caution, load
from quarters.recordings.recording import Recording
from quarters.recordings.replay import Replay


def add_to(commands: Any, text: Translate) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        "replay",
        help=text(Message("play a recording, or make a video of it")),
        description=text(caution()),
    )
    parser.add_argument("file", metavar="FILE", help=text(Message("a recording")))
    parser.add_argument(
        "--headless",
        action="store_true",
        help=text(Message("run without a picture, as fast as possible")),
    )
    parser.add_argument(
        "--video", metavar="OUT.gif|OUT.mp4", help=text(Message("save a video, without a window"))
    )
    return parser


def execute(options: argparse.Namespace) -> int:
    past = load(options.file)
    if options.video is not None:
        _check_video(options, past)
    past = replace(past, settings=replace(past.settings, language=options.lang))
    say(caution(), options.lang)
    files = listing(past.project)
    say(Message("The recording holds these files: {files}", files=files), options.lang)
    replay = Replay(past)
    has_video = True
    if options.video:
        ending, has_video = _film(past, replay, Path(options.video))
    else:
        play = play_headless if options.headless else play_in_window
        ending = play(past.project, past.settings, None, replay)
    # A program may stumble on its way out, after the moment at which its player had left.
    failed = ending.outcome.error is not None and not replay.is_at_stop()
    if failed:
        sys.stderr.write(ending.outcome.report)
    first_difference = replay.verdict(ending.outcome, interrupted=ending.interrupted)
    if first_difference:
        say(first_difference, options.lang)
    elif not ending.interrupted and past.checkpoints:
        matches = Message("The replay matches its recording. Frames: {n}", n=past.end.frame)
        say(matches, options.lang)
    if not has_video:
        say(Message("The program drew nothing, so there is no video."), options.lang)
    status = int(bool(first_difference or failed or not has_video))
    if ending.abandoned:
        abandon(status)
    return status


def _check_video(options: argparse.Namespace, past: Recording) -> None:
    from quarters.drivers.video import is_video

    name = options.video
    # A turtle's pictures are GIFs too.
    if Path(name).is_file() and read_file(name) in past.project.files.values():
        raise is_an_input(name)
    check_outputs([Output(name, partial(is_video, name), is_own_video)], [options.file])


def _film(past: Recording, replay: Replay, path: Path) -> tuple[Ending, bool]:
    from tqdm import tqdm

    from quarters.drivers.video import Camera, Video

    with closing(Video(path)) as video, tqdm(total=past.end.frame, unit="") as bar:

        def take(picture: Any) -> None:
            video.add(picture)
            bar.update(min(replay.run.session.frame, past.end.frame) - bar.n)

        camera = Camera(terminal(), take, video.every)
        ending = play_on(camera, past.project, past.settings, None, replay)
        camera.take_last()
        return ending, video.finish()
