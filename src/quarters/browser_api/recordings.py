"""Converts between a recording's file and the pieces that the page keeps of it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from quarters.browser_api.recording_pieces import PieceWriter, read_pieces
from quarters.browser_api.requests import Request
from quarters.core.messages import InputError
from quarters.hosts.browser.link import the_link
from quarters.hosts.browser.viewer import PageViewer
from quarters.hosts.headless import HeadlessHost
from quarters.recordings.file import parse, pieces
from quarters.recordings.recording import Recording
from quarters.recordings.replay import Replay


def read(description: str, parts: Iterable[Any]) -> None:
    request = Request(description, parts)
    try:
        recording = parse(request.payload, request.details["name"])
    except InputError as error:
        request.refuse(error.message)
        return
    files, end = recording.project.files, recording.end
    facts = {"entry": recording.project.entry, "names": list(files), "frame": end.frame}
    packed = PieceWriter().news(recording, end)
    the_link().post("result", [packed, *files.values()], value=facts)


def write(description: str, parts: Iterable[Any]) -> None:
    request = Request(description, parts)
    recording = read_pieces(request.payload, request.project, request.details["untuned"])
    if request.details["origin"] == "edited" or len(recording.checkpoints) < recording.end.frame:
        recording = _played_again(recording)
    the_link().post("result", [b"".join(pieces(recording))], value=None)


def _played_again(recording: Recording) -> Recording:
    replay = Replay(replace(recording, checkpoints=[]))
    host = HeadlessHost(PageViewer(the_link()), lambda stream, text: None)
    return replay.finish(replay.load(recording.project, recording.settings, host).play())
