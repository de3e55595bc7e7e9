"""`quarters replay` plays a recording again, or makes a video of it."""

import argparse
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quarters.cli.options import Translate, add_trusted_option, say
from quarters.core.disk import read_file
from quarters.core.messages import Message
from quarters.core.outputs import Output, check_outputs, is_an_input
from quarters.core.own_files import is_own_video
from quarters.core.own_outputs import is_own
from quarters.drivers.desktop import abandon, play_in_window, play_on, terminal
from quarters.drivers.remote.server import GameServer, package_advice
from quarters.drivers.sandbox.replaying import Replayed, replay_in_window, replay_on
from quarters.drivers.sandbox.sandbox import Sandbox
from quarters.hosts.headless import HeadlessHost
from quarters.hosts.native import NativeViewer
from quarters.project.inventory import listing
from quarters.recordings.file import caution, parse
from quarters.recordings.recording import Recording
from quarters.recordings.replay import Replay

if TYPE_CHECKING:
    from quarters.drivers.video import Camera


def add_to(commands: Any, text: Translate) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        "replay", help=text(Message("play a recording, or make a video of it"))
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
    add_trusted_option(parser, text)
    return parser


def execute(options: argparse.Namespace) -> int:
    data, language = read_file(options.file), options.lang
    past = parse(data, options.file)
    if options.video is not None:
        _check_video(options, past)
    past = replace(past, settings=replace(past.settings, language=language))
    if options.trusted:
        say(caution(), language)
    say(Message("The recording holds these files: {files}", files=listing(past.project)), language)
    play = _play_here if options.trusted or is_own("recordings", data) else _play_in_sandbox
    has_video = True
    if options.video:
        with _filming(past, Path(options.video)) as (camera, on_frame, finish):
            ending = play(past, camera, on_frame)
            has_video = finish()
    else:
        ending = play(past, HeadlessHost(NativeViewer(), terminal()) if options.headless else None)
    _tell(ending, past, language)
    if ending.difference and play is _play_in_sandbox and past.host != "browser":
        advice = Message(
            "The sandbox has the page's Python, and this recording may be from the desktop's. "
            "If you trust it, give --trusted."
        )
        say(advice, language)
    if not has_video:
        say(Message("The program drew nothing, so there is no video."), language)
    status = int(bool(ending.difference or ending.failure or not has_video))
    if ending.is_abandoned:
        abandon(status)
    return status


def _tell(ending: Replayed, past: Recording, language: str) -> None:
    sys.stderr.write(ending.failure)
    for advice in package_advice({ending.missing_module}):
        say(advice, language)
    if ending.difference:
        print(ending.difference, file=sys.stderr)
    elif ending.is_whole and past.checkpoints:
        say(Message("The replay matches its recording. Frames: {n}", n=past.end.frame), language)


def _play_in_sandbox(
    past: Recording, host: HeadlessHost | None, on_frame: Callable[[int], object] | None = None
) -> Replayed:
    """Without a host, in a window. With `on_frame`, the host is a camera."""
    language = past.settings.language
    with closing(Sandbox(past.project, language)) as sandbox:
        server = GameServer(sandbox, past.project, language)
        if host is None:
            return replay_in_window(sandbox, server, past)
        if on_frame is None:
            return replay_on(host, server, past, shown_from=math.inf)
        return replay_on(host, server, past, on_frame=on_frame)


def _play_here(
    past: Recording, host: HeadlessHost | None, on_frame: Callable[[int], object] | None = None
) -> Replayed:
    replay = Replay(past)
    if host is None:
        ending = play_in_window(past.project, past.settings, None, replay)
    else:
        host.on_frame = on_frame or host.on_frame
        ending = play_on(host, past.project, past.settings, None, replay)
    # A program may stumble on its way out, after the moment at which its player had left.
    has_failed = ending.outcome.error is not None and not replay.is_at_stop()
    difference = replay.verdict(ending.outcome, interrupted=ending.interrupted)
    return Replayed(
        ending.outcome.report * has_failed,
        difference.text(past.settings.language) if difference else "",
        is_whole=not ending.interrupted,
        is_abandoned=ending.abandoned,
    )


def _check_video(options: argparse.Namespace, past: Recording) -> None:
    from quarters.drivers.video import is_video

    name = options.video
    # A turtle's pictures are GIFs too.
    if Path(name).is_file() and read_file(name) in past.project.files.values():
        raise is_an_input(name)
    check_outputs([Output(name, partial(is_video, name), is_own_video)], [options.file])


@contextmanager
def _filming(
    past: Recording, path: Path
) -> Iterator[tuple["Camera", Callable[[int], object], Callable[[], bool]]]:
    """The camera, a function that shows the progress, and one that tells if there is a video."""
    from tqdm import tqdm

    from quarters.drivers.video import Camera, Video

    with closing(Video(path)) as video, tqdm(total=past.end.frame, unit="") as bar:
        camera = Camera(terminal(), video.add, video.every)

        def finish() -> bool:
            camera.take_last()
            bar.update(past.end.frame - bar.n)
            return video.finish()

        yield camera, lambda frame: bar.update(min(frame, past.end.frame) - bar.n), finish
